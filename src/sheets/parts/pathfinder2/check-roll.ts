import { DEGREES, type Degree } from "../../../engine/index.ts";
import { at, listAt, numberAt, textAt } from "../../reading.ts";
import type { MadeRoll } from "../../system-part.ts";

/** A roll with no die, as with Assurance, is neither a natural 1 nor a natural 20. */
const NO_DIE = 10;

export function degreeIn(context: unknown): Degree | undefined {
  return DEGREES.find((degree) => degree === at(context, "outcome"));
}

/** Whether a feat or an effect may have changed the degree of success. */
export function hasDegreeAdjustments(context: unknown): boolean {
  return Object.keys(at(context, "dosAdjustments") ?? {}).length > 0;
}

/** A check is one die term and one number. Fortune and misfortune make the term two dice. */
export function madeRollOf(roll: unknown): MadeRoll | null {
  const total = numberAt(roll, "total");
  if (total === null) return null;
  const formula = textAt(roll, "formula");
  const keep = formula.includes("d20kh") ? "higher" : formula.includes("d20kl") ? "lower" : undefined;
  return {
    total,
    formula,
    natural: numberAt(roll, "dice.0.total") ?? NO_DIE,
    faces: listAt(roll, "dice.0.results").map((each) => numberAt(each, "result") ?? 0),
    keep,
    bonus: [],
    shown: roll,
  };
}
