/** Keeps count of the attackers that a defender has answered in a round, over all of its exchanges. */
import { holdBetween, isDown, unique } from "../../engine/index.ts";
import type { Fighter, MoveContext } from "./declarations.ts";

interface Attack {
  readonly holder: Fighter;
  readonly held: Fighter;
}

/** Outside combat there are no rounds, so each exchange stands alone. */
function countsAnswers({ inCombat, options }: MoveContext): boolean {
  return inCombat && options.severalAttackers;
}

/** The moves in which both sides make a combat roll. */
const CLASHES = ["grapple", "hold", "overpower", "escape"];

/** Returns those in an earlier exchange who held the defender, or grabbed at it. */
function attackersIn(
  { move, by, on = [] }: MoveContext["thisRound"][number],
  defender: string,
  { holds }: MoveContext,
): string[] {
  const hasActed = by.includes(defender);
  if (!CLASHES.includes(move) || (!hasActed && !on.includes(defender))) return [];
  // Where their hold has since ended, only the move tells which way it ran.
  const wasAttacked = hasActed === (move === "escape");
  return (hasActed ? on : by).filter((foe) => {
    const hold = move === "grapple" ? undefined : holdBetween(holds, defender, foe);
    return hold ? hold.held === defender : wasAttacked;
  });
}

export function answeredEarlierBy({ id, stats }: Fighter, context: MoveContext): string[] {
  if (!countsAnswers(context)) return [];
  return unique(context.thisRound.flatMap((made) => attackersIn(made, id, context))).slice(0, stats.sweep);
}

/** A creature rolls against all that it holds or grabs at, but only against the first `sweep` that do so to it. */
export function answeredAmong<Each extends Attack>(context: MoveContext, attacks: readonly Each[]): Each[] {
  return attacks.filter(({ holder, held }) => {
    const present = attacks.filter((each) => each.held === held).map((each) => each.holder.id);
    const place = unique([...answeredEarlierBy(held, context), ...present]).indexOf(holder.id);
    return place < held.stats.sweep && !isDown(held);
  });
}
