/** Notices a card whose writes have stopped. The card cannot always say so, since that takes a write too. */
import { isBeingApplied, type Card } from "../../foundry/cards/record.ts";
import { localize, t } from "../../foundry/core/i18n.ts";
import { redraw } from "../view/live-view.ts";
import type { Viewer } from "./viewer.ts";

const PATIENCE_MS = 5000;

/** By the card as stored, so each write to it starts the wait afresh. */
const waits = new WeakMap<Card, "waiting" | "over">();

export function isStuck(card: Card): boolean {
  if (card.failure !== undefined) return true;
  if (!isBeingApplied(card)) return false;
  if (!waits.has(card)) {
    waits.set(card, "waiting");
    setTimeout(() => {
      waits.set(card, "over");
      redraw();
    }, PATIENCE_MS);
  }
  return waits.get(card) === "over";
}

export function failureLine({ card, nameOf }: Viewer): string | null {
  if (!isStuck(card)) return null;
  return card.failure === undefined
    ? t("card.stalled")
    : localize({ key: "card.failure", with: { cause: card.failure } }, nameOf);
}
