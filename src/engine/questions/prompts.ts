import * as v from "valibot";
import { diceToThrow, RollSchema, ThrowSchema, type Roll, type Throw } from "../values/dice.ts";
import { text, type Text } from "../values/text.ts";
import { BidSchema, costOf, tenderProblem, TenderSchema } from "./bids.ts";
import { ChoiceSchema, TravelSchema, type Question } from "./shapes.ts";
import { TravelAnswerSchema, unhindered } from "./travel.ts";

/** One creature's share of a question. A contest is two prompts. */
export const PromptSchema = v.variant("type", [
  v.object({ type: v.literal("roll"), ...RollSchema.entries }),
  ChoiceSchema,
  BidSchema,
  TravelSchema,
]);
export type Prompt = v.InferOutput<typeof PromptSchema>;

export const AnswerSchema = v.variant("type", [
  v.object({ type: v.literal("roll"), ...ThrowSchema.entries }),
  v.object({ type: v.literal("choice"), id: v.string() }),
  v.object({ type: v.literal("bid"), ...TenderSchema.entries }),
  TravelAnswerSchema,
]);
export type Answer = v.InferOutput<typeof AnswerSchema>;

export function promptsOf(question: Question): Prompt[] {
  return "rolls" in question ? question.rolls.map((roll) => ({ type: "roll", ...roll })) : [question];
}

/** The answer to a prompt that has only one. Such a prompt is never put to anybody. */
export function onlyAnswer(prompt: Prompt): Answer | undefined {
  switch (prompt.type) {
    case "roll":
      return prompt.dice.length === 0 ? { type: "roll", faces: [] } : undefined;
    case "choice":
      return prompt.options.length === 1 && prompt.options[0]
        ? { type: "choice", id: prompt.options[0].id }
        : undefined;
    case "bid":
      return costOf(prompt, { amount: 1 }) > prompt.purse ? { type: "bid", amount: 0 } : undefined;
    case "travel":
      return prompt.feet === 0 ? unhindered(prompt) : undefined;
  }
}

function throwProblem(roll: Roll, { faces, bonus = [], total }: Throw): Text | null {
  const dice = total === undefined ? diceToThrow(roll) : [];
  if (faces.length !== dice.length)
    return text("problems.diceCount", { expected: dice.length, got: faces.length });
  const thrown = [...faces.map((face, index) => ({ face, sides: dice[index] ?? 0 })), ...bonus];
  const wrong = thrown.find(({ face, sides }) => !Number.isInteger(face) || face < 1 || face > sides);
  return wrong ? text("problems.face", { face: wrong.face, sides: wrong.sides }) : null;
}

/** Returns the reason why an answer does not fit its prompt, or null if it does. */
export function answerProblem(prompt: Prompt, answer: Answer): Text | null {
  if (prompt.type === "roll" && answer.type === "roll") return throwProblem(prompt, answer);
  if (prompt.type === "choice" && answer.type === "choice") {
    const offered = prompt.options.map(({ id }) => id);
    return offered.includes(answer.id)
      ? null
      : text("problems.notOffered", { id: answer.id, of: offered.join(", ") });
  }
  if (prompt.type === "bid" && answer.type === "bid") return tenderProblem(prompt, answer);
  if (prompt.type === "travel" && answer.type === "travel") {
    return answer.feet >= 0 && answer.feet <= prompt.feet
      ? null
      : text("problems.number", { min: 0, max: prompt.feet });
  }
  return text("problems.wrongKind");
}
