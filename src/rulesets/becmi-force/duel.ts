/** An exchange as one creature against another: who acts on whom, what has been said, and what has come of it. */
import { holdBetween, say, verdict } from "../../engine/index.ts";
import type { OneStep, Steps, TextValues } from "../../engine/index.ts";
import { words, type Duel, type Fighter, type MoveContext } from "./declarations.ts";

/** The same exchange, seen as between these two. */
export function between(
  context: MoveContext & Partial<Pick<Duel, "said" | "outcomes">>,
  actor: Fighter,
  foe: Fighter,
): Duel {
  // Spreading the context would be several times slower, and sparring makes one of these for every move.
  const { holds, memos, inCombat, options, creature, by, on, thisRound, said = [], outcomes = [] } = context;
  const hold = holdBetween(holds, actor.id, foe.id);
  return {
    holds,
    memos,
    inCombat,
    options,
    creature,
    by,
    on,
    with: context.with,
    thisRound,
    actor,
    foe,
    hold,
    said,
    outcomes,
  };
}

export function duelOf(context: MoveContext): Duel {
  const [actor] = context.by;
  if (!actor) throw new Error("Nobody is making this move.");
  return between(context, actor, context.on[0] ?? actor);
}

/** Adds a sentence to the card, in which `by` is the actor and `on` the foe. */
export function tell({ actor, foe, said }: Duel, key: string, values?: TextValues): OneStep<unknown> {
  said.push(words(`said.${key}`, Object.assign({ by: actor, on: foe }, values)));
  return say(...said);
}

/** Gives the verdict, and tells of a failure. */
export function* settle(duel: Duel, success: boolean, failure: string, values?: TextValues): Steps<boolean> {
  yield* verdict(success);
  if (!success) yield* tell(duel, failure, values);
  return success;
}
