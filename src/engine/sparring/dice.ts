/** Drives an exchange once, with seeded dice and nobody to ask. */
import type { Random } from "../odds/random.ts";
import { recordDice, resultOfRecord, type DiceRecord } from "../questions/results.ts";
import type { DiceQuestion, Exchange, Question } from "../questions/shapes.ts";
import { unhindered } from "../questions/travel.ts";
import type { Outcome } from "../state/outcomes.ts";
import { diceToThrow } from "../values/dice.ts";

/** Gives the result that a move receives for a roll. `settled` tells whether the verdict has been given. */
export type Dice = (question: DiceQuestion, settled: () => boolean) => unknown;

export function throwFor(question: DiceQuestion, random: Random): DiceRecord {
  const throws = question.rolls.map((roll) => ({
    faces: diceToThrow(roll).map((sides) => 1 + Math.floor(random() * sides)),
  }));
  return recordDice(question, throws);
}

export function diceFrom(random: Random): Dice {
  return (question, settled) => resultOfRecord(question, throwFor(question, random), settled);
}

function answer(question: Question, dice: Dice, settled: () => boolean): unknown {
  if (question.type === "choice") return question.default ?? question.options[0]?.id;
  if (question.type === "travel") return unhindered(question);
  return question.type === "bid" ? { amount: 0, cost: 0 } : dice(question, settled);
}

export function playUnattended(exchange: Exchange, dice: Dice): { success: boolean; outcomes: Outcome[] } {
  let success: boolean | undefined;
  const settled = (): boolean => success !== undefined;
  let results: unknown[] = [];
  for (;;) {
    const { done, value } = exchange.next(results);
    if (done) return { success: success ?? true, outcomes: value };
    if (value.type === "verdict") success ??= value.success;
    else if (value.type === "ask") results = value.questions.map((each) => answer(each, dice, settled));
  }
}
