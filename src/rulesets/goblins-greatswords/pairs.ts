/** The pairs of creatures in an exchange, and the holds that it leaves between them. */
import { endHold, holdBetween, isDown, type Hold, type Outcome } from "../../engine/index.ts";
import type { Fighter, MoveContext } from "./declarations.ts";
import { readData, writeHold, type HoldData } from "./stored.ts";

/** Two creatures that have a hold between them, or will if the holder grips. */
export interface Pair {
  readonly holder: Fighter;
  readonly held: Fighter;
  readonly hold: Hold | undefined;
  /** The pair's part in this exchange. */
  readonly phase: "opening" | "holding" | "overpowering";
}

export function pairIn(hold: Hold, phase: Pair["phase"], { creature }: MoveContext): Pair {
  return { holder: creature(hold.holder), held: creature(hold.held), hold, phase };
}

/** Adds the creatures that were already overpowering the same foe, since a side makes one roll. */
export function withTheirSides(context: MoveContext, pairs: readonly Pair[]): readonly Pair[] {
  if (!context.options.sides) return pairs;
  const joined = context.holds
    .filter((hold) => hold.stage === "overpowering" && !pairs.some((pair) => pair.hold === hold))
    .map((hold) => pairIn(hold, "overpowering", context))
    .filter(({ holder, held }) => !isDown(holder) && pairs.some((pair) => pair.held === held));
  return [...pairs, ...joined];
}

function heldBackBefore({ id }: Fighter, hold: Hold | undefined): boolean {
  return readData(hold, id === hold?.holder ? "holderHoldsBack" : "heldHoldsBack");
}

/**
 * A creature decides at its own move whether to hold back its blows, and keeps to that when its foe moves. An ally that
 * is brought along keeps to its own decision too, unless the side's leader changes the order.
 */
export function holdsBack(fighter: Fighter, { held, hold }: Pair, context: MoveContext): boolean {
  const { by, holds } = context;
  const [leader] = by;
  const isOrdered = context.with.holdBack === true;
  if (fighter === leader) return isOrdered;
  if (!leader || !by.includes(fighter)) return heldBackBefore(fighter, hold);
  const isNewOrder = isOrdered !== heldBackBefore(leader, holdBetween(holds, leader.id, held.id));
  return isNewOrder ? isOrdered : heldBackBefore(fighter, hold);
}

/** Returns whether the held creature of an overpowering pair has a grip of its own. */
export function isMutual(context: MoveContext, { hold, phase }: Pair): boolean {
  // Overpowering follows a round of holding only where the held creature has turned the tables.
  return hold ? phase === "holding" || readData(hold, "mutual") : context.with.mutual === true;
}

/** Writes a pair's hold, with a note of who grips back and who is holding back. */
export function keepHold(context: MoveContext, pair: Pair, stage: string, data: HoldData = {}): Outcome {
  const { hold, holder, held } = pair;
  const kept: HoldData = { ...data };
  if (stage === "overpowering" && isMutual(context, pair)) kept.mutual = true;
  if (holdsBack(holder, pair, context)) kept.holderHoldsBack = true;
  if (holdsBack(held, pair, context)) kept.heldHoldsBack = true;
  return writeHold({ id: hold?.id, holder: holder.id, held: held.id }, stage, kept);
}

export function dropHold({ hold }: Pair): Outcome[] {
  return hold ? [endHold(hold)] : [];
}
