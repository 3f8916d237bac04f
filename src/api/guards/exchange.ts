/** Drives an outside move, and checks all that it asks and does before any of it is stored. */
import * as v from "valibot";
import {
  DEGREES,
  OutcomeSchema,
  PromptSchema,
  promptsOf,
  TextSchema,
  type Context,
  type Exchange,
  type Outcome,
  type Prompt,
  type Ruleset,
} from "../../engine/index.ts";
import { MAX_DICE, ThrowSchema } from "../../engine/values/dice.ts";
import { checked } from "../checks.ts";

const MAX_STEPS = 1000;

const TestSchema = v.object({
  target: v.optional(v.number()),
  grading: v.optional(v.object({ margin: v.pipe(v.number(), v.minValue(1)), naturalSteps: v.boolean() })),
});
const StepSchema = v.variant("type", [
  v.object({ type: v.literal("verdict"), success: v.boolean(), degree: v.optional(v.picklist(DEGREES)) }),
  v.object({ type: v.literal("say"), texts: v.array(TextSchema) }),
  v.object({ type: v.literal("ask"), questions: v.array(TestSchema) }),
]);
/** A die has as many sides as its highest face. */
const DiceSchema = v.pipe(ThrowSchema.entries.faces, v.maxLength(MAX_DICE));

/** JSON has no Infinity, and Foundry takes a key with a dot or an operator for an instruction. */
function requireStorable(value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    if (/\.|^[-=]=/.test(key)) throw new TypeError(`"${key}" cannot be stored as a name.`);
    if (inner === Infinity || inner === -Infinity) throw new TypeError(`"${key}" is not finite.`);
    requireStorable(inner);
  }
}

export function storable<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  whole = "result",
): v.InferOutput<Schema> {
  const output = checked(schema, value, whole);
  requireStorable(output);
  return output;
}

function checkPrompt(given: Prompt, { creature }: Context): void {
  const prompt = storable(PromptSchema, given, "question");
  creature(prompt.by);
  if (prompt.type === "roll") checked(v.object({ dice: DiceSchema }), prompt, "roll");
  if (prompt.type === "choice" && prompt.options.length === 0)
    throw new TypeError("A choice has no options.");
  if (prompt.type === "travel") [...prompt.creatures, prompt.course?.creature ?? prompt.by].forEach(creature);
}

/** An exchange may only touch its own tangle. */
function checkOutcome(outcome: Outcome, { creature, holds }: Context, { stages }: Ruleset): void {
  if ("creature" in outcome) creature(outcome.creature);
  if ("id" in outcome && outcome.id !== undefined && !holds.some(({ id }) => id === outcome.id))
    throw new TypeError(`The hold "${outcome.id}" is not part of this exchange.`);
  if (outcome.type === "move") outcome.creatures.forEach(creature);
  if (outcome.type === "resource" && typeof creature(outcome.creature).stats[outcome.stat] !== "number")
    throw new TypeError(`"${outcome.stat}" is not a numeric stat.`);
  if (outcome.type !== "hold") return;
  if (creature(outcome.holder) === creature(outcome.held))
    throw new TypeError("A creature cannot hold itself.");
  if (!Object.hasOwn(stages, outcome.stage)) throw new TypeError(`There is no stage "${outcome.stage}".`);
}

function isGenerator(run: unknown): run is Exchange {
  return typeof run === "object" && run !== null && Symbol.iterator in run && "next" in run;
}

function* checkedSteps(exchange: Exchange, context: Context): Exchange {
  let results: readonly unknown[] = [];
  for (let count = 0; count < MAX_STEPS; count++) {
    const { done, value } = exchange.next(results);
    if (done) return value;
    storable(StepSchema, value, "step");
    const prompts = value.type === "ask" ? value.questions.flatMap(promptsOf) : [];
    for (const prompt of prompts) checkPrompt(prompt, context);
    results = yield value;
  }
  throw new RangeError(`It took more than ${MAX_STEPS} steps.`);
}

export function* checkedExchange(run: unknown, context: Context, ruleset: Ruleset): Exchange {
  const returned = isGenerator(run) ? yield* checkedSteps(run, context) : run;
  const { outcomes } = storable(v.object({ outcomes: v.array(OutcomeSchema) }), { outcomes: returned });
  for (const outcome of outcomes) checkOutcome(outcome, context, ruleset);
  return outcomes;
}
