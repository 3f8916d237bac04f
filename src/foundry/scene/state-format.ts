/** The shape of a scene's stored state. Each entry is read alone, so that one that is misshapen spoils no other. */
import * as v from "valibot";
import {
  ClockSchema,
  GAME_EVENTS,
  HoldSchema,
  isRecord,
  MemoSchema,
  type Hold,
  type Memo,
} from "../../engine/index.ts";
import { PlayFormatSchema } from "../core/flags.ts";

const Keyed = v.custom<Record<string, unknown>>(isRecord);
const Listed = v.array(v.unknown());

export const StoredStateSchema = v.object({
  format: PlayFormatSchema,
  /** A duplicated scene copies its flags, and this shows that they are not its own. */
  scene: v.string(),
  holds: Keyed,
  memos: v.optional(Listed, []),
  resources: Keyed,
  clocks: Keyed,
  events: Listed,
});
export type Entries = Omit<v.InferOutput<typeof StoredStateSchema>, "format" | "scene">;

const TwoSidedHoldSchema = v.pipe(
  HoldSchema,
  v.check(({ holder, held }) => holder !== held),
);
const TallySchema = v.record(v.string(), v.number());
const SceneClockSchema = v.object({
  ...ClockSchema.entries,
  /** The click that last moved the clock, if any did. */
  request: v.optional(v.string()),
  /** The creatures whose turn began while an exchange was open, and who are handed their moves when it ends. */
  unprompted: v.optional(v.array(v.string())),
});
const EventSchema = v.object({ id: v.string(), event: v.picklist(GAME_EVENTS), by: v.array(v.string()) });

export interface SceneState {
  readonly holds: Hold[];
  readonly memos: Memo[];
  /** By token id and stat: how far the stat stands from the sheet's value. */
  readonly resources: Record<string, v.InferOutput<typeof TallySchema>>;
  /** By combat id. Kept only while the scene has holds or memos. */
  readonly clocks: Record<string, v.InferOutput<typeof SceneClockSchema>>;
  /** Events that the rules have yet to react to, oldest first. */
  readonly events: v.InferOutput<typeof EventSchema>[];
}

export interface SortedState {
  readonly state: SceneState;
  /** The entries that cannot be read, as they are stored. */
  readonly misshapen: Entries;
}

function sortKeyed<T>(
  schema: v.GenericSchema<T>,
  entries: object,
): [Record<string, T>, Record<string, unknown>] {
  const [readable, misshapen]: [Record<string, T>, Record<string, unknown>] = [{}, {}];
  for (const [key, raw] of Object.entries(entries)) {
    const parsed = v.safeParse(schema, raw);
    if (parsed.success) readable[key] = parsed.output;
    else misshapen[key] = raw;
  }
  return [readable, misshapen];
}

export function sortEntries(stored: Entries): SortedState {
  const [holds, badHolds] = sortKeyed(TwoSidedHoldSchema, stored.holds);
  const [memos, badMemos] = sortKeyed(MemoSchema, stored.memos);
  const [resources, badResources] = sortKeyed(TallySchema, stored.resources);
  const [clocks, badClocks] = sortKeyed(SceneClockSchema, stored.clocks);
  const [events, badEvents] = sortKeyed(EventSchema, stored.events);
  const list = Object.values;
  return {
    state: { holds: list(holds), memos: list(memos), resources, clocks, events: list(events) },
    misshapen: {
      holds: badHolds,
      memos: list(badMemos),
      resources: badResources,
      clocks: badClocks,
      events: list(badEvents),
    },
  };
}

export function mergeEntries({ state, misshapen }: SortedState): Entries {
  return {
    holds: { ...misshapen.holds, ...Object.fromEntries(state.holds.map((hold) => [hold.id, hold])) },
    memos: [...misshapen.memos, ...state.memos],
    resources: { ...misshapen.resources, ...state.resources },
    clocks: { ...misshapen.clocks, ...state.clocks },
    events: [...misshapen.events, ...state.events],
  };
}

export const NOTHING_STORED = sortEntries({ holds: {}, memos: [], resources: {}, clocks: {}, events: [] });
