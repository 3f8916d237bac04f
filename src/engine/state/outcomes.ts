import * as v from "valibot";
import { ValuesSchema, type Values } from "../values/fields.ts";
import { TextSchema, type Text } from "../values/text.ts";
import { GrabSchema, type Hold } from "./holds.ts";
import { MemoChangeSchema, memosAfter } from "./memos.ts";
import { OffsetSchema, type Offset } from "./places.ts";
import { CONDITIONS, type Condition } from "./statuses.ts";
import type { Creature, Snapshot } from "./world.ts";

export const OutcomeSchema = v.variant("type", [
  v.object({
    type: v.literal("hold"),
    /** Absent for a new hold. */
    id: v.optional(v.string()),
    holder: v.string(),
    held: v.string(),
    stage: v.string(),
    data: ValuesSchema,
    /** Each of these stays as it was unless it is given. */
    length: v.optional(v.number()),
    adopted: v.optional(v.string()),
    grab: v.optional(GrabSchema),
  }),
  MemoChangeSchema,
  v.object({ type: v.literal("end-hold"), id: v.string() }),
  v.object({
    type: v.literal("damage"),
    creature: v.string(),
    amount: v.number(),
    working: v.array(TextSchema),
    /** It came off a resource, which is an outcome of its own, and not off hit points. */
    spared: v.optional(v.boolean()),
    /** For a game that tells wounds from bruises. */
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
type HoldChange = Extract<Outcome, { type: "hold" }>;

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
export function damage({ id }: Creature, amount: number, working: Text[] = []): Outcome {
  return { type: "damage", creature: id, amount, working };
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

/** Where outcomes came from. New holds take their ids from it, so applying them twice adds nothing. */
export interface Origin {
  readonly ruleset: string;
  readonly exchange: string;
}

function holdAfter(id: string, before: Hold | undefined, outcome: HoldChange, ruleset: string): Hold {
  const { holder, held, stage, data } = outcome;
  const { length = before?.length, adopted = before?.adopted, grab = before?.grab } = outcome;
  // A grab is its maker's own, so it does not pass to whoever turns the hold round.
  const keepsGrab = grab && (!before || before.holder === holder);
  const hold: Hold = { id, holder, held, ruleset, stage, data };
  if (length) hold.length = length;
  if (adopted) hold.adopted = adopted;
  if (keepsGrab) hold.grab = grab;
  return hold;
}

export function holdsAfter(holds: readonly Hold[], outcomes: readonly Outcome[], origin: Origin): Hold[] {
  let after = holds.slice();
  outcomes.forEach((outcome, index) => {
    if (outcome.type === "end-hold") after = after.filter(({ id }) => id !== outcome.id);
    if (outcome.type !== "hold") return;
    const id = outcome.id ?? `${origin.exchange}n${index}`;
    const found = after.findIndex((hold) => hold.id === id);
    const place = found < 0 ? after.length : found;
    after[place] = holdAfter(id, after[place], outcome, origin.ruleset);
  });
  return after;
}

type StoredCreature = Snapshot["creatures"][number];

function changeStat(creature: StoredCreature, stat: string, change: number): StoredCreature {
  const value = creature.stats[stat];
  if (typeof value !== "number") return creature;
  const after = { ...creature };
  after.stats = { ...creature.stats };
  after.stats[stat] = value + change;
  return after;
}

function creatureAfter(
  creature: StoredCreature,
  outcome: Extract<Outcome, { creature: string }>,
): StoredCreature {
  if (outcome.type === "damage")
    return outcome.spared ? creature : changeStat(creature, "hp", -outcome.amount);
  if (outcome.type === "resource") return changeStat(creature, outcome.stat, outcome.change);
  const others = creature.conditions.filter((condition) => condition !== outcome.condition);
  return { ...creature, conditions: outcome.on ? [...others, outcome.condition] : others };
}

/** The world after an exchange, where there are no sheets to write to. */
export function snapshotAfter(snapshot: Snapshot, outcomes: readonly Outcome[], origin: Origin): Snapshot {
  const { inCombat, options, thisRound } = snapshot;
  let { creatures, holds, memos = [] } = snapshot;
  let [changesHolds, changesMemos] = [false, false];
  for (const outcome of outcomes) {
    if (outcome.type === "hold" || outcome.type === "end-hold") changesHolds = true;
    else if (outcome.type === "memo") changesMemos = true;
    else if (outcome.type !== "move")
      creatures = creatures.map((each) =>
        each.id === outcome.creature ? creatureAfter(each, outcome) : each,
      );
  }
  if (changesHolds) holds = holdsAfter(holds, outcomes, origin);
  if (changesMemos) memos = memosAfter(memos, outcomes, origin.ruleset);
  return { creatures, holds, memos, inCombat, options, thisRound };
}

/** Those of `holds` that the outcomes end. */
export function holdsEndedBy(holds: readonly Hold[], outcomes: readonly Outcome[]): Hold[] {
  return holds.filter(({ id }) => outcomes.some((each) => each.type === "end-hold" && each.id === id));
}
