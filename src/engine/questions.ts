import * as v from "valibot";
import { Ask, Asked, OneStep } from "./ask.ts";
import type { Bid, Paid } from "./bids.ts";
import type { Roll } from "./dice.ts";
import type { Outcome } from "./outcomes.ts";
import { TextSchema, type Text } from "./text.ts";
import type { Travel } from "./travel.ts";
import type { Creature } from "./world.ts";

export const ChoiceSchema = v.object({
  type: v.literal("choice"),
  ...Asked,
  options: v.array(v.object({ id: v.string(), label: TextSchema, hint: TextSchema })),
  /** Taken where nobody is there to choose, as in a scenario. Without it, a scenario must answer. */
  default: v.optional(v.string()),
  /** Whoever rolls without being asked also takes the default without being asked. */
  routine: v.optional(v.boolean()),
});
type Choice = v.InferOutput<typeof ChoiceSchema>;
export type Option<Id extends string = string> = Choice["options"][number] & { id: Id };

/** A question about dice. It declares its test, so that odds need not branch on every total. */
export type DiceQuestion =
  | { readonly type: "roll"; readonly rolls: readonly [Roll] }
  | {
      readonly type: "check";
      readonly rolls: readonly [Roll];
      readonly target: number;
      readonly natural: boolean;
    }
  | { readonly type: "contest"; readonly rolls: readonly [Roll, Roll]; readonly lowWins: boolean };

export type Question = DiceQuestion | Choice | Bid | Travel;

/** What a move hands to whoever drives it. */
export type Step =
  | { readonly type: "ask"; readonly questions: readonly Question[] }
  | { readonly type: "verdict"; readonly success: boolean }
  | { readonly type: "say"; readonly texts: Text[] };

export type Steps<Result> = Generator<Step, Result, readonly unknown[]>;
export type Exchange = Steps<Outcome[]>;

export interface Rolled {
  /** For a tested roll, reading this before the verdict throws. So does reading `faces`. */
  readonly total: number;
  readonly faces: readonly number[];
}
export interface Checked {
  readonly passed: boolean;
  readonly roll: Rolled;
}
export type Standing = "win" | "tie" | "lose";
export interface Contested {
  /** How the first roll fared against the second. */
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

/** Settles whether the move succeeded. Odds stop here; a move that gives none cannot fail. */
export function verdict(success: boolean): OneStep<unknown> {
  return new OneStep({ type: "verdict", success });
}

/** Tells what has happened so far, in place of anything said earlier. */
export function say(...texts: Text[]): OneStep<unknown> {
  return new OneStep({ type: "say", texts });
}
