import * as v from "valibot";
import { naturalOf, RollSchema, ThrowSchema, totalOf } from "./dice.ts";
import type { Checked, Contested, DiceQuestion, Rolled, Standing } from "./questions.ts";

/** A dice question once it is answered: all that a card needs to show it. */
export const DiceRecordSchema = v.object({
  rolls: v.array(v.object({ roll: RollSchema, thrown: ThrowSchema, total: v.number() })),
  /** How the first roll fared. A passed check is a win, and an untested roll has none. */
  standing: v.nullable(v.picklist(["win", "tie", "lose"])),
});
export type DiceRecord = v.InferOutput<typeof DiceRecordSchema>;

export function standingOf(lead: number, lowWins: boolean): Standing {
  if (lead === 0) return "tie";
  return lead < 0 === lowWins ? "win" : "lose";
}

export function recordDice(
  question: DiceQuestion,
  throws: DiceRecord["rolls"][number]["thrown"][],
): DiceRecord {
  const rolls = question.rolls.map((roll, index) => {
    const thrown = throws[index] ?? { faces: [] };
    return { roll, thrown, total: totalOf(roll, thrown) };
  });
  const [first, second] = rolls;
  if (!first || question.type === "roll") return { rolls, standing: null };
  if (question.type === "contest") {
    return { rolls, standing: standingOf(first.total - (second?.total ?? 0), question.lowWins) };
  }
  // A total from elsewhere shows no face, so it is taken not to be a fumble.
  const natural = first.thrown.total === undefined ? naturalOf(first.roll, first.thrown.faces) : Infinity;
  return { rolls, standing: (question.natural ? natural : first.total) >= question.target ? "win" : "lose" };
}

/** Where a dice question's results come from: real dice, or one branch of the odds. */
export interface DiceSource {
  settled(): boolean;
  standing(): Standing | null;
  total(index: number): number;
  faces(index: number): readonly number[];
}

/** What the move gets back. Nothing is worked out until it is read, so odds branch only on what matters. */
export function resultOf(question: DiceQuestion, source: DiceSource): Rolled | Checked | Contested {
  const requireVerdict = (needed: boolean): void => {
    if (needed && !source.settled()) throw new Error("A move read a roll's dice before giving its verdict.");
  };
  const rolled = (index: number): Rolled => ({
    get total() {
      requireVerdict(question.type !== "roll");
      return source.total(index);
    },
    get faces() {
      requireVerdict(true);
      return source.faces(index);
    },
  });
  if (question.type === "roll") return rolled(0);
  if (question.type === "check") {
    return {
      roll: rolled(0),
      get passed() {
        return source.standing() === "win";
      },
    };
  }
  return {
    rolls: [rolled(0), rolled(1)],
    get standing() {
      return source.standing() ?? "tie";
    },
  };
}
