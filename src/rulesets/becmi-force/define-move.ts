/** The frame that every move shares. */
import { isDown, verdict, type Exchange, type Steps } from "../../engine/index.ts";
import { impossible, type Duel, type RulesMove, type RulesRefusal } from "./declarations.ts";
import { between, duelOf } from "./duel.ts";
import { releaseByFallen } from "./fallen.ts";
import { usualRefusal } from "./refusals.ts";

export interface MoveTerms extends Omit<RulesMove, "refusal" | "run"> {
  /** The side that may be several creatures. */
  readonly several?: "by" | "on";
  /** The move is a way out when it is made on the actor's holder, so even the Helpless and the swallowed may try it. */
  readonly struggles?: boolean;
  /** Returns the move's own refusal for one pair. Any impossible refusal must come first. */
  readonly refusal?: (duel: Duel) => RulesRefusal | null;
  readonly run: (duel: Duel) => Steps<void>;
}

export function defineMove({ several, struggles = false, refusal, run, ...rest }: MoveTerms): RulesMove {
  return {
    ...rest,
    refusal(context) {
      if (context.by.length > 1 && several !== "by") return impossible("alone");
      if (context.on.length > 1 && several !== "on") return impossible("one-foe");
      const first = duelOf(context);
      let found: RulesRefusal | null = null;
      for (const actor of context.by) {
        const duel = actor === first.actor ? first : between(first, actor, first.foe);
        const next = refusal?.(duel) ?? usualRefusal(duel, struggles);
        if (next?.impossible) return next;
        found ??= next;
      }
      return found;
    },
    *run(context): Exchange {
      const duel = duelOf(context);
      const isUnopposed = struggles && duel.hold?.held === duel.actor.id && isDown(duel.foe);
      if (isUnopposed) yield* verdict(true);
      else yield* run(duel);
      if (duel.holds.length > 0) yield* releaseByFallen(duel);
      return duel.outcomes;
    },
  };
}
