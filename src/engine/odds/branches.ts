/** Runs a move once, as far as its verdict, forking wherever it reads something that is not settled. */
import { degreeOf } from "../questions/grading.ts";
import type { Answer } from "../questions/prompts.ts";
import type { Standing } from "../questions/questions.ts";
import { degreeOfThrow, naturalOfThrow, resultOf } from "../questions/results.ts";
import type { DiceQuestion, Exchange, Question, Step } from "../questions/shapes.ts";
import { unhindered } from "../questions/travel.ts";
import type { Adjustment } from "../values/adjustment.ts";
import { DEGREES, isSuccess, type Degree, type Grading } from "../values/degrees.ts";
import { modifierOf, parseFormula, totalOf, type Roll, type Throw } from "../values/dice.ts";
import { certainly, compare, distributionOf, type Distribution } from "./distribution.ts";

export interface Way<T = unknown> {
  readonly value: T;
  readonly chance: number;
}
export interface Fork<T = unknown> {
  readonly ways: readonly Way<T>[];
  /** Picks among the chances of success of a choice's options. */
  readonly best?: (...chances: number[]) => number;
}
/** Says which way this run goes. A fork is only worked out the first time that it is met. */
export type TakeFork = <T>(fork: () => Fork<T>) => T;

/** The facts known about an exchange beyond its snapshot. */
export interface Known {
  /** The adjustment to the actors' first rolls. */
  readonly adjustment?: Adjustment | undefined;
  /** The actors that take the adjustment, if not all do. */
  readonly adjusted?: readonly string[] | undefined;
  readonly answers?: readonly { readonly number: number; readonly answer: Answer }[] | undefined;
  /** Adjustments to particular rolls, in place of `adjustment`. */
  readonly planned?: readonly { readonly number: number; readonly adjustment: Adjustment }[] | undefined;
}

export type Verdict = Extract<Step, { type: "verdict" }>;

/** A roll that has been made, or what will be added when it is. */
type Given = Throw | Adjustment;

export class Branches {
  /** The number of questions in all runs so far, as a measure of the work done. */
  questionsAsked = 0;
  readonly #distributions = new Map<string, Distribution>();

  constructor(
    readonly start: () => Exchange,
    readonly actors: readonly string[],
    readonly known: Known,
  ) {}

  /** The verdict, or null where the move gives none. */
  run(take: TakeFork): Verdict | null | "bid" {
    const exchange = this.start();
    let adjustment = this.known.adjustment ?? {};
    // Prompts are numbered as `play` numbers them.
    let asked = 0;
    const nextAnswer = (): Answer | undefined => {
      const next = asked++;
      return this.known.answers?.find(({ number }) => number === next)?.answer;
    };
    const isActors = ({ by }: Roll): boolean => this.actors.includes(by);
    const givenFor = (roll: Roll): Given => {
      const planned = this.known.planned?.find(({ number }) => number === asked);
      const answer = nextAnswer();
      if (answer?.type === "roll") return answer;
      if (planned) return planned.adjustment;
      // Nobody is asked for a roll of no dice, so nothing is added to it.
      return (this.known.adjusted ?? this.actors).includes(roll.by) && roll.dice.length > 0 ? adjustment : {};
    };

    let results: unknown[] = [];
    for (let next = exchange.next(results); !next.done; next = exchange.next(results)) {
      const step = next.value;
      if (step.type === "verdict") return step;
      if (step.type !== "ask") continue;
      this.questionsAsked += step.questions.length;
      results = [];
      for (const question of step.questions) {
        if (question.type === "bid") return "bid";
        results.push(
          "rolls" in question
            ? this.#roll(question, question.rolls.map(givenFor), take)
            : this.#decide(question, nextAnswer(), take),
        );
      }
      if (step.questions.some((each) => "rolls" in each && each.rolls.some(isActors))) adjustment = {};
    }
    return null;
  }

