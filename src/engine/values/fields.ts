import * as v from "valibot";
import { parseFormula } from "./dice.ts";
import { text, type Text } from "./text.ts";

export const ValuesSchema = v.record(v.string(), v.union([v.number(), v.string(), v.boolean(), v.null()]));
export type Values = v.InferOutput<typeof ValuesSchema>;
export type Value = Values[string];

/**
 * Declares a stat, an option or a move's switch. Forms and checks are generated from it. An option's strings are under
 * `options.<id>`: a `label`, a `hint` if it needs one, and a name for each choice.
 */
export type Field<T extends Value = Value> = {
  readonly default: T;
  /** An option's heading, from `optionGroups` in the ruleset's strings. */
  readonly group?: string;
  /** The option's place in a table, which `optionTable` sets. */
  readonly cell?: { readonly table: string; readonly row: string };
} & (
  | { readonly type: "switch" | "text" | "formula" }
  | { readonly type: "choice"; readonly of: readonly string[] }
  | {
      readonly type: "number";
      readonly min: number;
      readonly max: number;
      readonly fractions?: boolean;
      readonly nullable?: boolean;
      /** The way that people write the value, where that is more than a plain number. */
      readonly notation?: "hitDice" | "ascending" | "modifier" | "score" | "size";
    }
);
export type Fields<T extends Values = Values> = { readonly [K in keyof T]: Field<T[K]> };

export function wholeNumber(usual: number, min: number, max: number): Field<number> {
  return { type: "number", default: usual, min, max };
}

const MAX_TEXT_LENGTH = 200;

/** Returns the reason why a value does not fit its field, or null if it does. */
export function fieldProblem(field: Field, value: unknown): Text | null {
  switch (field.type) {
    case "switch":
      return typeof value === "boolean" ? null : text("problems.switch");
    case "choice":
      return field.of.some((id) => id === value)
        ? null
        : text("problems.choice", { of: field.of.join(", ") });
    case "text":
      return typeof value === "string" && value.length <= MAX_TEXT_LENGTH
        ? null
        : text("problems.text", { max: MAX_TEXT_LENGTH });
    case "formula":
      return value === "" || (typeof value === "string" && parseFormula(value))
        ? null
        : text("problems.formula");
    case "number": {
      if (value === null && (field.nullable ?? field.default === null)) return null;
      const inRange = typeof value === "number" && value >= field.min && value <= field.max;
      if (inRange && (field.fractions || Number.isInteger(value))) return null;
      return text(field.fractions ? "problems.number" : "problems.integer", {
        min: field.min,
        max: field.max,
      });
    }
  }
}

/** Valibot's `record` would also take an array. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export interface FieldProblem {
  readonly field: string;
  readonly problem: Text;
}

/** Fills in the defaults. A value that does not fit, or has no field, is reported and left out. */
export function readFields(
  fields: Fields,
  given: Readonly<Record<string, unknown>>,
): { values: Values; problems: FieldProblem[] } {
  const values = Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.default]));
  const problems: FieldProblem[] = [];
  for (const [name, value] of Object.entries(given)) {
    const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
    const problem = field ? fieldProblem(field, value) : text("problems.unknown");
    if (problem) problems.push({ field: name, problem });
    else values[name] = value as Value;
  }
  return { values, problems };
}

/** The keys that a ruleset stores on a hold or a memo. Each has a function that reads its value or gives a default. */
type DataKeys = Record<string, (stored: Value | undefined) => Value>;

/** The data that may be written under those keys. */
export type DataOf<Keys extends DataKeys> = { [K in keyof Keys]?: ReturnType<Keys[K]> };

/** Makes a ruleset's reader of stored data. A hold that the GM set has no data, so every key needs its default. */
export function dataReader<Keys extends DataKeys>(
  keys: Keys,
): <K extends keyof Keys & string>(
  owner: { readonly data: Values } | undefined,
  key: K,
) => ReturnType<Keys[K]> {
  return (owner, key) => keys[key]?.(owner?.data[key]) as ReturnType<Keys[typeof key]>;
}
