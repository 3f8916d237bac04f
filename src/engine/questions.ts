import * as v from "valibot";
import type { Bid, Paid } from "./bids.ts";
import type { Roll } from "./dice.ts";
import type { Offset, Outcome } from "./outcomes.ts";
import { text, TextSchema, type Text } from "./text.ts";
import type { Creature } from "./world.ts";

const Asked = { by: v.string(), label: TextSchema };

export const ChoiceSchema = v.object({
  type: v.literal("choice"),
  ...Asked,
  options: v.array(v.object({ id: v.string(), label: TextSchema, hint: TextSchema })),
  /** Taken where nobody is there to choose, as in a scenario. Without it, a scenario must answer. */
  default: v.optional(v.string()),
});
export const TravelSchema = v.object({
  type: v.literal("travel"),
  ...Asked,
  creatures: v.array(v.string()),
  feet: v.number(),
  /** Where the rules fix the way, nobody is asked. */
  course: v.optional(v.object({ way: v.picklist(["away", "toward"]), creature: v.string() })),
});
type Travel = v.InferOutput<typeof TravelSchema>;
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
export interface Travelled {
  readonly feet: number;
  /** Something stopped it short. */
  readonly blocked: boolean;
  readonly offset: Offset;
}

/** One question. `yield*` it to ask it alone, or make several with `askEach`. */
export class Ask<Result> {
  constructor(readonly question: Question) {}

  *[Symbol.iterator](): Steps<Result> {
    const [result] = yield { type: "ask", questions: [this.question] };
    return result as Result;
  }
}

type ResultOf<A> = A extends Ask<infer Result> ? Result : never;

/** Asks a question about each subject, all at once, so that nobody waits for anybody else. */
export function* askEach<Subject, A extends Ask<unknown>>(
  subjects: readonly Subject[],
  ask: (subject: Subject) => A,
): Steps<[Subject, ResultOf<A>][]> {
  const results = yield { type: "ask", questions: subjects.map((subject) => ask(subject).question) };
  return subjects.map((subject, index) => [subject, results[index] as ResultOf<A>]);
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
): Ask<Id> {
  return new Ask({
    type: "choice",
    by: by.id,
    label,
    options,
    ...(usual === undefined ? {} : { default: usual }),
  });
}

/** A sealed bid. Those asked together are shown together. */
export function bid(terms: Omit<Bid, "type">): Ask<Paid> {
  return new Ask({ type: "bid", ...terms });
}

/** `by` picks the way, and may stop short. The map decides how far the creatures get. */
export function travel(by: Creature, label: Text, creatures: string[], feet: number): Ask<Travelled> {
  return new Ask({ type: "travel", by: by.id, label, creatures, feet });
}

/** Moves the creatures straight away from `from`, as far as the map lets them go. */
export function push(from: Creature, creatures: string[], feet: number): Ask<Travelled> {
  return forced({ way: "away", creature: from.id }, creatures, feet);
}

/** Draws the creatures toward `to`, until they are beside it. */
export function pull(to: Creature, creatures: string[], feet: number): Ask<Travelled> {
  return forced({ way: "toward", creature: to.id }, creatures, feet);
}

function forced(course: Travel["course"] & object, creatures: string[], feet: number): Ask<Travelled> {
  return new Ask({
    type: "travel",
    by: course.creature,
    label: text("card.distance"),
    creatures,
    feet,
    course,
  });
}

/** Settles whether the move succeeded. Odds stop here; a move that gives none cannot fail. */
export function* verdict(success: boolean): Steps<void> {
  yield { type: "verdict", success };
}

/** Tells what has happened so far, in place of anything said earlier. */
export function* say(...texts: Text[]): Steps<void> {
  yield { type: "say", texts };
}
