/** Replaces one roll of an exchange, and works out which of the later answers still hold. */
import * as v from "valibot";
import type { Ruleset } from "../contract/ruleset.ts";
import { degreeOf } from "../questions/grading.ts";
import { promptsOf, type Answer, type Prompt } from "../questions/prompts.ts";
import { naturalOfThrow, recordDice } from "../questions/results.ts";
import type { DiceQuestion, Exchange, Question } from "../questions/shapes.ts";
import { isSuccess } from "../values/degrees.ts";
import { faceValue, modifierOf, RollSchema, ThrowSchema, type Roll, type Throw } from "../values/dice.ts";
import { play, type Played, type Recording } from "./play.ts";
import { exchangeOf } from "./replay.ts";

/** A roll that the exchange has stopped asking for. It is used if the same roll is asked for again. */
export const SpareRollSchema = v.object({ roll: RollSchema, thrown: ThrowSchema });
export type SpareRoll = v.InferOutput<typeof SpareRollSchema>;

export interface MadeRoll extends SpareRoll {
  readonly number: number;
  readonly total: number;
  /** The nearest total that would win the roll's test. Null if the roll won, or was not tested. */
  readonly toWin: number | null;
}

export type AddedDie = NonNullable<Throw["bonus"]>[number];

export interface Course extends Played {
  readonly answers: Recording["answers"];
  readonly spareRolls: SpareRoll[];
}

/** Every question that the recording gets as far as. Their prompts, in order, have the answers' numbers. */
function questionsAsked(ruleset: Ruleset, recording: Recording): Question[] {
  const questions: Question[] = [];
  function* watched(exchange: Exchange): Exchange {
    let next = exchange.next([]);
    while (!next.done) {
      if (next.value.type === "ask") questions.push(...next.value.questions);
      next = exchange.next(yield next.value);
    }
    return next.value;
  }
  play(watched(exchangeOf(ruleset, recording)), ({ number }) => answerIn(recording, number));
  return questions;
}

function answerIn({ answers }: Recording, number: number): Answer | undefined {
  return answers.find((each) => each.number === number)?.answer;
}

function throwOf(answer: Answer | undefined): Throw | undefined {
  return answer?.type === "roll" ? v.parse(ThrowSchema, answer) : undefined;
}

/** A graded check's own dice may have moved its degree a step, and the total must then make up for that. */
function totalToPass(
  { target, grading }: DiceQuestion & { type: "check" },
  { roll, thrown }: SpareRoll,
): number {
  if (!grading) return target;
  const passes = (lead: number): boolean =>
    isSuccess(degreeOf(grading, roll, lead, naturalOfThrow(roll, thrown)));
  return target + ([1 - grading.margin, 0].find(passes) ?? grading.margin);
}

function madeFor(question: DiceQuestion, throws: Throw[], first: number): MadeRoll[] {
  const { rolls, standing } = recordDice(question, throws);
  return rolls.map((made, place) => {
    const rival = rolls[1 - place]?.total ?? 0;
    const hasWon = standing === (place === 0 ? "win" : "lose");
    const toWin =
      question.type === "roll" || hasWon
        ? null
        : question.type === "check"
          ? Math.max(totalToPass(question, made), made.total)
          : rival + (question.lowWins ? -1 : 1);
    return { ...made, number: first + place, toWin };
  });
}

/** The rolls whose result is known, so not one half of a contest that waits for the other. */
export function rollsMade(ruleset: Ruleset, recording: Recording): MadeRoll[] {
  let asked = 0;
  return questionsAsked(ruleset, recording).flatMap((question) => {
    const first = asked;
    asked += promptsOf(question).length;
    if (!("rolls" in question)) return [];
    const throws = question.rolls.flatMap(({ dice }, place) =>
      dice.length === 0 ? { faces: [] } : (throwOf(answerIn(recording, first + place)) ?? []),
    );
    if (throws.length < question.rolls.length) return [];
    return madeFor(question, throws, first).filter(({ roll }) => roll.dice.length > 0);
  });
}

