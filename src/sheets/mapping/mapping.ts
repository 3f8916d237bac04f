import * as v from "valibot";
import { FORMAT, NUMBER_TRAITS, SIZES, type Field, type NumberTrait } from "../../engine/index.ts";
import { isOpenKey } from "./paths.ts";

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
  format: v.literal(FORMAT),
  system: v.string(),
  /** The path to hit points under `system`, for a game system with no adapter. */
  hpPath: v.string(),
  traits: Formulas,
  /** The formulas for stats, by ruleset and then by stat. */
  stats: v.record(v.string(), Formulas),
  /** Whether play spends the field that a stat's formula names, by ruleset and stat. With no entry it does, as it did in the first release. */
  spends: v.optional(v.record(v.string(), v.record(v.string(), v.boolean()))),
});
export type Mapping = v.InferOutput<typeof MappingSchema>;

export function emptyMapping(system: string): Mapping {
  return { format: FORMAT, system, hpPath: "", traits: {}, stats: {} };
}

export function isPlainPath(path: string): boolean {
  return path.length <= 200 && path.split(".").every((key) => /^[\w-]+$/.test(key) && isOpenKey(key));
}
