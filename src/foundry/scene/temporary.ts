/** The documents that the world check makes, and must remove again. */
import { rawFlag } from "../core/module.ts";

export const TEMPORARY = "temporary";

export interface Temporary {
  readonly uuid: string;
  readonly flags: object;
  delete(): Promise<unknown>;
}

export function isTemporary(document: Pick<Temporary, "flags">): boolean {
  return rawFlag(document, TEMPORARY) === true;
}

/** Each comes before what it refers to. */
export function leftovers(): Temporary[] {
  const collections: { contents: Temporary[] }[] = [
    game.combats,
    game.messages,
    game.macros,
    game.scenes,
    game.actors,
  ];
  return collections.flatMap(({ contents }) => contents.filter(isTemporary));
}
