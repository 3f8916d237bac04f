/** A linked actor is one creature, so its hold and that hold's copies on other scenes are twins: one hold, shown twice. */
import type { Hold } from "../../../engine/index.ts";
import { holdsIn, stateProblem } from "../../scene/state.ts";

/** A copy's id is its original's, then this mark and a few letters. */
const MARK = "_";

export interface SceneHold {
  readonly scene: Scene;
  readonly hold: Hold;
}

export function twinId({ id }: Hold): string {
  return id + MARK + foundry.utils.randomID(4);
}

export function familyOf({ id }: Hold): string {
  return id.split(MARK)[0] ?? id;
}

export function isCopyOf(copy: Hold, original: Hold): boolean {
  return copy.id.startsWith(original.id + MARK);
}

export function twinsOf({ scene, hold }: SceneHold): SceneHold[] {
  return game.scenes
    .filter((other) => other !== scene && !stateProblem(other))
    .flatMap((other) => holdsIn(other).map((each) => ({ scene: other, hold: each })))
    .filter((twin) => familyOf(twin.hold) === familyOf(hold));
}

/** A ruleset may keep a creature's id anywhere in its own data, so every mention is changed. */
export function withCreatures(hold: Hold, ids: ReadonlyMap<string, string>): Hold {
  return JSON.parse(
    JSON.stringify(hold),
    (_key, value: unknown) => ids.get(value as string) ?? value,
  ) as Hold;
}

/** The holds that a card may have changed, as they were before it, by id. Their twins have yet to follow. */
export const awaitingTwins = new Map<string, SceneHold>();

export function noteForTwins(scene: Scene, holds: readonly Hold[]): void {
  for (const hold of holds)
    if (!awaitingTwins.has(hold.id) && twinsOf({ scene, hold }).length > 0)
      awaitingTwins.set(hold.id, { scene, hold });
}
