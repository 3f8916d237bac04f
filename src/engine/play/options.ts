import type { Ruleset } from "../contract/ruleset.ts";
import { readFields, type Fields, type Values } from "../values/fields.ts";
import { HOLD_SIDES, statusOptions } from "./hold-statuses.ts";

/** The dice of a roll whose count and sides are options. */
export function sameDice(count: number, sides: number): number[] {
  return count === 1 ? [sides] : new Array<number>(count).fill(sides);
}

const known = new WeakMap<Ruleset, Fields>();

/** Every option of a ruleset: those that it declares, and the statuses of its stages. */
export function optionFields(ruleset: Ruleset): Fields {
  const fields =
    known.get(ruleset) ??
    Object.keys(ruleset.stages)
      .flatMap((stage) => HOLD_SIDES.map((side) => statusOptions(stage, side)))
      .reduce((all, more) => ({ ...all, ...more }), ruleset.options);
  known.set(ruleset, fields);
  return fields;
}

/** The house rules: the options that differ from their defaults, in the order declared. */
export function changedOptions(ruleset: Ruleset, options: Readonly<Values>): Values {
  const changed: Values = {};
  for (const [id, field] of Object.entries(optionFields(ruleset))) {
    const value = options[id];
    if (value !== undefined && value !== field.default) changed[id] = value;
  }
  return changed;
}

/** Every option's value, from those that were changed. One that is unknown or does not fit is passed over. */
export function filledOptions(ruleset: Ruleset, changed: Readonly<Record<string, unknown>> = {}): Values {
  return readFields(optionFields(ruleset), changed).values;
}
