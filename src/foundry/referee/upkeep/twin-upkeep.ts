/** Has a hold's twins on other scenes change and end with it, so that none leaves a status behind. */
import { text, type Hold } from "../../../engine/index.ts";
import { changeState } from "../../scene/state-writes.ts";
import { holdsIn, stateOf } from "../../scene/state.ts";
import { reconcileCreatures } from "../changes/reconcile.ts";
import { awaitingTwins, isCopyOf, twinsOf, withCreatures, type SceneHold } from "../changes/twins.ts";
import { applyEndings } from "./ending-card.ts";
import type { Ending } from "./endings.ts";

/** With no player connected, the active scene stands for where the party is. */
function isPartyOn(scene: Scene): boolean {
  const viewed = game.users.contents.flatMap((user) =>
    user.active && !user.isGM ? (user.viewedScene ?? []) : [],
  );
  return viewed.length > 0 ? viewed.includes(scene.id ?? "") : scene.active;
}

/** Applies endings that no twin shares. */
export async function endHereOnly(...given: Parameters<typeof applyEndings>): Promise<void> {
  await applyEndings(...given);
  for (const { hold } of given[1]) awaitingTwins.delete(hold.id);
}

async function endTwins(twins: readonly SceneHold[]): Promise<void> {
  for (const scene of new Set(twins.map((twin) => twin.scene))) {
    const endings = holdsIn(scene)
      .filter(({ id }) => twins.some((twin) => twin.hold.id === id))
      .map((hold) => ({ hold, why: text("said.endedElsewhere", { who: { id: hold.held } }) }));
    await endHereOnly(scene, endings, []);
  }
}

/**
 * Takes endings that no move made. Those on a scene that is being prepared or tidied go no further, and a deleted
 * token ends no later copy, since that is how a GM moves it.
 */
export async function shareEndings(scene: Scene, endings: readonly Ending[]): Promise<void> {
  if (endings.length === 0 || !isPartyOn(scene)) return;
  const twins = endings.flatMap(({ hold }) => {
    const isDeleted = !scene.tokens.has(hold.holder) || !scene.tokens.has(hold.held);
    return twinsOf({ scene, hold }).filter((twin) => !isDeleted || isCopyOf(hold, twin.hold));
  });
  await endTwins(twins);
}

async function match({ scene, hold: twin }: SceneHold, before: Hold, now: Hold): Promise<void> {
  const ids = new Map([
    [before.holder, twin.holder],
    [before.held, twin.held],
  ]);
  const hold = { ...withCreatures(now, ids), id: twin.id };
  await changeState(scene, () => ({
    holds: stateOf(scene).holds.map((each) => (each.id === hold.id ? hold : each)),
  }));
  await reconcileCreatures(scene, [hold.holder, hold.held]);
}

export async function settleTwins(): Promise<void> {
  const noted = [...awaitingTwins.values()].filter(({ scene }) => game.scenes.has(scene.id ?? ""));
  awaitingTwins.clear();
  const ended: SceneHold[] = [];
  for (const { scene, hold } of noted) {
    const pair = [hold.holder, hold.held];
    if (!pair.every((id) => scene.tokens.has(id))) continue;
    const now = holdsIn(scene).find(({ id }) => id === hold.id);
    const twins = twinsOf({ scene, hold });
    if (!now || !pair.includes(now.holder) || !pair.includes(now.held)) ended.push(...twins);
    else if (JSON.stringify(now) !== JSON.stringify(hold))
      for (const twin of twins) await match(twin, hold, now);
  }
  await endTwins(ended);
}
