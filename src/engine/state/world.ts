import * as v from "valibot";
import { ValuesSchema, type Values } from "../values/fields.ts";
import { HoldSchema, isMonsterHold, type Hold } from "./holds.ts";
import { MemoSchema, type Memo } from "./memos.ts";
import { PlaceSchema, type Place } from "./places.ts";
import { isBonds, isEscort, type Captivity } from "./prisoners.ts";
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
  /** A combat is running for these creatures. The flag is absent where nobody could tell, as in a scenario. */
  inCombat: v.optional(v.boolean()),
  /** The creatures whose turn it is, which need not be among `creatures`. Absent where nobody could tell. */
  acting: v.optional(v.array(v.string())),
  options: ValuesSchema,
  /** The moves made so far this round. Empty where nothing counts the rounds. Older recordings have no `on`. */
  thisRound: v.optional(
    v.array(v.object({ move: v.string(), by: v.array(v.string()), on: v.optional(v.array(v.string())) })),
  ),
});
export type Snapshot = v.InferOutput<typeof SnapshotSchema>;

export const AttemptSchema = v.object({
  move: v.string(),
  by: v.array(v.string()),
  on: v.array(v.string()),
  with: ValuesSchema,
  /** For a Help: which of the friend's foes the helpers take on. */
  against: v.optional(v.string()),
});
/** A move, with its actors, its targets and its switches. */
export type Attempt = v.InferOutput<typeof AttemptSchema>;

export interface Creature<Stats extends Values = Values> {
  readonly id: string;
  readonly stats: Readonly<Stats>;
  readonly conditions: readonly Condition[];
  /** A creature has a place only on a map, and only under a ruleset that `readsMap`. */
  readonly place?: Place | undefined;
}

/** A snapshot as a ruleset reads it. */
export interface World<Stats extends Values = Values, Options extends Values = Values> {
  readonly holds: readonly Hold[];
  readonly memos: readonly Memo[];
  /** Bonds and escorts, which are not among `memos` and `holds`. Absent where there are none. */
  readonly captivity?: Captivity | undefined;
  /** Holds by which a monster has swallowed or attached, which are not among `holds`. Absent where there are none. */
  readonly monsterHolds?: readonly Hold[] | undefined;
  readonly inCombat: boolean;
  /** The ids of the creatures whose turn it is. Absent where nobody could tell. */
  readonly acting?: readonly string[] | undefined;
  readonly options: Readonly<Options>;
  readonly creature: (id: string) => Creature<Stats>;
}

export interface Context<
  Stats extends Values = Values,
  Options extends Values = Values,
  Switches extends Values = Values,
> extends World<Stats, Options> {
  readonly by: readonly Creature<Stats>[];
  readonly on: readonly Creature<Stats>[];
  readonly with: Readonly<Switches>;
  readonly against?: Attempt["against"];
  readonly thisRound: NonNullable<Snapshot["thisRound"]>;
}

/** Among fewer creatures than this, a search is quicker than making an index. */
const CROWD = 16;
const indexes = new WeakMap<Snapshot["creatures"], Map<string, Creature>>();

function indexOf(creatures: Snapshot["creatures"]): Map<string, Creature> {
  const index = indexes.get(creatures) ?? new Map(creatures.map((creature) => [creature.id, creature]));
  indexes.set(creatures, index);
  return index;
}

function finderIn({ creatures }: Snapshot): World["creature"] {
  const index = creatures.length < CROWD ? undefined : indexOf(creatures);
  return (id) => {
    const found = index?.get(id);
    if (found) return found;
    for (const creature of creatures) if (creature.id === id) return creature;
    throw new Error(`unknown creature "${id}"`);
  };
}

export function worldOf(snapshot: Snapshot): World {
  const { memos = [], inCombat = true, acting, options } = snapshot;
  const monsterHolds = snapshot.holds.some(isMonsterHold) ? snapshot.holds.filter(isMonsterHold) : undefined;
  const holds = monsterHolds ? snapshot.holds.filter((hold) => !isMonsterHold(hold)) : snapshot.holds;
  const world = {
    holds,
    memos,
    monsterHolds,
    captivity: undefined,
    inCombat,
    acting,
    options,
    creature: finderIn(snapshot),
  };
  if (!holds.some(isEscort) && !memos.some(isBonds)) return world;
  return {
    ...world,
    holds: holds.filter((hold) => !isEscort(hold)),
    memos: memos.filter((memo) => !isBonds(memo)),
    captivity: { bonds: memos.filter(isBonds), escorts: holds.filter(isEscort) },
  };
}

export function contextOf(snapshot: Snapshot, attempt: Attempt, switches = attempt.with): Context {
  // Spreading the world into this would be several times slower, and it is made for every move and refusal.
  const { holds, memos, monsterHolds, captivity, inCombat, acting, options, creature } = worldOf(snapshot);
  const by = attempt.by.map(creature);
  const on = attempt.on.map(creature);
  return {
    holds,
    memos,
    monsterHolds,
    captivity,
    inCombat,
    acting,
    options,
    creature,
    by,
    on,
    with: switches,
    against: attempt.against,
    thisRound: snapshot.thisRound ?? [],
  };
}

/** Returns whether a creature is out of the fight. One with no hit points to track is never put out by damage. */
export function isDown({ stats, conditions }: Creature): boolean {
  return (
    (typeof stats.hp === "number" && stats.hp <= 0) ||
    conditions.includes("dead") ||
    conditions.includes("unconscious")
  );
}
