import * as v from "valibot";
import { NUMBER_TRAITS, SIZES, text, type Field, type NumberTrait, type Text } from "../../engine/index.ts";
import { formulaProblem } from "./formula.ts";
import { isOpenKey } from "./paths.ts";

export const MAX_MAPPING_BYTES = 200_000;

const NOTATIONS = {
  hitDice: "hitDice",
  ac: "ascending",
  attackBonus: "ascending",
  strength: "modifier",
  dexterity: "modifier",
  strengthScore: "score",
} as const;

export type MappedTrait = Exclude<NumberTrait, "hp"> | "size";

function numberField(trait: NumberTrait): Field {
  const [min, max] = NUMBER_TRAITS[trait];
  const notation = (NOTATIONS as Partial<Record<NumberTrait, (typeof NOTATIONS)[keyof typeof NOTATIONS]>>)[
    trait
  ];
  return {
    type: "number",
    default: null,
    min,
    max,
    notation,
    fractions: trait === "hitDice" || trait === "strengthScore",
  };
}

const NUMBER_FIELDS = (Object.keys(NUMBER_TRAITS) as NumberTrait[])
  .filter((trait) => trait !== "hp")
  .map((trait) => [trait, numberField(trait)]);

/** The traits that a formula may give. Hit points are not among them, since damage must be able to write them. */
export const TRAIT_FIELDS: Readonly<Record<MappedTrait, Field>> = {
  ...(Object.fromEntries(NUMBER_FIELDS) as Record<Exclude<MappedTrait, "size">, Field>),
  size: { type: "choice", of: SIZES, default: "medium" },
};

const Formulas = v.record(v.string(), v.string());

export const MappingSchema = v.object({
  format: v.literal(1),
  system: v.string(),
  /** Under `system`, for a game system with no adapter. */
  hpPath: v.string(),
  traits: Formulas,
  /** By ruleset, then by stat. */
  stats: v.record(v.string(), Formulas),
});
export type Mapping = v.InferOutput<typeof MappingSchema>;

export function emptyMapping(system: string): Mapping {
  return { format: 1, system, hpPath: "", traits: {}, stats: {} };
}

export function isPlainPath(path: string): boolean {
  return path.length <= 200 && path.split(".").every((key) => /^[\w-]+$/.test(key) && isOpenKey(key));
}

/** Reads text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isBigEndian = first === 0xfe || first === 0;
  return new TextDecoder(
    isBigEndian ? "utf-16be" : first === 0xff || second === 0 ? "utf-16le" : "utf-8",
  ).decode(bytes);
}

type Read = { mapping: Mapping } | { mapping: null; problem: Text; field?: string };

function refuse(problem: string, values = {}): Read {
  return { mapping: null, problem: text(`mapping.problems.${problem}`, values) };
}

export function readMappingFile(bytes: Uint8Array, system: string): Read {
  if (bytes.length > MAX_MAPPING_BYTES) return refuse("tooLarge");
  let data: unknown;
  try {
    data = JSON.parse(decodeText(bytes));
  } catch (error) {
    return refuse("notJson", { cause: error instanceof Error ? error.message : "" });
  }
  if (v.is(v.object({ format: v.pipe(v.number(), v.minValue(2)) }), data)) return refuse("newer");
  const parsed = v.safeParse(MappingSchema, data);
  if (!parsed.success) return refuse("shape", { where: v.getDotPath(parsed.issues[0]) ?? "format" });
  const mapping = parsed.output;
  if (mapping.system !== system) return refuse("otherSystem", { system: mapping.system });
  if (mapping.hpPath && !isPlainPath(mapping.hpPath)) return refuse("shape", { where: "hpPath" });
  const unknown = Object.keys(mapping.traits).find((trait) => !Object.hasOwn(TRAIT_FIELDS, trait));
  if (unknown) return refuse("unknown", { name: unknown });
  for (const [field, formula] of [mapping.traits, ...Object.values(mapping.stats)].flatMap((formulas) =>
    Object.entries(formulas),
  )) {
    const problem = formulaProblem(formula);
    if (problem) return { mapping: null, problem, field };
  }
  return { mapping };
}
