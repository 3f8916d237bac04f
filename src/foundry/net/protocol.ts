import * as v from "valibot";
import {
  AddedDieSchema,
  AdjustmentSchema,
  MAX_SIDE,
  SpareRollSchema,
  TenderSchema,
  ThrowSchema,
  ValuesSchema,
} from "../../engine/index.ts";
import { MODES } from "../core/versions.ts";
import { DIRECTIONS } from "../map/directions.ts";
import { HoldTermsSchema } from "../scene/hold-terms.ts";
import { Id } from "./channel.ts";

export const MAX_REQUEST_LENGTH = 50_000;

const Name = v.pipe(v.string(), v.maxLength(100));
// Well over what a side may have, so that the engine gets to explain that limit.
const Ids = v.pipe(v.array(Id), v.maxLength(10 * MAX_SIDE));

const ReplySchema = v.variant("type", [
  v.object({ type: v.literal("roll"), ...ThrowSchema.entries }),
  v.object({ type: v.literal("blind-roll"), adjustment: AdjustmentSchema }),
  v.object({ type: v.literal("seal"), hash: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)) }),
  v.object({ type: v.literal("bid"), ...TenderSchema.entries, salt: Name }),
  v.object({ type: v.literal("choice"), id: Name }),
  v.object({
    type: v.literal("heading"),
    direction: v.picklist(DIRECTIONS),
    feet: v.pipe(v.number(), v.minValue(0)),
  }),
]);
/** A person's response to a prompt. The referee turns it into the engine's answer. */
export type Reply = v.InferOutput<typeof ReplySchema>;

export const RequestSchema = v.variant("type", [
  v.object({
    type: v.literal("start"),
    scene: Id,
    attempt: v.object({ move: Name, by: Ids, on: Ids, with: ValuesSchema, against: v.optional(Id) }),
    mode: v.picklist(MODES),
    adjustment: AdjustmentSchema,
    askEach: v.boolean(),
    /** The actor's latest card as the sender saw it, which shows up a stale or repeated click. */
    after: v.nullable(Id),
    override: v.boolean(),
    /** The first rolls, where the sender has made them without waiting to be asked. */
    rolled: v.optional(v.array(SpareRollSchema)),
  }),
  v.object({
    type: v.literal("answer"),
    card: Id,
    replies: v.pipe(v.array(v.object({ number: v.number(), reply: ReplySchema })), v.nonEmpty()),
  }),
  v.object({ type: v.literal("adopt"), scene: Id, holder: Id, held: Id, mode: v.picklist(MODES) }),
  v.object({
    type: v.literal("change-roll"),
    card: Id,
    number: v.number(),
    /** How many of the card's rolls had been changed as the sender saw it, which shows up a stale click. */
    changesSeen: v.number(),
    change: v.variant("way", [
      v.object({ way: v.literal("reroll"), thrown: ThrowSchema }),
      v.object({ way: v.literal("add"), die: AddedDieSchema }),
      v.object({ way: v.literal("succeed") }),
    ]),
  }),
  v.object({ type: v.literal("cancel"), card: Id }),
  v.object({ type: v.literal("rebid"), card: Id }),
  v.object({ type: v.literal("undo"), card: Id }),
  /** Outside combat. A creature's turn begins, or with null the round ends. */
  v.object({ type: v.literal("pass-time"), card: Id, turnOf: v.nullable(Id) }),
  v.object({ type: v.picklist(["retry", "purge"]) }),
  v.object({ type: v.literal("discard-damaged"), scene: Id }),
  v.object({ type: v.literal("settle-damage"), card: Id, creature: Id, apply: v.boolean() }),
  v.object({
    type: v.literal("set-hold"),
    scene: Id,
    holder: Id,
    held: Id,
    /** Further pairs that get the same terms. */
    others: v.optional(v.pipe(v.array(v.object({ holder: Id, held: Id })), v.maxLength(MAX_SIDE - 1))),
    /** Null clears the hold. */
    stage: v.nullish(Name),
    ...HoldTermsSchema.entries,
    mode: v.picklist(MODES),
  }),
]);
export type RefereeRequest = v.InferOutput<typeof RequestSchema>;
export type RequestOf<Type extends RefereeRequest["type"]> = Extract<RefereeRequest, { type: Type }>;
