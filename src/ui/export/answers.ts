import { play, type Answer, type Exchange, type Prompt, type Recording } from "../../engine/index.ts";
import type { Card } from "../../foundry/cards/record.ts";

/** Bids that were opened ahead of the rest of their set stay secret, since the set may be asked for again. */
export function withoutEarlyBids(card: Card): Card {
  const { seals, recording } = card;
  if (!recording || seals.every((seal) => recording.answers.some(({ number }) => number === seal.number)))
    return card;
  const answers = recording.answers.filter(({ number }) => !seals.some((seal) => seal.number === number));
  return { ...card, recording: { ...recording, answers } };
}

/** A step's lists of answers: by kind, then by creature. */
type Lists = Record<string, Record<string, unknown[]>>;

function kindOf(prompt: Prompt): string {
  if (prompt.type === "choice") return prompt.default === undefined ? "choices" : "instead";
  return { roll: "dice", bid: "bids", travel: "travel" }[prompt.type];
}

/** The prompt supplies these again, or they have no meaning without a map. */
const UNWRITTEN = ["type", "creatures", "offset"];

function written(answer: Answer): unknown {
  if (answer.type === "choice") return answer.id;
  const kept = Object.entries(answer).filter(([key]) => !UNWRITTEN.includes(key));
  if (answer.type === "travel" || kept.length > 1) return Object.fromEntries(kept);
  if (answer.type === "bid") return answer.amount;
  return answer.faces.length === 1 ? answer.faces[0] : answer.faces;
}

/** Turns a card's numbered answers into a scenario's lists, by asking the exchange who gave each. */
export function answerLists(start: () => Exchange, answers: Recording["answers"]): Lists {
  const lists: Lists = {};
  const waiting = new Set<string>();
  try {
    play(start(), ({ number, prompt }) => {
      const [kind, answer] = [kindOf(prompt), answers.find((each) => each.number === number)?.answer];
      const list = `${kind} ${prompt.by}`;
      // A list cannot have a gap, so an answer that came ahead of its turn is left out.
      if (!answer) waiting.add(list);
      else if (!waiting.has(list)) ((lists[kind] ??= {})[prompt.by] ??= []).push(written(answer));
      return answer;
    });
  } catch {
    // A rule that throws is just what a bug report is for, and the file will throw at the same place.
  }
  return lists;
}
