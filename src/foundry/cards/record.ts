import * as v from "valibot";
import {
  AdjustmentSchema,
  AttemptSchema,
  HoldSchema,
  MemoSchema,
  OffsetSchema,
  OutcomeSchema,
  RecordingSchema,
  ReportSchema,
  SpareRollSchema,
  TextSchema,
} from "../../engine/index.ts";
import { PlayFormatSchema } from "../core/flags.ts";
import { MODES } from "../core/versions.ts";
import { ResourceLocationSchema } from "../creatures/resources.ts";
import { SECRECIES } from "../scene/secrecy.ts";

const PointSchema = v.object({ ...OffsetSchema.entries, level: v.exactOptional(v.string()) });

const DamageSchema = v.object({
  creature: v.string(),
  amount: v.number(),
  working: v.array(TextSchema),
  lethal: v.optional(v.boolean()),
  /** The amount by type. Damage with no type at all has no parts. */
  parts: v.optional(
    v.array(
      v.object({
        amount: v.number(),
        type: v.optional(v.string()),
        properties: v.optional(v.array(v.string())),
      }),
    ),
  ),
  /** The hit points lost, where the game system's resistances or weaknesses made that differ from the amount. */
  taken: v.optional(v.number()),
  /** `begun` is recorded before the write, so that one cut short is known to be in doubt and is never retried. */
  state: v.picklist(["waiting", "begun", "doubtful", "applied", "skipped", "reported"]),
  hpBefore: v.nullable(v.number()),
  hpAfter: v.nullable(v.number()),
  /** How each of the sheet's numbers changed, so that an undo gives back this and no more. */
  shifts: v.array(v.object({ path: v.string(), change: v.number() })),
});
export type DamageEntry = v.InferOutput<typeof DamageSchema>;

/** The outcomes as they fell on the world, with what they replaced. */
const ChangesSchema = v.object({
  outcomes: v.array(OutcomeSchema),
  holdsBefore: v.array(HoldSchema),
  /** The memos that the outcomes replace or end. */
  memosBefore: v.optional(v.array(MemoSchema)),
  /** The holds that an undo puts back, in place of its tangle's. */
  holdsRestored: v.optional(v.array(HoldSchema)),
  damage: v.array(DamageSchema),
  /** The combat turn in which the changes were made. */
  turn: v.optional(v.nullable(v.string())),
  /** The numbers that an undo writes to sheets. */
  healing: v.array(v.object({ creature: v.string(), path: v.string(), value: v.number() })),
  moves: v.array(v.object({ creature: v.string(), from: PointSchema, to: PointSchema })),
  /** With a `path`, the figures are the sheet's own; without, they are the scene's tally. */
  resources: v.array(v.object({ ...ResourceLocationSchema.entries, from: v.number(), to: v.number() })),
});
export type Changes = v.InferOutput<typeof ChangesSchema>;

const ChangedRollSchema = v.object({
  way: v.picklist(["reroll", "add", "succeed"]),
  /** The name of the user who changed the roll. */
  user: v.string(),
  by: v.string(),
  label: TextSchema,
  before: v.number(),
  after: v.number(),
});
export type ChangedRoll = v.InferOutput<typeof ChangedRollSchema>;