/** New dice, with whatever the roller had added to the old ones. */
export function rerolled({ modifier = 0, bonus = [], system }: Throw, fresh: Throw): Throw {
  // The game system's additions cannot be told from the roller's, and the new roll has its own already.
  if (system && fresh.system) return fresh;
  if (fresh.total !== undefined)
    return {
      ...fresh,
      total: bonus.reduce((total, { sign, face }) => total + sign * face, fresh.total + modifier),
    };
  return {
    ...fresh,
    ...(modifier === 0 ? {} : { modifier: (fresh.modifier ?? 0) + modifier }),
    ...(bonus.length === 0 ? {} : { bonus: [...(fresh.bonus ?? []), ...bonus] }),
  };
}

export function withDie({ roll, thrown }: SpareRoll, die: AddedDie): Throw {
  return thrown.total === undefined
    ? { ...thrown, bonus: [...(thrown.bonus ?? []), die] }
    : { ...thrown, total: thrown.total + die.sign * faceValue(roll, die.face) };
}

/** Faces suit any modifiers, but a total has its modifiers in it. */
function suits({ roll, thrown }: SpareRoll, asked: Roll): boolean {
  const shape = ({ by, label, dice, keep, rerollsOne, extra }: Roll): string =>
    JSON.stringify([by, label.key, creaturesIn(label), dice, keep, rerollsOne, extra]);
  return (
    shape(roll) === shape(asked) && (thrown.total === undefined || modifierOf(roll) === modifierOf(asked))
  );
}

function creaturesIn({ with: values = {} }: Roll["label"]): unknown[] {
  return Object.values(values).filter((value) => Array.isArray(value));
}

function takeFrom<Item>(list: Item[], matches: (item: Item) => boolean): Item | undefined {
  const index = list.findIndex(matches);
  return index < 0 ? undefined : list.splice(index, 1)[0];
}

/** Replays, answering from the spare rolls where they suit, and from `recall` for any other kind of prompt. */
export function playOn(
  ruleset: Ruleset,
  recording: Recording,
  spare: readonly SpareRoll[],
  recall: (prompt: Prompt) => Answer | undefined = () => undefined,
): Course {
  const [answers, spareRolls] = [[...recording.answers], [...spare]];
  const reuse = (prompt: Prompt): Answer | undefined => {
    if (prompt.type !== "roll") return recall(prompt);
    const found = takeFrom(spareRolls, (each) => suits(each, prompt));
    return found && { type: "roll", ...found.thrown };
  };
  const played = play(exchangeOf(ruleset, recording), ({ number, prompt }) => {
    const given = answerIn(recording, number);
    const answer = given ?? reuse(prompt);
    if (answer && !given) answers.push({ number, answer });
    return answer;
  });
  return { ...played, answers, spareRolls };
}

/** A later choice, bid or journey stands only while each comes up again in its turn, on the very same terms. */
export function withRollReplaced(
  ruleset: Ruleset,
  recording: Recording,
  spare: readonly SpareRoll[],
  number: number,
  thrown: Throw,
): Course {
  const prompts = questionsAsked(ruleset, recording).flatMap(promptsOf);
  const later = prompts.flatMap((prompt, index) => {
    const answer = answerIn(recording, index);
    return index > number && answer ? [{ prompt, answer }] : [];
  });
  const rolls = later.flatMap(({ prompt, answer }) => {
    const made = throwOf(answer);
    return prompt.type === "roll" && made ? [{ roll: v.parse(RollSchema, prompt), thrown: made }] : [];
  });
  const decisions = later.filter(({ prompt }) => prompt.type !== "roll");
  const recall = (prompt: Prompt): Answer | undefined =>
    JSON.stringify(decisions[0]?.prompt) === JSON.stringify(prompt) ? decisions.shift()?.answer : undefined;
  const answers: Recording["answers"] = [
    ...recording.answers.filter((each) => each.number < number),
    { number, answer: { type: "roll", ...thrown } },
  ];
  return playOn(ruleset, { ...recording, answers }, [...rolls, ...spare], recall);
}
