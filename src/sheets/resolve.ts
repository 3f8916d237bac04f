/** Finds each number's source. The first match wins: token, actor, the world's formula, the sheet, a fallback. */
import * as v from "valibot";
import { fieldProblem, FORMAT, NUMBER_TRAITS, SIZES, text, ValuesSchema } from "../engine/index.ts";
import type { Field, Ruleset, Text, Traits, Value } from "../engine/index.ts";
import type { Adapter, Host, Sheet } from "./adapter.ts";
import { compileFormula, FormulaError } from "./mapping/formula.ts";
import { TRAIT_FIELDS, type MappedTrait, type Mapping } from "./mapping/mapping.ts";
import { classicModifier, readTyped } from "./typed.ts";

export const OverridesSchema = v.object({
  format: v.literal(FORMAT),
  traits: ValuesSchema,
  stats: v.record(v.string(), ValuesSchema),
});
export type Overrides = v.InferOutput<typeof OverridesSchema>;

export type Source =
  "token" | "actor" | "formula" | "sheet" | "substitute" | "guess" | "footprint" | "fallback" | "default";

export interface Resolved {
  readonly value: Value;
  readonly source: Source;
  /** The problems of the sources that were passed over, such as a formula that failed or an absurd figure. */
  readonly problems: FormulaError[];
  /** The figure that stood in for this one, where the source is a substitute. */
  readonly substitution?: Text;
  /** The trait that a guess was made from. */
  readonly guessedFrom?: string | undefined;
}

/** The sources of one creature's numbers. */
export interface Subject {
  readonly sheet: Sheet;
  readonly adapter: Adapter;
  readonly host: Host;
  readonly mapping: Mapping;
  readonly overrides: { readonly token?: Overrides | undefined; readonly actor?: Overrides | undefined };
  /** The token's width in spaces, which gives the size where the sheet has none. */
  readonly spaces?: number | undefined;
  /** The modifiers that Clinch's own effect has added to the sheet. They are taken out, because the rules add them too. */
  readonly applied?: { readonly ac: number; readonly attack: number } | undefined;
}

export type Reading = readonly [Source, () => Value | undefined];

export function firstThatFits(
  field: Field,
  attempts: readonly Reading[],
  last: Pick<Resolved, "value" | "source">,
): Resolved {
  const problems: FormulaError[] = [];
  for (const [source, read] of attempts) {
    try {
      const value = read();
      if (value === undefined) continue;
      if (!fieldProblem(field, value)) return { value, source, problems };
      problems.push(new FormulaError(text("stats.absurd", { value: String(value) })));
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      problems.push(error);
    }
  }
  return { value: last.value, source: last.source, problems };
}

/** Throws a FormulaError. Whole-number fields round down, as the games do. */
export function evaluateFor(
  field: Field,
  formula: string,
  { sheet, adapter }: Pick<Subject, "sheet" | "adapter">,
): Value {
  const raw = compileFormula(formula)(sheet.system);
  // Only a value that is read straight off the sheet is in the system's own notation.
  const value = readTyped(
    field,
    raw,
    adapter.bareHitDiceArePoints && typeof raw === "string" ? "points" : "dice",
  );
  return field.type === "number" && !field.fractions && typeof value === "number" ? Math.floor(value) : value;
}

function sizeOfFootprint(spaces: number | undefined): Value | undefined {
  if (spaces === undefined) return undefined;
  return SIZES[spaces <= 0.5 ? 0 : spaces < 1 ? 1 : Math.min(5, Math.floor(spaces) + 1)];
}

export interface ResolvedTraits {
  readonly traits: Traits;
  readonly details: Readonly<Record<MappedTrait, Resolved>>;
}

const SCORES: Partial<Record<MappedTrait, MappedTrait>> = {
  strength: "strengthScore",
  dexterity: "dexterityScore",
};

/** A score's modifier is by the game system's own table, or else by the ruleset's. */
function modifierOfScore(score: number, { family }: Adapter, ruleset: Ruleset | undefined): number {
  const isHalved = family?.startsWith("fifth-edition") || (family !== "old-school" && ruleset?.halvesScores);
  return isHalved ? Math.floor(score / 2) - 5 : classicModifier(score);
}

export function resolveTraits(subject: Subject, ruleset?: Ruleset): ResolvedTraits {
  const { sheet, adapter, host, mapping, overrides, applied } = subject;
  const own = adapter.traits(sheet, host);
  const added: Partial<Record<MappedTrait, number>> = {
    ac: applied?.ac,
    attackBonus: applied?.attack,
    thac0: -(applied?.attack ?? 0),
  };
  const byFormula = (trait: MappedTrait): Value | undefined => {
    const formula = mapping.traits[trait];
    if (formula) return evaluateFor(TRAIT_FIELDS[trait], formula, subject);
    const scoreTrait = SCORES[trait];
    const score = scoreTrait && byFormula(scoreTrait);
    if (scoreTrait && typeof score === "number" && !fieldProblem(TRAIT_FIELDS[scoreTrait], score))
      return modifierOfScore(score, adapter, ruleset);
    // A formula for either of this pair gives the other too.
    const twin = trait === "thac0" ? "attackBonus" : trait === "attackBonus" ? "thac0" : null;
    const other = twin && mapping.traits[twin] ? byFormula(twin) : undefined;
    return typeof other === "number" ? (own.thac0 ?? 20) + (own.attackBonus ?? 0) - other : undefined;
  };
  const resolve = (trait: MappedTrait): Resolved => {
    const unmodified = (value: Value | undefined): Value | undefined =>
      typeof value === "number" ? value - (added[trait] ?? 0) : (value ?? undefined);
    const attempts: Reading[] = [
      ["token", () => overrides.token?.traits[trait]],
      ["actor", () => overrides.actor?.traits[trait]],
      ["formula", () => unmodified(byFormula(trait))],
      [adapter.converts?.includes(trait) ? "substitute" : "sheet", () => unmodified(own[trait])],
      ["footprint", () => (trait === "size" ? sizeOfFootprint(subject.spaces) : undefined)],
    ];
    return firstThatFits(TRAIT_FIELDS[trait], attempts, { value: null, source: "default" });
  };
  const entries = (Object.keys(TRAIT_FIELDS) as MappedTrait[]).map(
    (trait) => [trait, resolve(trait)] as const,
  );
  const values = Object.fromEntries(entries.map(([trait, { value }]) => [trait, value]));
  const hp = own.hp ?? null;
  const { grabs = [], swallow = null } = adapter.grabs?.(sheet) ?? own;
  const traits = {
    ...own,
    ...values,
    hp: hp !== null && Math.abs(hp) <= NUMBER_TRAITS.hp[1] ? Math.ceil(hp) : null,
    weapon: own.weapon ?? null,
    grab: grabs[0] ?? null,
    grabs,
    swallow,
  } as Traits;
  return { traits, details: Object.fromEntries(entries) as ResolvedTraits["details"] };
}

/** The first thing that the GM should hear about a value, if there is any. */
export function warningOf({ source, problems }: Resolved): Text | null {
  return problems[0]?.problem ?? (source === "fallback" ? text("stats.missing") : null);
}
