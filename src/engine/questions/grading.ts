import { DEGREES, type Degree, type Grading } from "../values/degrees.ts";
import type { Roll } from "../values/dice.ts";
import { sum } from "../values/lists.ts";

/** Grades a roll by the lead of its total over the target, and then by what its own dice showed. */
export function degreeOf(
  { margin, naturalSteps }: Grading,
  { dice }: Roll,
  lead: number,
  natural: number,
): Degree {
  const byTotal = lead >= margin ? 3 : lead >= 0 ? 2 : lead > -margin ? 1 : 0;
  const step = naturalSteps ? Number(natural === sum(dice)) - Number(natural === dice.length) : 0;
  return DEGREES[Math.min(DEGREES.length - 1, byTotal + step)] ?? "criticalFailure";
}
