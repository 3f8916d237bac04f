import type { Snapshot } from "../../engine/index.ts";
import type { Card } from "./record.ts";
import { cardsInRound } from "./store.ts";

export function earlierThisRound({ id, round }: Pick<Card, "id" | "round">): Card[] {
  if (round === null) return [];
  return cardsInRound(round).filter((card) => card.id !== id && card.state === "done");
}

/** Returns the moves that a card's actors have already made in its round. */
export function movesThisRound(card: Pick<Card, "id" | "round" | "attempt">): Snapshot["thisRound"] {
  return earlierThisRound(card)
    .filter(({ kind, attempt }) => kind === "move" && attempt.by.some((id) => card.attempt.by.includes(id)))
    .map(({ attempt: { move, by } }) => ({ move, by }));
}
