/** Drives an exchange once, with seeded dice and nobody to ask. */
import { diceToThrow, type Roll, type Throw } from "./dice.ts";
import type { Outcome } from "./outcomes.ts";
import type { Exchange, Question } from "./questions.ts";
import type { Random } from "./random.ts";
import { recordDice, resultOfRecord } from "./results.ts";
import { unhindered } from "./travel.ts";

export function playAtRandom(exchange: Exchange, random: Random): { success: boolean; outcomes: Outcome[] } {
  let success: boolean | undefined;
  const settled = (): boolean => success !== undefined;
  const rollDie = (sides: number): number => 1 + Math.floor(random() * sides);
  const rollDice = (roll: Roll): Throw => ({ faces: diceToThrow(roll).map(rollDie) });
  const answer = (question: Question): unknown => {
    if (question.type === "choice") return question.default ?? question.options[0]?.id;
    if (question.type === "travel") return unhindered(question);
    if (question.type === "bid") return { amount: 0, cost: 0 };
    return resultOfRecord(question, recordDice(question, question.rolls.map(rollDice)), settled);
  };

  let results: unknown[] = [];
  for (;;) {
    const next = exchange.next(results);
    if (next.done) return { success: success ?? true, outcomes: next.value };
    if (next.value.type === "verdict") success ??= next.value.success;
    else if (next.value.type === "ask") results = next.value.questions.map(answer);
  }
}
