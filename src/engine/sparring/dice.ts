/** Drives an exchange once, with seeded dice and nobody to ask. */
import type { Random } from "../odds/random.ts";
import { recordDice, resultOfRecord } from "../questions/results.ts";
import type { Exchange, Question } from "../questions/shapes.ts";
import { unhindered } from "../questions/travel.ts";
import type { Outcome } from "../state/outcomes.ts";
import { diceToThrow } from "../values/dice.ts";

function answer(question: Question, random: Random, settled: () => boolean): unknown {
  if (question.type === "choice") return question.default ?? question.options[0]?.id;
  if (question.type === "travel") return unhindered(question);
  if (question.type === "bid") return { amount: 0, cost: 0 };
  const throws = question.rolls.map((roll) => ({
    faces: diceToThrow(roll).map((sides) => 1 + Math.floor(random() * sides)),
  }));
  return resultOfRecord(question, recordDice(question, throws), settled);
}

export function playAtRandom(exchange: Exchange, random: Random): { success: boolean; outcomes: Outcome[] } {
  let success: boolean | undefined;
  const settled = (): boolean => success !== undefined;
  let results: unknown[] = [];
  for (;;) {
    const { done, value } = exchange.next(results);
    if (done) return { success: success ?? true, outcomes: value };
    if (value.type === "verdict") success ??= value.success;
    else if (value.type === "ask") results = value.questions.map((each) => answer(each, random, settled));
  }
}
