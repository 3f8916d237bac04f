import { readFileSync, statSync } from "node:fs";
import * as v from "valibot";
import {
  GAME_EVENTS,
  HoldSchema,
  MemoSchema,
  OutcomeSchema,
  SnapshotSchema,
  TenderSchema,
  ThrowSchema,
  TravelAnswerSchema,
} from "../../src/engine/index.ts";
import { decodeText, lacksByteOrderMark } from "../../src/sheets/index.ts";
import { checkCast, MAX_ENTRIES } from "./limits.ts";

const MAX_BYTES = 1_000_000;

const Given = v.record(v.string(), v.unknown());
const Names = v.array(v.string());
const Dice = v.union([
  v.number(),
  v.array(v.number()),
  v.strictObject({ ...ThrowSchema.entries, faces: v.optional(ThrowSchema.entries.faces, []) }),
]);
export type ScenarioDice = v.InferOutput<typeof Dice>;

const Journey = v.partial(v.strictObject(v.omit(TravelAnswerSchema, ["type", "creatures"]).entries));

const Common = {
  dice: v.optional(v.record(v.string(), v.array(Dice)), {}),
  bids: v.optional(v.record(v.string(), v.array(v.union([v.number(), TenderSchema]))), {}),
  choices: v.optional(v.record(v.string(), Names), {}),
  /** Choices that have a default, and journeys. Each takes its usual course once its list runs out. */
  instead: v.optional(v.record(v.string(), Names), {}),
  travel: v.optional(v.record(v.string(), v.array(Journey)), {}),
  unfinished: v.optional(v.boolean(), false),
};
export type Answers = v.InferOutput<v.ObjectSchema<typeof Common, undefined>>;

const MoveStep = v.object({
  move: v.string(),
  by: Names,
  on: v.optional(Names, []),
  with: v.optional(Given, {}),
  odds: v.optional(v.boolean(), false),
  force: v.optional(v.boolean(), false),
  ...Common,
});
const TimeStep = v.variant("next", [
  v.object({ next: v.literal("turn"), of: v.string(), ...Common }),
  v.object({ next: v.literal("round"), ...Common }),
]);
const EventStep = v.object({ event: v.picklist(GAME_EVENTS), by: v.pipe(Names, v.nonEmpty()), ...Common });
const RulingStep = v.object({
  outcomes: v.pipe(v.array(OutcomeSchema), v.maxLength(MAX_ENTRIES, `the limit is ${MAX_ENTRIES} in a step`)),
  ...Common,
});
export type MoveStep = v.InferOutput<typeof MoveStep>;
export type TimeStep = v.InferOutput<typeof TimeStep>;

export type Step = v.InferOutput<typeof MoveStep | typeof TimeStep | typeof EventStep | typeof RulingStep>;

const { creatures, ...Standing } = v.omit(SnapshotSchema, ["options", "holds", "memos"]).entries;
const Start = v.strictObject({
  ...Standing,
  holds: v.optional(v.array(v.partial(HoldSchema, ["id", "ruleset", "data"])), []),
  memos: v.optional(v.array(v.partial(MemoSchema, ["ruleset", "data"])), []),
  creatures: v.optional(
    v.record(v.string(), v.partial(v.strictObject(v.omit(creatures.item, ["id"]).entries))),
    {},
  ),
});

const Scenario = v.object({
  ruleset: v.string(),
  options: v.optional(Given, {}),
  creatures: v.record(v.string(), Given),
  start: v.optional(Start, {}),
  steps: v.array(Given),
});
export type Scenario = v.InferOutput<typeof Scenario>;

function parse<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`${v.getDotPath(issue) ?? "the file"}: ${issue.message}`);
}

export function parseScenario(data: unknown): Scenario {
  const scenario = parse(Scenario, data);
  checkCast(Object.keys(scenario.creatures), scenario.steps.length);
  return scenario;
}

export function parseStep(step: Scenario["steps"][number]): Step {
  if ("next" in step) return parse(TimeStep, step);
  if ("move" in step) return parse(MoveStep, step);
  return "event" in step ? parse(EventStep, step) : parse("outcomes" in step ? RulingStep : MoveStep, step);
}

/** Reads a JSON file in UTF-8, or in UTF-16 with a byte-order mark. */
export function readJson(path: string): unknown {
  if (statSync(path).size > MAX_BYTES) throw new Error("the file is larger than 1 MB");
  const source = decodeText(readFileSync(path));
  if (lacksByteOrderMark(source))
    throw new Error("the file looks like UTF-16 with no byte-order mark; save it as UTF-8");
  return JSON.parse(source);
}
