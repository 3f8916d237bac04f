/** Moving creatures, knocking them down, and the ends of holds that come with it. */
import {
  displace,
  endHold,
  endMemo,
  holdsEndedBy,
  holdsOf,
  moveBy,
  push,
  setCondition,
} from "../../engine/index.ts";
import type { Ask, Hold, Steps, Travelled } from "../../engine/index.ts";
import type { Duel, Fighter, Parts, RulesWorld } from "./declarations.ts";
import { between, tell } from "./duel.ts";
import { heightOver, isBraced, memosOn } from "./lingering.ts";
import { canTrip, shoveRankOf } from "./mastery.ts";
import { hasLostMovement } from "./mobility.ts";
import { hurt, save, thoseFailing } from "./rolls.ts";
import { isAloft } from "./stages.ts";
import { RATIO } from "./tables.ts";

export function heightOf(hold: Hold, { creature }: RulesWorld): number {
  return heightOver(creature(hold.held), hold);
}

export function floor({ foe, outcomes }: Duel): void {
  outcomes.push(setCondition(foe, "prone"));
}

/** Returns whether a shove or a blow can take this foe off its feet. A Grand Master of either art fells the gargantuan. */
export function canFell({ actor }: Duel, foe: Fighter): boolean {
  return canTrip(foe, shoveRankOf(actor)) || canTrip(foe, actor.stats.mastery);
}

export function* comeDown(duel: Duel, feet: number): Steps<void> {
  const { actor, foe, options, outcomes } = duel;
  outcomes.push(...memosOn(foe, "lifted", duel).map(endMemo));
  if (feet === 0) return;
  if (foe.place) outcomes.push(...moveBy([foe.id], yield* displace(actor, "down", [foe.id], feet)));
  yield* tell(duel, "fell", { feet });
  const times = Math.floor(feet / RATIO.read(options, "feetPerDie"));
  if (times === 0) return;
  floor(duel);
  yield* hurt(duel, "fall", {}, times);
}

/** Ends a hold. A creature that was held in the air falls by its elevation, unless `feet` is given. */
export function* letGo(duel: Duel, hold: Hold | undefined, feet?: number): Steps<void> {
  if (!hold || holdsEndedBy([hold], duel.outcomes).length > 0) return;
  duel.outcomes.push(endHold(hold));
  if (feet === undefined && !isAloft(hold)) return;
  const pair = between(duel, duel.creature(hold.holder), duel.creature(hold.held));
  yield* comeDown(pair, feet ?? heightOf(hold, duel));
}

/** A creature that is moved takes along what it has swallowed, and is parted from everyone else. */
export function* shift(
  duel: Duel,
  who: Fighter,
  journey: (movers: string[]) => Ask<Travelled>,
): Steps<Travelled> {
  const holds = holdsOf(duel.holds, who.id);
  const gullets = holds.filter(({ holder, stage }) => holder === who.id && stage === "swallowed");
  const movers = [who.id, ...gullets.map(({ held }) => held)];
  const travelled = yield* journey(movers);
  duel.outcomes.push(...moveBy(movers, travelled));
  for (const hold of holds) if (travelled.feet > 0 && !gullets.includes(hold)) yield* letGo(duel, hold);
  return travelled;
}

export function* pushBack(duel: Duel, feet: number): Steps<Travelled> {
  const travelled = yield* shift(duel, duel.foe, (movers) => push(duel.actor, movers, feet));
  const ending = travelled.wall ? "ToWall" : travelled.blocked ? "Short" : "";
  if (feet > 0)
    yield* tell(duel, (travelled.feet > 0 ? "pushed" : "jammed") + ending, { feet: travelled.feet });
  return travelled;
}

/** Has each foe that is not braced save against paralysis or fall Prone. Returns whether any fell. */
export function* topple(duel: Duel, foes: readonly Fighter[], parts?: Parts): Steps<boolean> {
  const unsteady = foes.filter((foe) => !isBraced(foe, duel) && canFell(duel, foe));
  const fallen = yield* thoseFailing(duel, unsteady, (foe) => save(duel, foe, "paralysis", parts));
  const steady = foes.filter((foe) => !fallen.includes(foe));
  duel.outcomes.push(...fallen.map((foe) => setCondition(foe, "prone")));
  if (fallen.length > 0) yield* tell(duel, "floored", { on: fallen });
  if (steady.length > 0) yield* tell(duel, "stood", { on: steady });
  return fallen.length > 0;
}

/** Returns whether the actor has its movement, and is in no hold but that with its foe. */
export function canStep(duel: Duel): boolean {
  const { actor, hold, holds } = duel;
  const isKeptBy = (other: Hold): boolean =>
    other !== hold && (other.stage !== "swallowed" || other.held === actor.id);
  return !hasLostMovement(actor, duel) && !holdsOf(holds, actor.id).some(isKeptBy);
}
