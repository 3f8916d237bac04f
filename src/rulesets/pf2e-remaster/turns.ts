/** Counts a turn's actions and attacks. */
import type { Outcome, Text } from "../../engine/index.ts";
import { words, type Fighter, type MoveContext, type RulesWorld } from "./declarations.ts";
import { memoKey, memoOn, readData, writeMemo, type StoredData } from "./stored.ts";

const LAST_STEP = 3;

/** Returns which attack of the turn this is. All after the third count as the third. */
export function attackNumber(who: Fighter, context: MoveContext): number {
  return context.with.attack ?? Math.min(LAST_STEP, readData(memoOn("turn", who, context), "attacks") + 1);
}

export function spendAction(who: Fighter, world: RulesWorld, more: StoredData = {}): Outcome[] {
  const turn = memoOn("turn", who, world);
  const data: StoredData = { ...turn?.data, actions: readData(turn, "actions") + 1, ...more };
  return world.inCombat ? [writeMemo(memoKey("turn", who), data)] : [];
}

export function spendAttack(who: Fighter, context: MoveContext, more: StoredData = {}): Outcome[] {
  return spendAction(who, context, { attacks: attackNumber(who, context), ...more });
}

/** A swallowed creature is Slowed 1. */
export function actionWarnings(context: MoveContext): Text[] {
  return context.by.flatMap((who) => {
    const isSlowed = context.holds.some(({ held, stage }) => held === who.id && stage === "swallowed");
    const left =
      context.options.actions - Number(isSlowed) - readData(memoOn("turn", who, context), "actions");
    return left > 0 ? [] : [words("warnings.noActions", { who })];
  });
}

/** The members of a move that takes one action. A turn has several, so the count of one move a round does not apply. */
export const ONE_ACTION = { asSide: false, isFree: () => true, warnings: actionWarnings } as const;