  #decide(
    question: Extract<Question, { type: "choice" | "travel" }>,
    answer: Answer | undefined,
    take: TakeFork,
  ): unknown {
    if (question.type === "travel") return answer ?? unhindered(question);
    if (answer?.type === "choice") return answer.id;
    if (question.consent) return question.default;
    return take(() => ({
      ways: question.options.map(({ id }) => ({ value: id, chance: 1 })),
      // The chooser is taken to pick the best option for their own side.
      best: this.actors.includes(question.by) ? Math.max : Math.min,
    }));
  }

  #roll(question: DiceQuestion, given: readonly Given[], take: TakeFork): unknown {
    let standing: Standing | undefined;
    let total: number | undefined;
    const totals = (): Fork<number> => {
      const { lowest, chances } = this.#resultsOf(question.rolls[0], given[0]);
      return { ways: chances.map((chance, index) => ({ value: lowest + index, chance })) };
    };
    let graded: Degree | undefined;
    const degree = (): Degree | undefined => {
      if (question.type !== "check" || !question.grading) return undefined;
      const { grading, rolls, target } = question;
      return (graded ??= take(() => ({ ways: this.#degrees(grading, rolls[0], target, given[0]) })));
    };
    const standingNow = (): Standing => {
      const found = degree();
      if (found) return isSuccess(found) ? "win" : "lose";
      return take(() => ({ ways: this.#standings(question, given) }));
    };
    return resultOf(question, {
      settled: () => false,
      faces: () => [],
      standing: () => (standing ??= standingNow()),
      degree,
      total: () => (total ??= take(totals)),
    });
  }

  /** The dice's own result can change the degree, so it is weighed apart from all that is added to it. */
  #degrees(grading: Grading, roll: Roll, target: number, given: Given = {}): Way<Degree>[] {
    if ("faces" in given || given.total !== undefined)
      return [{ value: degreeOfThrow(grading, roll, { faces: [], ...given }, target), chance: 1 }];
    const naturals = this.#resultsOf(roll, given, true);
    const added = this.#resultsOf({ ...roll, dice: [], min: undefined, max: undefined }, given);
    const chances = new Map<Degree, number>();
    naturals.chances.forEach((chance, index) => {
      const natural = naturals.lowest + index;
      added.chances.forEach((share, more) => {
        const degree = degreeOf(grading, roll, natural + added.lowest + more - target, natural);
        chances.set(degree, (chances.get(degree) ?? 0) + chance * share);
      });
    });
    return DEGREES.map((value) => ({ value, chance: chances.get(value) ?? 0 }));
  }

  #standings(question: DiceQuestion, given: readonly Given[]): Way<Standing>[] {
    const isCheck = question.type === "check";
    const mine = this.#resultsOf(question.rolls[0], given[0], isCheck && question.natural);
    const theirs =
      question.type === "contest"
        ? this.#resultsOf(question.rolls[1], given[1])
        : certainly(isCheck ? question.target : 0);
    const [{ above, level }, below] = [compare(mine, theirs), compare(theirs, mine).above];
    const lowWins = question.type === "contest" && question.lowWins;
    return [
      { value: "win", chance: isCheck ? above + level : lowWins ? below : above },
      { value: "tie", chance: isCheck ? 0 : level },
      { value: "lose", chance: lowWins ? above : below },
    ];
  }

  #resultsOf(roll: Roll, given: Given = {}, isNatural = false): Distribution {
    if ("faces" in given || given.total !== undefined) {
      const thrown = { faces: [], ...given };
      return certainly(isNatural ? naturalOfThrow(roll, thrown) : totalOf(roll, thrown));
    }
    const bonusDice = isNatural ? "" : (given.bonusDice ?? "");
    const { dice, flat } = (bonusDice ? parseFormula(bonusDice) : null) ?? { dice: [], flat: 0 };
    const bonus = roll.extra && !isNatural ? [...roll.extra, ...dice] : dice;
    const { keep, rerollsOne, min, max, pool } = roll;
    const signedSides = bonus.map(({ sides, sign }) => sign * sides);
    const key = [
      roll.dice,
      keep,
      rerollsOne,
      min,
      max,
      pool?.successFrom,
      pool?.doubleFrom,
      signedSides,
    ].join(" ");
    const found = this.#distributions.get(key) ?? distributionOf(roll, bonus);
    this.#distributions.set(key, found);
    const added = isNatural ? 0 : modifierOf(roll) + (given.modifier ?? 0) + flat;
    return { lowest: found.lowest + added, chances: found.chances };
  }
}
