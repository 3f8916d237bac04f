import * as v from "valibot";
import { ValuesSchema, type Values } from "./fields.ts";
import { HoldSchema, type Hold } from "./holds.ts";
import { MemoSchema, type Memo } from "./memos.ts";
import { PlaceSchema, type Place } from "./places.ts";
import { CONDITIONS, type Condition } from "./statuses.ts";

/** All that the rules may know, as plain JSON. */
export const SnapshotSchema = v.object({
  creatures: v.array(
    v.object({
      id: v.string(),
      stats: ValuesSchema,
      conditions: v.array(v.picklist(CONDITIONS)),
      place: v.optional(PlaceSchema),
    }),
  ),
  holds: v.array(HoldSchema),
  memos: v.optional(v.array(MemoSchema)),
  /** False where no combat is running for these creatures. Absent where nobody could tell, as in a scenario. */
  inCombat: v.optional(v.boolean()),
  options: ValuesSchema,
  /** The moves made so far this round. Empty where nothing counts the rounds. */
  thisRound: v.optional(v.array(v.object({ move: v.string(), by: v.array(v.string()) }))),
});
export type Snapshot = v.InferOutput<typeof SnapshotSchema>;

export const AttemptSchema = v.object({
  move: v.string(),
  by: v.array(v.string()),
  on: v.array(v.string()),
  with: ValuesSchema,
});
/** Who tries which move on whom, and with which switches. */
export type Attempt = v.InferOutput<typeof AttemptSchema>;

export interface Creature<Stats extends Values = Values> {
  readonly id: string;
  readonly stats: Readonly<Stats>;
  readonly conditions: readonly Condition[];
  /** Only on a map, and only for a ruleset that `readsMap`. */
  readonly place?: Place | undefined;
}

/** A snapshot as a ruleset reads it. */
export interface World<Stats extends Values = Values, Options extends Values = Values> {
  readonly holds: readonly Hold[];
  readonly memos: readonly Memo[];
  readonly inCombat: boolean;
  readonly options: Readonly<Options>;
  readonly creature: (id: string) => Creature<Stats>;
}

export interface Context<Stats extends Values = Values, Options extends Values = Values> extends World<
  Stats,
  Options
> {
  readonly by: readonly Creature<Stats>[];
  readonly on: readonly Creature<Stats>[];
  readonly with: Readonly<Values>;
  readonly thisRound: NonNullable<Snapshot["thisRound"]>;
}

export function worldOf({ creatures, holds, memos = [], inCombat = true, options }: Snapshot): World {
  const byId = new Map(creatures.map((creature) => [creature.id, creature]));
  const creature = (id: string): Creature => {
    const found = byId.get(id);
    if (!found) throw new Error(`unknown creature "${id}"`);
    return found;
  };
  return { holds, memos, inCombat, options, creature };
}

export function contextOf(snapshot: Snapshot, attempt: Attempt): Context {
  const world = worldOf(snapshot);
  return {
    ...world,
    by: attempt.by.map(world.creature),
    on: attempt.on.map(world.creature),
    with: attempt.with,
    thisRound: snapshot.thisRound ?? [],
  };
}

/** Out of the fight. A creature with no hit points to track is never put out by damage. */
export function isDown({ stats, conditions }: Creature): boolean {
  return (
    (typeof stats.hp === "number" && stats.hp <= 0) ||
    conditions.includes("dead") ||
    conditions.includes("unconscious")
  );
}
