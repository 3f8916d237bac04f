import { endHold } from "./outcomes.ts";
import { say, type Exchange } from "./questions.ts";
import { impossible } from "./refusals.ts";
import type { Move } from "./ruleset.ts";
import { text } from "./text.ts";
import type { Context } from "./world.ts";

function holdsAtStake({ holds, by, on }: Context): Context["holds"] {
  const joins = (one: string, other: string): boolean =>
    by.some(({ id }) => id === one) && on.some(({ id }) => id === other);
  return holds.filter(({ holder, held }) => joins(holder, held) || joins(held, holder));
}

/** The holder lets go. Every ruleset has this move, or its own form of it. */
export const release: Move = {
  aim: "hold",
  icon: "hand",
  refusal(context) {
    const holdsAll = holdsAtStake(context).every(({ holder }) => context.by.some(({ id }) => id === holder));
    return holdsAll ? null : impossible("not-holder");
  },
  *run(context): Exchange {
    yield* say(text("said.released", { by: context.by, on: context.on }));
    return holdsAtStake(context).map(endHold);
  },
};
