/** The frame that every move shares: who acts on whom, what has been said, and what has come of it. */
import { holdBetween, say, verdict } from "../../engine/index.ts";
import type { Exchange, OneStep, Steps, TextValues } from "../../engine/index.ts";
import {
  impossible,
  words,
  type Duel,
  type Fighter,
  type MoveContext,
  type RulesMove,
  type RulesRefusal,
} from "./declarations.ts";
import { usualRefusal } from "./refusals.ts";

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

export interface MoveTerms extends Omit<RulesMove, "refusal" | "run"> {
  /** The side that may be several creatures. */
  readonly several?: "by" | "on";
  /** Returns the move's own refusal for one pair. Any impossible refusal must come first. */
  readonly refusal?: (duel: Duel) => RulesRefusal | null;
  readonly run: (duel: Duel) => Steps<void>;
}

export function defineMove({ several, refusal, run, ...rest }: MoveTerms): RulesMove {
  return {
    ...rest,
    refusal(context) {
      if (context.by.length > 1 && several !== "by") return impossible("alone");
      if (context.on.length > 1 && several !== "on") return impossible("one-foe");
      const first = duelOf(context);
      let found: RulesRefusal | null = null;
      for (const actor of context.by) {
        const duel = actor === first.actor ? first : between(first, actor, first.foe);
        const next = refusal?.(duel) ?? usualRefusal(duel);
        if (next?.impossible) return next;
        found ??= next;
      }
      return found;
    },
    *run(context): Exchange {
      const duel = duelOf(context);
      yield* run(duel);
      return duel.outcomes;
    },
  };
}
