/** The schemas of an outside ruleset, and of the result of each of its functions. */
import * as v from "valibot";
import {
  fieldProblem,
  RollSchema,
  STATUSES,
  TextSchema,
  ValuesSchema,
  type Field,
  type Move,
  type Ruleset,
  type Stage,
  type Stat,
} from "../../engine/index.ts";

const Name = v.pipe(
  v.string(),
  v.regex(/^[a-z][\w-]{0,49}$/i, "Use up to 50 letters, digits and hyphens, a letter first."),
);
/** A table's cell has its row in its id, and a row may be a figure such as `4+` or `18/01`. */
const OptionName = v.pipe(
  v.string(),
  v.regex(/^[a-z][\w+/-]{0,49}$/i, "Use up to 50 letters, digits and the signs + / -, a letter first."),
);
const named = (schema: v.GenericSchema): v.GenericSchema => v.record(Name, schema);
const Word = v.optional(v.string());
const Value = ValuesSchema.value;

const FieldSchema = v.pipe(
  v.variant("type", [
    v.looseObject({ type: v.picklist(["switch", "text", "formula"]), fallback: v.optional(Value) }),
    v.looseObject({ type: v.literal("choice"), of: v.array(v.string()), fallback: v.optional(Value) }),
    v.looseObject({
      type: v.literal("number"),
      min: v.number(),
      max: v.number(),
      fallback: v.optional(Value),
    }),
  ]),
  v.check((field) => !fieldProblem(field as unknown as Field, field.default), "Its default does not fit it."),
);

const MoveSchema = v.looseObject({
  aim: v.picklist(["foe", "friend", "hold", "either", "self"]),
  icon: v.string(),
  group: Word,
  option: Word,
  switches: v.optional(named(FieldSchema)),
  refusal: v.function(),
  run: v.function(),
});

const StageSchema = v.looseObject({
  statuses: v.function(),
  leader: v.function(),
  reminders: v.function(),
  wayOut: Word,
  heldActsLast: v.optional(v.boolean()),
  final: v.optional(v.boolean()),
});

export const RulesetSchema = v.pipe(
  v.looseObject({
    stats: named(FieldSchema),
    options: v.record(OptionName, FieldSchema),
    stages: named(StageSchema),
    moves: v.record(Name, MoveSchema),
    opening: v.string(),
    presses: v.optional(v.array(v.string())),
    leads: v.optional(
      v.looseObject({ holder: v.optional(v.array(v.string())), held: v.optional(v.array(v.string())) }),
    ),
    grab: v.optional(
      v.looseObject({ stage: Word, group: Word, rolls: v.optional(named(v.optional(v.function()))) }),
    ),
    presets: v.optional(named(ValuesSchema)),
  }),
  v.forward(
    v.check(({ moves, opening }) => Object.hasOwn(moves, opening), "It must be one of the moves."),
    ["opening"],
  ),
);

export const RefusalSchema = v.nullish(
  v.object({ code: v.string(), reason: TextSchema, impossible: v.optional(v.boolean()), remedy: Word }),
  null,
);

/** The schema of a function's result, and the value that stands in if the function fails. */
export type Guard = readonly [result: v.GenericSchema, fallback: unknown];

/** A guard for every function of `T`, so that none can be added to the contract without one. */
type Guards<T, Apart = never> = Record<
  Exclude<{ [K in keyof T]-?: NonNullable<T[K]> extends CallableFunction ? K : never }[keyof T], Apart>,
  Guard
>;

const Truth = v.pipe(v.unknown(), v.transform(Boolean));
const Texts = v.array(TextSchema);
const Statuses = v.array(v.picklist(STATUSES));
const Amount = v.optional(v.number());
const Flag = v.optional(v.boolean());
const Modifiers = v.object({ ac: Amount, attack: Amount, halfSpeed: Flag });
const Parts = v.array(v.object({ label: TextSchema, value: v.number() }));

export const STAT_GUARDS: Guards<Stat> = { read: [v.optional(Value), undefined] };

export const MOVE_GUARDS: Guards<Move, "run" | "refusal"> = {
  isListed: [Truth, true],
  offeredOn: [Truth, false],
  isFree: [Truth, false],
  pressWith: [ValuesSchema, {}],
  asks: [v.array(v.string()), []],
  preview: [Texts, []],
  area: [v.object({ shape: v.picklist(["burst", "cone"]), feet: v.number() }), { shape: "burst", feet: 0 }],
  reach: [v.number(), 0],
  warnings: [Texts, []],
};

const TestRoll: Guard = [v.nullable(RollSchema), null];

export const ROLL_GUARDS: Guards<NonNullable<NonNullable<Ruleset["grab"]>["rolls"]>> = {
  athletics: TestRoll,
  strengthSave: TestRoll,
  dexteritySave: TestRoll,
  constitutionSave: TestRoll,
};

export const STAGE_GUARDS: Guards<Stage> = {
  statuses: [
    v.object({ holder: Statuses, held: Statuses, grappling: v.optional(v.boolean()) }),
    { holder: [], held: ["grappled"] },
  ],
  leader: [v.nullable(v.string()), null],
  walk: [v.picklist(["leads", "stuck", "alone", "tethered", "nearer"]), "stuck"],
  modifiers: [Modifiers, {}],
  reminders: [Texts, []],
};

export const RULESET_GUARDS: Guards<Ruleset, "react"> = {
  letsGo: [Truth, false],
  bondsDifficulty: [v.number(), 20],
  bondsModifiers: [Parts, []],
  bondsRoll: [RollSchema, null],
  caption: [TextSchema, null],
  statusesOf: [Statuses, []],
  modifiersOf: [v.object({ ...Modifiers.entries, immobile: Flag }), {}],
  ratings: [v.array(v.object({ label: TextSchema, total: v.number(), parts: Parts })), []],
  standing: [v.array(v.object({ text: TextSchema, secret: Flag, statusOnly: Flag })), []],
  values: [v.record(v.string(), v.number()), {}],
};
