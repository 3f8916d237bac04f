import { text, type Text } from "../../engine/index.ts";
import type { Card } from "../../foundry/cards/record.ts";
import { isOrphaned } from "../../foundry/core/i18n.ts";

/** A ruleset's strings go when it is uninstalled, but a card's title and summary are still in its message. */
export function withStoredWords(card: Card, message: ChatMessage): Card {
  const { title, report } = card;
  if (![title, ...report.summary].some(isOrphaned)) return card;
  const lines = new DOMParser().parseFromString(message.content, "text/html").querySelectorAll("p");
  const line = (index: number): Text => text("card.asStored", { words: lines[index]?.textContent ?? "" });
  return { ...card, title: line(0), report: { ...report, summary: [line(1)] } };
}
