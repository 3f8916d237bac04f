/** Keeps count of the attackers that a defender has answered in a round, over all of its exchanges. */
import { endMemo, isDown, setMemo, unique, type GameEvent, type Outcome } from "../../engine/index.ts";
import type { Fighter, MoveContext } from "./declarations.ts";

const ANSWERED = "answered";

interface Attack {
  readonly holder: Fighter;
  readonly held: Fighter;
}

/** Outside combat there are no rounds, so each exchange stands alone. */
function countsAnswers({ inCombat, options }: MoveContext): boolean {
  return inCombat && options.severalAttackers;
}

export function answeredEarlierBy({ id }: Fighter, context: MoveContext): string[] {
  if (!countsAnswers(context)) return [];
  return context.memos.filter(({ kind, on }) => kind === ANSWERED && on === id).map(({ by }) => by);
}

/** A creature rolls against all that it holds or grabs at, but only against the first `sweep` that do so to it. */
export function answeredAmong<Each extends Attack>(context: MoveContext, attacks: readonly Each[]): Each[] {
  return attacks.filter(({ holder, held }) => {
    const present = attacks.filter((each) => each.held === held).map((each) => each.holder.id);
    const place = unique([...answeredEarlierBy(held, context), ...present]).indexOf(holder.id);
    return place < held.stats.sweep && !isDown(held);
  });
}

export function noteAnswers(context: MoveContext, attacks: readonly Attack[]): Outcome[] {
  if (!countsAnswers(context)) return [];
  return answeredAmong(context, attacks)
    .filter(({ holder, held }) => !answeredEarlierBy(held, context).includes(holder.id))
    .map(({ holder, held }) => setMemo({ kind: ANSWERED, by: holder.id, on: held.id }));
}

/** Each round starts the count afresh. */
export function react(event: GameEvent, { memos }: MoveContext): Outcome[] {
  return event === "roundEnd" || event === "combatStart" ? memos.map(endMemo) : [];
}
