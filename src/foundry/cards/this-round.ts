import { bearsOn, type Ruleset, type Snapshot } from "../../engine/index.ts";
import type { Card } from "./record.ts";
import { cardsInRound } from "./store.ts";

export function earlierThisRound({ id, round }: Pick<Card, "id" | "round">): Card[] {
  if (round === null) return [];
  return cardsInRound(round).filter((card) => card.id !== id && card.state === "done");
}

/** Returns the earlier moves of a card's round that the rules are told of. */
export function movesThisRound(
  ruleset: Ruleset,
  card: Pick<Card, "id" | "round" | "attempt">,
): Snapshot["thisRound"] {
  return earlierThisRound(card)
    .toSorted((a, b) => a.sequence - b.sequence)
    .filter(({ kind, attempt }) => kind === "move" && bearsOn(ruleset, attempt, card.attempt))
    .map(({ attempt: { move, by, on } }) => ({ move, by, on }));
}
