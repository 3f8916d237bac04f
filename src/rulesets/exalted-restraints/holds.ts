/** Reads holds. One that the GM set by hand has no data, so everything here has a default. */
import { isDown, type Hold } from "../../engine/index.ts";
import { numberOr, type Duel, type Fighter, type RulesWorld } from "./declarations.ts";

export const WEIGHTS = ["light", "medium", "heavy"] as const;
export type Weight = (typeof WEIGHTS)[number];
export const BOLA_BINDS = ["legs", "arms", "arm"] as const;
export const LASSO_BINDS = [...BOLA_BINDS, "leg", "neck"] as const;
export type Bind = (typeof LASSO_BINDS)[number];

type Holds = Pick<RulesWorld, "holds">;

export function isClinch({ stage }: Hold): boolean {
  return stage === "controlled" || stage === "slipping";
}

export function clinchesOf({ holds }: Holds, { id }: Fighter): Hold[] {
  return holds.filter((hold) => isClinch(hold) && (hold.holder === id || hold.held === id));
}

export function clinchesBy({ holds }: Holds, { id }: Fighter): Hold[] {
  return holds.filter((hold) => isClinch(hold) && hold.holder === id);
}

export function controlledBy({ holds }: Holds, { id }: Fighter): Hold[] {
  return holds.filter(({ stage, holder }) => stage === "controlled" && holder === id);
}

export function clinchesOn({ holds }: Holds, { id }: Fighter): Hold[] {
  return holds.filter((hold) => isClinch(hold) && hold.held === id);
}

export function bindingsOn({ holds }: Holds, { id }: Fighter): Hold[] {
  return holds.filter((hold) => !isClinch(hold) && hold.held === id);
}

export function lassosBy({ holds }: Holds, { id }: Fighter): Hold[] {
  return holds.filter(({ stage, holder }) => stage === "lassoed" && holder === id);
}

/** The clinch that the one who acts has on the other. */
export function clinchIn({ holds, who, foe }: Duel): Hold | undefined {
  return holds.find((hold) => hold.holder === who.id && hold.held === foe.id && isClinch(hold));
}

/** The lasso that the one who acts has on the other, or on that part of them. */
export function lassoIn(duel: Duel, bind?: Bind): Hold | undefined {
  return lassosBy(duel, duel.who).find(
    (hold) => hold.held === duel.foe.id && (!bind || bindOf(hold) === bind),
  );
}

/** A clinch that no control roll made takes the sheet's own count, if it has one. */
export function roundsOf(hold: Hold, { creature, options }: RulesWorld): number {
  if (hold.stage !== "controlled") return 0;
  if (typeof hold.data.rounds === "number") return hold.data.rounds;
  const onSheet = creature(hold.holder).stats.sheetRounds ?? 0;
  return onSheet > 0 ? onSheet : options.roundsByHand;
}

export function mostRounds(world: RulesWorld, holder: Fighter): number {
  return Math.max(0, ...controlledBy(world, holder).map((hold) => roundsOf(hold, world)));
}

export function isPinning({ data }: Hold): boolean {
  return Boolean(data.pin);
}

export function weightOf({ data }: Hold): Weight {
  return WEIGHTS.find((weight) => weight === data.weight) ?? "light";
}

/** Null for a net, which binds no one part. */
export function bindOf({ stage, data }: Hold): Bind | null {
  return stage === "netted" ? null : (LASSO_BINDS.find((bind) => bind === data.bind) ?? "legs");
}

export function isTaut({ stage, data, holder }: Hold, world: RulesWorld): boolean {
  return stage === "lassoed" && !data.slack && !data.cut && !isDown(world.creature(holder));
}

/** The dice that a dragged creature must beat, or null if it is not being dragged. */
export function haulOf(hold: Hold, world: RulesWorld): number | null {
  return isTaut(hold, world) ? numberOr(hold.data.haul, null) : null;
}

/** The Escape Restraint penalty that counts now. */
export function penaltyOf(hold: Hold, world: RulesWorld): number {
  return hold.stage === "lassoed" && !isTaut(hold, world) ? 0 : numberOr(hold.data.penalty, 0);
}

export function worstPenaltyOn(world: RulesWorld, fighter: Fighter): number {
  return Math.max(0, ...bindingsOn(world, fighter).map((hold) => penaltyOf(hold, world)));
}

/** The data that lowers a binding's penalty. */
export function loosened({ data }: Hold, by: number): Hold["data"] {
  return { penalty: Math.max(0, numberOr(data.penalty, 0) - by) };
}

export function isNetted({ holds }: Holds, { id }: Fighter): boolean {
  return holds.some(({ stage, held }) => stage === "netted" && held === id);
}

export function isBoundBy({ holds }: Holds, { id }: Fighter, bind: Bind): boolean {
  return holds.some((hold) => hold.held === id && !isClinch(hold) && bindOf(hold) === bind);
}
