/** A write fails if what it writes to is deleted just then, and nothing is left to put right. */

export function isSceneDeleted(scene: Scene | null): boolean {
  return !game.scenes.has(scene?.id ?? "");
}

/** A token counts as deleted along with its scene or its actor. */
export function isDeleted({ id, parent, actorId }: TokenDocument): boolean {
  return isSceneDeleted(parent) || !parent?.tokens.has(id ?? "") || !game.actors.has(actorId ?? "");
}

export async function unlessDeleted(token: TokenDocument, write: Promise<unknown>): Promise<void> {
  try {
    await write;
  } catch (error) {
    if (!isDeleted(token)) throw error;
  }
}
