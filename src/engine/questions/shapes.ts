/** The shapes of the questions that a move can ask. */
import * as v from "valibot";
import type { Outcome } from "../state/outcomes.ts";
import type { Degree, Grading } from "../values/degrees.ts";
import type { Roll } from "../values/dice.ts";
import { TextSchema, type Text } from "../values/text.ts";
import type { Bid } from "./bids.ts";

/** The members that every question has: the creature that must answer, and a label. */
export const Asked = { by: v.string(), label: TextSchema };

/** The directions of forced travel. All but the last two are as seen from the course's creature. */
const WAYS = ["away", "toward", "left", "right", "up", "down"] as const;

export const TravelSchema = v.object({
  type: v.literal("travel"),
  ...Asked,
  creatures: v.array(v.string()),
  feet: v.number(),
  /** The direction, where the rules fix it. Nobody is then asked. */
  course: v.optional(v.object({ way: v.picklist(WAYS), creature: v.string() })),
  /** The first of the creatures stops short, so as to end within so many feet of this other. */
  within: v.optional(v.object({ creature: v.string(), feet: v.number() })),
});
export type Travel = v.InferOutput<typeof TravelSchema>;

export const ChoiceSchema = v.object({
  type: v.literal("choice"),
  ...Asked,
  options: v.array(v.object({ id: v.string(), label: TextSchema, hint: TextSchema })),
  /** The option that is taken where nobody is there to choose. A scenario must answer a choice that has no default. */
  default: v.optional(v.string()),
  /** A user who rolls without being asked also takes the default without being asked. */
  routine: v.optional(v.boolean()),
  /** The choice is whether to go along with an ally's move. Only another player's creature is really asked. */
  consent: v.optional(v.boolean()),
});
export type Choice = v.InferOutput<typeof ChoiceSchema>;
export type Option<Id extends string = string> = Choice["options"][number] & { id: Id };

/** A question about dice. It declares its test, so that odds need not branch on every total. */
export type DiceQuestion =
  | { readonly type: "roll"; readonly rolls: readonly [Roll] }
  | {
      readonly type: "check";
      readonly rolls: readonly [Roll];
      readonly target: number;
      readonly natural: boolean;
      readonly grading?: Grading;
    }
  | { readonly type: "contest"; readonly rolls: readonly [Roll, Roll]; readonly lowWins: boolean };

export type Question = DiceQuestion | Choice | Bid | Travel;

/** The value that a move yields to the code that drives it. */
export type Step =
  | { readonly type: "ask"; readonly questions: readonly Question[] }
  | { readonly type: "verdict"; readonly success: boolean; readonly degree?: Degree }
  | { readonly type: "say"; readonly texts: Text[] };

export type Steps<Result> = Generator<Step, Result, readonly unknown[]>;
export type Exchange = Steps<Outcome[]>;
