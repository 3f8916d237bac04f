/** The rules that follow from a turn's passing, a Strike, or a holder's walking off. */
import { endMemo, say, type Exchange, type GameEvent, type Hold, type Outcome } from "../../engine/index.ts";
import { words, type Fighter, type MoveContext } from "./declarations.ts";
import { ending, lettingGo } from "./movement.ts";
import { gripsOf, isHeldAt } from "./refusals.ts";
import { amendHold, memoKey, memoOn, readData, writeMemo } from "./stored.ts";
import { digest } from "./swallow.ts";
import { spendAttack, turnOfAnother } from "./turns.ts";

function forgetTurn(who: Fighter, context: MoveContext): Outcome[] {
  return memoOn("turn", who, context) ? [endMemo(memoKey("turn", who))] : [];
}

/** Every hold that stands as its holder's turn starts was made before that turn, and so runs out as it ends. */
function startTurn(who: Fighter, context: MoveContext): Outcome[] {
  const due = context.options.holdsRunOut ? gripsOf(who, context) : [];
  const hardened = memoOn("hardened", who, context);
  const rounds = readData(hardened, "rounds") - 1;
  return [
    ...forgetTurn(who, context),
    ...due.map((hold) => amendHold(hold, { due: true })),
    ...(hardened ? [rounds > 0 ? writeMemo(hardened, { rounds }) : endMemo(hardened)] : []),
  ];
}

function endTurn(who: Fighter, context: MoveContext): Exchange | Outcome[] {
  const due = gripsOf(who, context).filter((hold) => context.options.holdsRunOut && readData(hold, "due"));
  const cannotEscape = readData(memoOn("turn", who, context), "cannotEscape");
  const kept = cannotEscape ? [writeMemo(memoKey("turn", who), { cannotEscape })] : forgetTurn(who, context);
  return due.length > 0 || isHeldAt("swallowed", who, context) ? runOut(who, due, kept, context) : kept;
}

function* runOut(who: Fighter, due: Hold[], kept: Outcome[], context: MoveContext): Exchange {
  const { said, outcomes } = ending(due, "ranOut");
  const digested = yield* digest(who, context);
  yield* say(...said, ...(digested.length > 0 ? [words("said.digested", { who })] : []));
  return [...outcomes, ...digested, ...kept];
}

function* walkOff(who: Fighter, context: MoveContext): Exchange {
  const { said, outcomes } = lettingGo(who, context);
  yield* say(...said);
  return outcomes;
}

export function react(event: GameEvent, context: MoveContext): Exchange | Outcome[] {
  if (event === "combatStart") return context.by.flatMap((each) => forgetTurn(each, context));
  const [who] = context.by;
  if (!who) return [];
  if (event === "turnStart") return startTurn(who, context);
  if (event === "turnEnd") return endTurn(who, context);
  // A Strike in another's turn is a reaction, which is outside the multiple attack penalty.
  if (event === "attacking") return turnOfAnother(who, context) === null ? spendAttack(who, context) : [];
  return event === "moved" ? walkOff(who, context) : [];
}
