/** Counts a turn's actions and attacks. */
import { standUp, type Exchange, type Memo, type Outcome, type Text } from "../../engine/index.ts";
import { words, type Fighter, type MoveContext, type RulesMove, type RulesWorld } from "./declarations.ts";
import { memoKey, memoOn, readData, writeMemo, type StoredData } from "./stored.ts";

const LAST_STEP = 3;

/** Returns the other creature whose turn it is, or null in a creature's own turn and where nobody can tell. */
export function turnOfAnother({ id }: Fighter, { acting }: RulesWorld): string | null {
  return !acting || acting.includes(id) ? null : (acting[0] ?? null);
}

/** A table may play a turn before its tracker gets there, so a count out of turn lasts until the tracker moves. */
function countsOf(who: Fighter, world: RulesWorld): Memo | undefined {
  const turn = memoOn("turn", who, world);
  return turn && readData(turn, "during") === turnOfAnother(who, world) ? turn : undefined;
}

export function countThisTurn(what: "attacks" | "actions", who: Fighter, world: RulesWorld): number {
  const counts = countsOf(who, world);
  return counts ? readData(counts, what) : 0;
}

/** Returns which attack of the turn this is. All after the third count as the third. */
export function attackNumber(who: Fighter, context: MoveContext): number {
  return context.with.attack ?? Math.min(LAST_STEP, countThisTurn("attacks", who, context) + 1);
}

export function spendAction(
  who: Fighter,
  world: RulesWorld,
  { attacks, cannotEscape }: StoredData = {},
): Outcome[] {
  const data: StoredData = {
    attacks: attacks ?? countThisTurn("attacks", who, world),
    actions: countThisTurn("actions", who, world) + 1,
    during: turnOfAnother(who, world),
    cannotEscape: cannotEscape ?? readData(memoOn("turn", who, world), "cannotEscape"),
  };
  return world.inCombat ? [writeMemo(memoKey("turn", who), data)] : [];
}

export function spendAttack(
  who: Fighter,
  context: MoveContext,
  { cannotEscape }: StoredData = {},
): Outcome[] {
  return spendAction(who, context, { attacks: attackNumber(who, context), cannotEscape });
}

/** A swallowed creature is Slowed 1. */
export function actionWarnings(context: MoveContext): Text[] {
  return context.by.flatMap((who) => {
    const isSlowed = context.holds.some(({ held, stage }) => held === who.id && stage === "swallowed");
    const taken = countThisTurn("actions", who, context);
    return Object.entries({
      outOfTurn: taken > 0 && turnOfAnother(who, context) !== null,
      noActions: taken >= context.options.actions - Number(isSlowed),
    }).flatMap(([key, applies]) => (applies ? words(`warnings.${key}`, { who }) : []));
  });
}

/** The members of a move that takes one action. A turn has several, so the count of one move a round does not apply. */
export const ONE_ACTION = { asSide: false, isFree: () => true, warnings: actionWarnings } as const;

const rising: RulesMove = standUp();

export const stand: RulesMove = {
  ...rising,
  warnings: actionWarnings,
  *run(context): Exchange {
    const risen = rising.run(context);
    return [
      ...(Array.isArray(risen) ? risen : yield* risen),
      ...context.by.flatMap((who) => spendAction(who, context)),
    ];
  },
};
