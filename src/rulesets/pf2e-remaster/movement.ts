/** The effects on holds of a creature's being moved. */
import {
  ARMS_LENGTH,
  endHold,
  holdsOf,
  partnerIn,
  type Hold,
  type Outcome,
  type Text,
} from "../../engine/index.ts";
import { words, type Fighter, type RulesWorld } from "./declarations.ts";
import { gripsOf, gulletOf } from "./refusals.ts";

export interface Endings {
  readonly holds: readonly Hold[];
  readonly said: Text[];
  readonly outcomes: Outcome[];
}

export function ending(holds: readonly Hold[], why: string): Endings {
  return {
    holds,
    said: holds.map(({ holder, held }) => words(`said.${why}`, { who: { id: holder }, foe: { id: held } })),
    outcomes: holds.map(endHold),
  };
}

/** Returns a creature and those inside it, who go where it goes. */
export function bodyOf(who: Fighter, world: RulesWorld): string[] {
  return [who.id, ...gulletOf(who, world).map(({ held }) => held)];
}

/** A holder that moves of its own accord lets go. */
export function lettingGo(who: Fighter, world: RulesWorld): Endings {
  return ending(gripsOf(who, world), "movedOff");
}

/**
 * Ends the holds that forced movement takes out of reach, but for any with `keptNear`. On a map the referee measures
 * that. With none, the two are taken to have stood side by side.
 */
export function tornBy(feet: number, moved: Fighter, world: RulesWorld, keptNear?: Fighter): Endings {
  const isTorn = (hold: Hold): boolean =>
    hold.stage !== "swallowed" &&
    partnerIn(hold, moved.id) !== keptNear?.id &&
    ARMS_LENGTH + feet > Math.max(ARMS_LENGTH, hold.length ?? 0, hold.grab?.reach ?? 0);
  return ending(moved.place ? [] : holdsOf(world.holds, moved.id).filter(isTorn), "torn");
}
