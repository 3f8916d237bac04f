/** Finds and describes the clinches and bindings on a creature. */
import { isDown, type Hold } from "../../engine/index.ts";
import type { Bind, Duel, Fighter, RulesWorld } from "./declarations.ts";
import { readData, type HoldData } from "./stored.ts";

type Holds = Pick<RulesWorld, "holds">;

export function isClinch({ stage }: Hold): boolean {
  return stage === "controlled" || stage === "slipping";
}

/** A fallen holder's clinch counts for nothing, even before it has been ended. */
function isLiveClinch(hold: Hold, { creature }: RulesWorld): boolean {
  return isClinch(hold) && !isDown(creature(hold.holder));
}

export function clinchesOf(world: RulesWorld, { id }: Fighter): Hold[] {
  return world.holds.filter((hold) => (hold.holder === id || hold.held === id) && isLiveClinch(hold, world));
}

export function clinchesBy({ holds }: Holds, { id }: Fighter): Hold[] {
  return holds.filter((hold) => isClinch(hold) && hold.holder === id);
}

export function controlledBy({ holds }: Holds, { id }: Fighter): Hold[] {
  return holds.filter(({ stage, holder }) => stage === "controlled" && holder === id);
}

export function clinchesOn(world: RulesWorld, { id }: Fighter): Hold[] {
  return world.holds.filter((hold) => hold.held === id && isLiveClinch(hold, world));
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

/** The lasso that the one who acts has on the other, or on that part of them. Of several, the soundest counts. */
export function lassoIn(duel: Duel, bind?: Bind): Hold | undefined {
  const ropes = lassosBy(duel, duel.who).filter(
    (hold) => hold.held === duel.foe.id && (!bind || bindOf(hold) === bind),
  );
  return ropes.find((hold) => isTaut(hold, duel)) ?? ropes.find((hold) => !readData(hold, "cut")) ?? ropes[0];
}

/** A clinch that no control roll made takes the sheet's own count, if it has one. */
export function roundsOf(hold: Hold, { creature, options }: RulesWorld): number {
  if (hold.stage !== "controlled") return 0;
  const rounds = readData(hold, "rounds");
  if (rounds !== null) return rounds;
  const onSheet = creature(hold.holder).stats.sheetRounds ?? 0;
  return onSheet > 0 ? onSheet : options.roundsByHand;
}

export function mostRounds(world: RulesWorld, holder: Fighter): number {
  return Math.max(0, ...controlledBy(world, holder).map((hold) => roundsOf(hold, world)));
}

export function isPinning(hold: Hold): boolean {
  return readData(hold, "pin") !== null;
}

/** Returns the part of the body that a hold binds, or null for a net, which binds no one part. */
export function bindOf(hold: Hold): Bind | null {
  return hold.stage === "netted" ? null : readData(hold, "bind");
}

export function isTaut(hold: Hold, world: RulesWorld): boolean {
  return (
    hold.stage === "lassoed" &&
    !readData(hold, "slack") &&
    !readData(hold, "cut") &&
    !isDown(world.creature(hold.holder))
  );
}

/** The dice that a dragged creature must beat, or null if it is not being dragged. */
export function haulOf(hold: Hold, world: RulesWorld): number | null {
  return isTaut(hold, world) ? readData(hold, "haul") : null;
}

/** The Escape Restraint penalty that counts now. */
export function penaltyOf(hold: Hold, world: RulesWorld): number {
  return hold.stage === "lassoed" && !isTaut(hold, world) ? 0 : readData(hold, "penalty");
}

export function worstPenaltyOn(world: RulesWorld, fighter: Fighter): number {
  return Math.max(0, ...bindingsOn(world, fighter).map((hold) => penaltyOf(hold, world)));
}

/** The data that lowers a binding's penalty. */
export function loosened(hold: Hold, by: number): HoldData {
  return { penalty: Math.max(0, readData(hold, "penalty") - by) };
}

export function isNetted({ holds }: Holds, { id }: Fighter): boolean {
  return holds.some(({ stage, held }) => stage === "netted" && held === id);
}

export function isBoundBy({ holds }: Holds, { id }: Fighter, bind: Bind): boolean {
  return holds.some((hold) => hold.held === id && !isClinch(hold) && bindOf(hold) === bind);
}
