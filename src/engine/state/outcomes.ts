import * as v from "valibot";
import { ValuesSchema, type Values } from "../values/fields.ts";
import { sum } from "../values/lists.ts";
import { TextSchema, type Text } from "../values/text.ts";
import { GrabSchema, type Hold } from "./holds.ts";
import { MemoChangeSchema } from "./memos.ts";
import { OffsetSchema, type Offset } from "./places.ts";
import { CONDITIONS, type Condition } from "./statuses.ts";
import type { Creature } from "./world.ts";

/** A share of some damage. With neither a type nor a weapon, the share is untyped. */
const DamageShareSchema = v.object({
  amount: v.number(),
  /** Such as `bludgeoning` or `acid`. */
  type: v.optional(v.string()),
  /** The share has the type that its wielder's sheet gives this weapon. */
  weapon: v.optional(v.object({ of: v.string(), name: v.string() })),
});
export type DamageShare = v.InferOutput<typeof DamageShareSchema>;
export type DamageSource = Omit<DamageShare, "amount">;

export const BLUDGEONING: DamageSource = { type: "bludgeoning" };

export function weaponOfSheet({ id }: Creature, name: string): DamageSource {
  return { weapon: { of: id, name } };
}

export const OutcomeSchema = v.variant("type", [
  v.object({
    type: v.literal("hold"),
    /** The id of the hold to change. A new hold has none. */
    id: v.optional(v.string()),
    holder: v.string(),
    held: v.string(),
    stage: v.string(),
    data: ValuesSchema,
    /** `length`, `adopted`, `grab` and `despiteImmunityOf` each stay as they were unless they are given. */
    length: v.optional(v.number()),
    adopted: v.optional(v.string()),
    grab: v.optional(GrabSchema),
    despiteImmunityOf: v.optional(v.string()),
  }),
  MemoChangeSchema,
  v.object({ type: v.literal("end-hold"), id: v.string() }),
  v.object({
    type: v.literal("damage"),
    creature: v.string(),
    amount: v.number(),
    working: v.array(TextSchema),
    /** The amount by type, for resistances. */
    shares: v.optional(v.array(DamageShareSchema)),
    /** The damage came off a resource, which is an outcome of its own, and not off hit points. */
    spared: v.optional(v.boolean()),
    /** The damage is lethal, in a game that tells wounds from bruises. */
    lethal: v.optional(v.boolean()),
  }),
  v.object({
    type: v.literal("move"),
    creatures: v.array(v.string()),
    feet: v.number(),
    offset: OffsetSchema,
  }),
  v.object({
    type: v.literal("condition"),
    creature: v.string(),
    condition: v.picklist(CONDITIONS),
    on: v.boolean(),
  }),
  v.object({ type: v.literal("resource"), creature: v.string(), stat: v.string(), change: v.number() }),
]);
export type Outcome = v.InferOutput<typeof OutcomeSchema>;

/** Makes a hold, or changes the one whose id is given. */
export function setHold(
  hold: Pick<Hold, "holder" | "held"> & Partial<Pick<Hold, "id" | "length" | "adopted" | "grab">>,
  stage: string,
  data: Values = {},
): Outcome {
  const { id, holder, held, length, adopted, grab } = hold;
  return { type: "hold", id, holder, held, stage, data, length, adopted, grab };
}

/** `setHold`, narrowed to one ruleset's data. */
export type HoldWriter<Data extends Values> = (
  hold: Parameters<typeof setHold>[0],
  stage: string,
  data?: Data,
) => Outcome;

export function endHold({ id }: Hold): Outcome {
  return { type: "end-hold", id };
}

/** `working` explains the amount, a line a source. */
export function damage(
  { id }: Creature,
  amount: number,
  working: Text[] = [],
  source?: DamageSource,
): Outcome {
  if (!source) return { type: "damage", creature: id, amount, working };
  return { type: "damage", creature: id, amount, working, shares: [{ amount, ...source }] };
}

/** One blow of several types. */
export function mixedDamage({ id }: Creature, shares: DamageShare[], working: Text[] = []): Outcome {
  return { type: "damage", creature: id, amount: sum(shares.map(({ amount }) => amount)), working, shares };
}

export function lethalDamage({ id }: Creature, amount: number, working: Text[] = []): Outcome {
  return { type: "damage", creature: id, amount, working, lethal: true };
}

/** Reports damage that a resource has paid for. */
export function absorbedDamage({ id }: Creature, amount: number): Outcome {
  return { type: "damage", creature: id, amount, working: [], spared: true };
}

export function moveBy(creatures: string[], { feet, offset }: { feet: number; offset: Offset }): Outcome[] {
  return feet > 0 ? [{ type: "move", creatures, feet, offset }] : [];
}

export function setCondition({ id }: Creature, condition: Condition, on = true): Outcome {
  return { type: "condition", creature: id, condition, on };
}

/** Spends or restores a numeric stat that carries over between exchanges. */
export function changeResource({ id }: Creature, stat: string, change: number): Outcome {
  return { type: "resource", creature: id, stat, change };
}

/** Returns the holds that the outcomes end. */
export function holdsEndedBy(holds: readonly Hold[], outcomes: readonly Outcome[]): Hold[] {
  return holds.filter(({ id }) => outcomes.some((each) => each.type === "end-hold" && each.id === id));
}
