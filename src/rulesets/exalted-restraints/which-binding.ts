/** Picks one of several bindings. */
import { choose, rulesetOption, type Hold, type Steps } from "../../engine/index.ts";
import { ID, words, type Duel } from "./declarations.ts";
import { known } from "./define-move.ts";
import { bindOf, isClinch, penaltyOf } from "./holds.ts";

const option = rulesetOption(ID);

function kindOf(hold: Hold): string {
  return `${hold.stage}-${(isClinch(hold) ? null : bindOf(hold)) ?? "whole"}`;
}

function nameOf(hold: Hold): string {
  return [kindOf(hold), hold.holder, hold.held].join("-");
}

/** Sorts bindings loosest first, so that the order in which they were thrown counts for nothing. */
export function loosestFirst(bindings: readonly Hold[], duel: Duel): Hold[] {
  return bindings.toSorted(
    (one, other) => penaltyOf(one, duel) - penaltyOf(other, duel) || nameOf(one).localeCompare(nameOf(other)),
  );
}

/** Has the actor choose a binding, unless there is only one. The first is the default. */
export function* chooseBinding(duel: Duel, bindings: readonly Hold[]): Steps<Hold> {
  if (bindings.length === 1) return known(bindings[0]);
  const options = bindings.map((hold) => ({
    ...option(kindOf(hold), {
      holder: { id: hold.holder },
      held: { id: hold.held },
    }),
    id: nameOf(hold),
  }));
  const chosen = yield* choose(duel.who, words("asks.binding"), options, options[0]?.id);
  return known(bindings[options.findIndex(({ id }) => id === chosen)]);
}
