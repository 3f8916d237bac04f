import * as v from "valibot";
import { costOf, TenderSchema } from "../questions/bids.ts";
import {
  answerProblem,
  AnswerSchema,
  onlyAnswer,
  PromptSchema,
  promptsOf,
  type Answer,
  type Prompt,
} from "../questions/prompts.ts";
import { DiceRecordSchema, recordDice, resultOfRecord } from "../questions/results.ts";
import type { Exchange, Question } from "../questions/shapes.ts";
import { GAME_EVENTS } from "../state/clock.ts";
import type { Outcome } from "../state/outcomes.ts";
import { AttemptSchema, SnapshotSchema } from "../state/world.ts";
import { TextSchema, type Text } from "../values/text.ts";

/** Prompts are numbered in the order asked, which is the same at every replay. */
const OpenPromptSchema = v.object({ number: v.number(), prompt: PromptSchema });
export type OpenPrompt = v.InferOutput<typeof OpenPromptSchema>;

export const ReportSchema = v.object({
  dice: v.array(DiceRecordSchema),
  /** A group for each set of bids that were opened together. */
  bids: v.array(
    v.array(v.object({ by: v.string(), label: TextSchema, tender: TenderSchema, cost: v.number() })),
  ),
  summary: v.array(TextSchema),
  success: v.nullable(v.boolean()),
  waitingFor: v.array(OpenPromptSchema),
});
export type Report = v.InferOutput<typeof ReportSchema>;

export interface Played {
  readonly report: Report;
  /** The exchange's outcomes, or null while any prompt is open. */
  readonly outcomes: Outcome[] | null;
}

/** An exchange as it is stored. */
export const RecordingSchema = v.object({
  snapshot: SnapshotSchema,
  attempt: AttemptSchema,
  /** The event that the exchange reacts to, if the exchange is not a move. */
  event: v.optional(v.object({ name: v.picklist(GAME_EVENTS), by: v.array(v.string()) })),
  answers: v.array(v.object({ number: v.number(), answer: AnswerSchema })),
});
export type Recording = v.InferOutput<typeof RecordingSchema>;

export class AnswerError extends Error {
  constructor(
    readonly prompt: Prompt,
    readonly problem: Text,
  ) {
    super(`The answer for "${prompt.by}" does not fit: ${problem.key}`);
  }
}

function resolve(question: Question, answers: Answer[], report: Report): unknown {
  if ("rolls" in question) {
    const record = recordDice(
      question,
      answers.filter((answer) => answer.type === "roll"),
    );
    report.dice.push(record);
    return resultOfRecord(question, record, () => report.success !== null);
  }
  const [answer] = answers;
  if (answer?.type === "choice") return answer.id;
  if (question.type !== "bid" || answer?.type !== "bid") return answer;
  const cost = costOf(question, answer);
  const { amount, advantages, disadvantages } = answer;
  report.bids
    .at(-1)
    ?.push({ by: question.by, label: question.label, tender: { amount, advantages, disadvantages }, cost });
  return { amount, cost };
}

/** Drives an exchange until it ends, or until `answerTo` has no answer. */
export function play(exchange: Exchange, answerTo: (open: OpenPrompt) => Answer | undefined): Played {
  const report: Report = { dice: [], bids: [], summary: [], success: null, waitingFor: [] };
  let asked = 0;
  const collect = (prompt: Prompt): Answer[] => {
    const open = { number: asked++, prompt };
    const answer = onlyAnswer(prompt) ?? answerTo(open);
    if (!answer) {
      report.waitingFor.push(open);
      return [];
    }
    const problem = answerProblem(prompt, answer);
    if (problem) throw new AnswerError(prompt, problem);
    return [answer];
  };

  let results: unknown[] = [];
  for (;;) {
    const next = exchange.next(results);
    if (next.done) return { report, outcomes: next.value };
    const step = next.value;
    if (step.type === "say") report.summary = step.texts;
    else if (step.type === "verdict") report.success ??= step.success;
    else {
      const answered = step.questions.map((question) => ({
        question,
        answers: promptsOf(question).flatMap(collect),
      }));
      if (report.waitingFor.length > 0) return { report, outcomes: null };
      if (step.questions.some(({ type }) => type === "bid")) report.bids.push([]);
      results = answered.map(({ question, answers }) => resolve(question, answers, report));
    }
  }
}
