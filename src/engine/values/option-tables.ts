/** Ways to declare many options at once. */
import type { Field, Fields, Value, Values } from "./fields.ts";

type WithoutDefault<F> = F extends Field ? Omit<F, "default"> : never;

export interface OptionTable<Row extends string | number, T extends Value> {
  /** The table's cells, to spread into the ruleset's options. A cell's id is `<table>_<row>`. */
  readonly fields: Fields;
  read(options: Readonly<Values>, row: Row): T;
}

/**
 * Declares a table as one option a cell. The cells share the strings under `options.<table>`, and each is named by
 * `rows.<row>`, unless its row is a number or a range such as `13-15`, which is shown as it is. A row has no dot in it,
 * because Foundry reads a dot in a key as a path. A table of several columns is one call a column.
 */
export function optionTable<Row extends string | number, T extends Value>(
  table: string,
  defaults: Readonly<Record<Row, T>>,
  field: WithoutDefault<Field>,
): OptionTable<Row, T> {
  const rows = Object.entries<T>(defaults);
  // An object lists its whole-number keys first, which would part 16 from 13-15.
  if (rows.every(([row]) => isFigure(row))) rows.sort(([one], [other]) => parseInt(one) - parseInt(other));
  const ids = Object.fromEntries(rows.map(([row]) => [row, `${table}_${row}`])) as Record<Row, string>;
  return {
    fields: Object.fromEntries(
      rows.map(([row, value]) => [ids[row as Row], { ...field, default: value, cell: { table, row } }]),
    ),
    read: (options, row) => options[ids[row]] as T,
  };
}

/** Returns whether a table's row names itself, as a number or a range does. */
export function isFigure(row: string): boolean {
  return /^[+-]?\d[\d+/-]*$/.test(row);
}

/** Puts options under one heading. */
export function inGroup<F extends Fields>(group: string, fields: F): F {
  return Object.fromEntries(Object.entries(fields).map(([id, field]) => [id, { ...field, group }])) as F;
}
