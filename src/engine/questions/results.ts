import * as v from "valibot";
import { DEGREES, isSuccess, type Degree, type Grading } from "../values/degrees.ts";
import { naturalOf, RollSchema, ThrowSchema, totalOf, type Roll, type Throw } from "../values/dice.ts";
import { degreeOf } from "./grading.ts";
import type { Checked, Contested, Graded, Rolled, Standing } from "./questions.ts";
import type { DiceQuestion } from "./shapes.ts";

/** A dice question once it is answered: all that a card needs to show it. */
export const DiceRecordSchema = v.object({
  rolls: v.array(v.object({ roll: RollSchema, thrown: ThrowSchema, total: v.number() })),
  /** The first roll's result. A passed check is a win, and an untested roll has no result. */
  standing: v.nullable(v.picklist(["win", "tie", "lose"])),
  degree: v.optional(v.picklist(DEGREES)),
});
export type DiceRecord = v.InferOutput<typeof DiceRecordSchema>;

function standingOf(lead: number, lowWins: boolean): Standing {
  if (lead === 0) return "tie";
  return lead < 0 === lowWins ? "win" : "lose";
}

/** A total that was typed in shows no face, so it is taken not to be a fumble. */
export function naturalOfThrow(roll: Roll, { faces, total, system }: Throw): number {
  return total === undefined ? naturalOf(roll, faces) : (system?.natural ?? Infinity);
}

export function degreeOfThrow(grading: Grading, roll: Roll, thrown: Throw, target: number): Degree {
  const [total, graded] = [totalOf(roll, thrown), thrown.system?.graded];
  return graded?.total === total
    ? graded.degree
    : degreeOf(grading, roll, total - target, naturalOfThrow(roll, thrown));
}

export function recordDice(question: DiceQuestion, throws: readonly Throw[]): DiceRecord {
  const rolls = question.rolls.map((roll, index) => {
    const thrown = throws[index] ?? { faces: [] };
    return { roll, thrown, total: totalOf(roll, thrown) };
  });
  const [first, second] = rolls;
  if (!first || question.type === "roll") return { rolls, standing: null };
  if (question.type === "contest") {
    return { rolls, standing: standingOf(first.total - (second?.total ?? 0), question.lowWins) };
  }
  if (question.grading) {
    const degree = degreeOfThrow(question.grading, first.roll, first.thrown, question.target);
    return { rolls, standing: isSuccess(degree) ? "win" : "lose", degree };
  }
  const result = question.natural ? naturalOfThrow(first.roll, first.thrown) : first.total;
  return { rolls, standing: result >= question.target ? "win" : "lose" };
}

/** The source of a dice question's results: real dice, or one branch of the odds. */
export interface DiceSource {
  settled(): boolean;
  standing(): Standing | null;
  degree(): Degree | undefined;
  total(index: number): number;
  faces(index: number): readonly number[];
}

// The lazy results are classes, because an object literal with getters takes many times as long to make.
class LazyRoll implements Rolled {
  constructor(
    private readonly source: DiceSource,
    private readonly index: number,
    private readonly isTested: boolean,
  ) {}

  get total(): number {
    if (this.isTested) this.requireVerdict();
    return this.source.total(this.index);
  }

  get faces(): readonly number[] {
    this.requireVerdict();
    return this.source.faces(this.index);
  }

  private requireVerdict(): void {
    if (!this.source.settled()) throw new Error("A move read a roll's dice before giving its verdict.");
  }
}

class LazyCheck implements Graded {
  readonly roll: Rolled;

  constructor(private readonly source: DiceSource) {
    this.roll = new LazyRoll(source, 0, true);
  }

  get passed(): boolean {
    return this.source.standing() === "win";
  }

  get degree(): Degree {
    return this.source.degree() ?? (this.passed ? "success" : "failure");
  }
}

class LazyContest implements Contested {
  readonly rolls: readonly [Rolled, Rolled];

  constructor(private readonly source: DiceSource) {
    this.rolls = [new LazyRoll(source, 0, true), new LazyRoll(source, 1, true)];
  }

  get standing(): Standing {
    return this.source.standing() ?? "tie";
  }
}

/**
 * Returns the result that the move receives. Nothing is worked out until it is read, so odds branch only on what
 * matters.
 */
export function resultOf({ type }: DiceQuestion, source: DiceSource): Rolled | Checked | Contested {
  if (type === "roll") return new LazyRoll(source, 0, false);
  return type === "check" ? new LazyCheck(source) : new LazyContest(source);
}

/** Dice that have been rolled. `settled` tells whether the verdict has been given. */
export function sourceOfRecord({ rolls, standing, degree }: DiceRecord, settled: () => boolean): DiceSource {
  return {
    settled,
    standing: () => standing,
    degree: () => degree,
    total: (index) => rolls[index]?.total ?? 0,
    faces: (index) => rolls[index]?.thrown.faces ?? [],
  };
}

export function resultOfRecord(
  question: DiceQuestion,
  record: DiceRecord,
  settled: () => boolean,
): Rolled | Checked | Contested {
  return resultOf(question, sourceOfRecord(record, settled));
}
