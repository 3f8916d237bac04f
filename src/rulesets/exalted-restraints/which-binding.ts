/** Picks one of several bindings. */
import { choose, rulesetOption, type Hold, type Steps } from "../../engine/index.ts";
import { ID, words, type Duel } from "./declarations.ts";
import { known } from "./define-move.ts";
import { bindOf, isClinch, penaltyOf } from "./holds.ts";

const option = rulesetOption(ID);

function kindOf(hold: Hold): string {
  return `${hold.stage}-${(isClinch(hold) ? null : bindOf(hold)) ?? "whole"}`;
}

/** Sorts bindings loosest first, so that the order in which they were thrown counts for nothing. */
export function loosestFirst(bindings: readonly Hold[], duel: Duel): Hold[] {
  return bindings.toSorted(
    (one, other) => penaltyOf(one, duel) - penaltyOf(other, duel) || kindOf(one).localeCompare(kindOf(other)),
  );
}

/** Has the actor choose a binding, unless there is only one. The first is the default. */
export function* chooseBinding(duel: Duel, bindings: readonly Hold[]): Steps<Hold> {
  if (bindings.length === 1) return known(bindings[0]);
  const options = bindings.map((hold, index) => ({
    ...option(kindOf(hold), {
      holder: { id: hold.holder },
      held: { id: hold.held },
    }),
    // An id holds no creature's id, because an exported scenario renames the creatures.
    id: `${kindOf(hold)}-${index + 1}`,
  }));
  const chosen = yield* choose(duel.who, words("asks.binding"), options, options[0]?.id);
  return known(bindings[options.findIndex(({ id }) => id === chosen)]);
}