export const CardSchema = v.object({
  format: PlayFormatSchema,
  /** Also the id of its chat message, and of the request that made it. */
  id: v.string(),
  /** Orders the cards, whatever order the messages are kept in. */
  sequence: v.number(),
  version: v.string(),
  scene: v.string(),
  ruleset: v.string(),
  mode: v.picklist(MODES),
  title: TextSchema,
  kind: v.picklist(["move", "reaction", "ruling", "turn", "undo"]),
  /** The card that this one undoes. */
  undoes: v.optional(v.string()),
  /** The combat and round that it falls in, as one string. Null outside combat. */
  round: v.nullable(v.string()),
  attempt: AttemptSchema,
  /** The whole tangle, as it looked at the start. */
  creatures: v.array(
    v.object({
      id: v.string(),
      name: v.string(),
      img: v.string(),
      at: PointSchema,
      /** In spaces. */
      size: v.optional(v.object({ width: v.number(), height: v.number() })),
      secrecy: v.picklist(SECRECIES),
      caption: v.nullable(TextSchema),
    }),
  ),
  /** The pairs, of a hold or of the two sides, that had a wall between them at the start. */
  walledOff: v.optional(v.array(v.array(v.string()))),
  /** Who clicked. Their creatures roll without being asked, and their first rolls take the adjustment. */
  starter: v.nullable(v.object({ user: v.string(), adjustment: AdjustmentSchema, askEach: v.boolean() })),
  state: v.picklist(["open", "applying", "done", "cancelled", "undone"]),
  /** Null where no move was played, as when the GM sets a hold. */
  recording: v.nullable(v.omit(RecordingSchema, ["attempt"])),
  /** Blind rolls that their owners have asked the referee to make. */
  requested: v.array(v.object({ number: v.number(), adjustment: AdjustmentSchema })),
  /** Hashes of the bids that have been made and not yet opened. */
  seals: v.array(v.object({ number: v.number(), hash: v.string() })),
  /** The requests whose answers it holds, so that one resent to a new referee is known. */
  requests: v.array(v.string()),
  report: ReportSchema,
  changes: v.nullable(ChangesSchema),
  /** Why applying the changes stopped partway. The GM can try again or give up. */
  failure: v.optional(v.union([v.string(), TextSchema])),
  /** The stage at which it left those who took part, or null for no hold. */
  stage: v.nullable(v.string()),
  notes: v.array(TextSchema),
  changedRolls: v.optional(v.array(ChangedRollSchema)),
  spareRolls: v.optional(v.array(SpareRollSchema)),
  /** Damage from before a roll was changed, which has not been given back. */
  earlierDamage: v.optional(v.array(DamageSchema)),
  /** The card's `changes` reverse the result of a roll that was changed. They are null once that is done. */
  isTakingBack: v.optional(v.boolean()),
  /** For the GM: values that a sheet lacked or gave absurdly, and what was used. */
  statWarnings: v.array(
    v.object({
      creature: v.string(),
      stat: v.string(),
      why: TextSchema,
      used: v.nullable(v.string()),
      /** Further stats that were substituted for the same reason. */
      otherStats: v.optional(v.array(v.string())),
    }),
  ),
});
export type Card = v.InferOutput<typeof CardSchema>;

export function isUnfinished({ state }: Card): boolean {
  return state === "open" || state === "applying";
}

/** Whether the referee has writes under way for the card, or was cut short in them. */
export function isBeingApplied({ state, changes }: Card): boolean {
  return state === "applying" || (changes?.damage.some((entry) => entry.state === "begun") ?? false);
}

export function awaitsReplay({ state, isTakingBack, changes }: Card): boolean {
  return state === "applying" && isTakingBack === true && changes === null;
}

export function withDamage(card: Card, change: (entry: DamageEntry) => DamageEntry): Card {
  return { ...card, changes: card.changes && { ...card.changes, damage: card.changes.damage.map(change) } };
}

export function creatureIds({ creatures }: Card): string[] {
  return creatures.map(({ id }) => id);
}

export function isSealed({ seals }: Card, number: number): boolean {
  return seals.some((seal) => seal.number === number);
}

/** Whether there are bids to open: some are awaited, and every one of them is sealed. */
export function bidsAreIn(card: Card): boolean {
  const bids = card.report.waitingFor.filter(({ prompt }) => prompt.type === "bid");
  return card.state === "open" && bids.length > 0 && bids.every(({ number }) => isSealed(card, number));
}

/** Whether the GM has yet to apply or skip some of its damage. */
export function hasDamageLeft({ state, changes }: Card): boolean {
  return (
    state === "done" &&
    (changes?.damage ?? []).some((entry) => entry.state === "waiting" || entry.state === "doubtful")
  );
}

/** Seals are kept until the last bid of their set is opened. */
export function hasOpenSeals({ state, seals, report }: Card): boolean {
  return (
    state === "open" && seals.some(({ number }) => report.waitingFor.some((open) => open.number === number))
  );
}
