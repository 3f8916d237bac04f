import type { Creature } from "../state/world.ts";
import { isSuccess, type Degree, type Grading } from "../values/degrees.ts";
import type { Roll } from "../values/dice.ts";
import type { Text } from "../values/text.ts";
import { Ask, OneStep } from "./ask.ts";
import type { Bid, Paid } from "./bids.ts";
import type { Choice, Option } from "./shapes.ts";

export interface Rolled {
  /** Reading a tested roll's `total` or `faces` before the verdict throws. */
  readonly total: number;
  readonly faces: readonly number[];
}
export interface Checked {
  readonly passed: boolean;
  readonly roll: Rolled;
}
export interface Graded extends Checked {
  readonly degree: Degree;
}
export type Standing = "win" | "tie" | "lose";
export interface Contested {
  /** The first roll's result against the second. */
  readonly standing: Standing;
  readonly rolls: readonly [Rolled, Rolled];
}

export function roll(dice: Roll): Ask<Rolled> {
  return new Ask({ type: "roll", rolls: [dice] });
}

/** Passes on meeting the target; with `natural`, on the dice alone meeting it. */
export function check(dice: Roll, target: number, { natural = false } = {}): Ask<Checked> {
  return new Ask({ type: "check", rolls: [dice], target, natural });
}

/** A check with four degrees of success. */
export function gradedCheck(
  dice: Roll,
  target: number,
  { margin = 10, naturalSteps = true }: Partial<Grading> = {},
): Ask<Graded> {
  return new Ask({ type: "check", rolls: [dice], target, natural: false, grading: { margin, naturalSteps } });
}

export function contest(first: Roll, second: Roll, { lowWins = false } = {}): Ask<Contested> {
  return new Ask({ type: "contest", rolls: [first, second], lowWins });
}

export function choose<Id extends string>(
  by: Creature,
  label: Text,
  options: Option<Id>[],
  usual?: Id,
  { routine = false } = {},
): Ask<Id> {
  const choice: Choice = { type: "choice", by: by.id, label, options };
  if (usual !== undefined) choice.default = usual;
  if (routine) choice.routine = true;
  return new Ask(choice);
}

/** A sealed bid. Those asked together are shown together. */
export function bid(terms: Omit<Bid, "type">): Ask<Paid> {
  return new Ask({ type: "bid", ...terms });
}

/** Settles whether the move succeeded. Odds stop here; a move that gives none cannot fail. A degree gives odds of all four. */
export function verdict(result: boolean | Degree): OneStep<unknown> {
  return new OneStep(
    typeof result === "string"
      ? { type: "verdict", success: isSuccess(result), degree: result }
      : { type: "verdict", success: result },
  );
}

/** Tells what has happened so far, in place of anything said earlier. */
export function say(...texts: Text[]): OneStep<unknown> {
  return new OneStep({ type: "say", texts });
}
