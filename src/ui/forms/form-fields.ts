import { fieldProblem, type Field, type Text, type Value, type Values } from "../../engine/index.ts";
import { hasRulesetString, rulesetString, t } from "../../foundry/core/i18n.ts";
import { readTyped } from "../../sheets/index.ts";

export interface FormField {
  readonly name: string;
  readonly field: Field;
  readonly label: string;
  readonly hint?: string;
  /** The creatures that pointing at the field shows on the map. */
  readonly creatures?: readonly string[];
  /** The value that counts while a text field is empty. */
  readonly placeholder?: string;
  /** A heading drawn above this field. */
  readonly heading?: string;
  /** Neighbours that share this title are folded away under it. */
  readonly fold?: string;
  /** Neighbours that share a table are drawn as its cells. */
  readonly table?: { readonly id: string; readonly label: string; readonly hint?: string };
  /** The field's first value, if that is not its default. */
  readonly opensOn?: Value;
  /** The field is marked while it differs from its default, and has a button that brings that back. */
  readonly marksChange?: boolean;
  readonly choiceLabel?: (id: string) => string;
  /** Changing it changes which fields there are. */
  readonly reshapes?: boolean;
  /** With `reshapes`: what changing it puts into other fields. */
  readonly fills?: (values: Values) => Values;
  /** The input takes a row of its own, and completes `@` paths from the form's `paths`. */
  readonly wide?: boolean;
  /** The field has a button that empties it. */
  readonly resets?: boolean;
  readonly disabled?: boolean;
  /** A line under the field that follows what is typed. One that `blocks` stops the form being submitted. */
  readonly preview?: (typed: string, values: Values) => { text: string; blocks?: boolean };
}

/** Text that is not a number is kept as typed, so that the field can say what is wrong with it. */
function typedValue(field: Field, input: HTMLInputElement): Value {
  if (field.type === "switch") return input.checked;
  const typed = input.value.trim();
  if (field.type !== "number") return typed;
  return typed === "" ? null : readTyped(field, typed);
}

export function readForm(
  form: HTMLElement,
  fields: readonly FormField[],
): { values: Values; problems: Map<string, Text> } {
  const values: Values = {};
  const problems = new Map<string, Text>();
  for (const { name, field, preview } of fields) {
    const input = form.querySelector<HTMLInputElement>(`[name="${name}"]`);
    if (!input) continue;
    const value = (values[name] = typedValue(field, input));
    // A field with a preview judges its own text, which may be longer than a stat's.
    const problem = preview ? null : fieldProblem(field, value);
    if (problem) problems.set(name, problem);
  }
  return { values, problems };
}

/** A field that a ruleset declares, with its strings from under `key`. */
export function declaredField(ruleset: string, key: string, field: Field): Omit<FormField, "name"> {
  const string = (part: string): string => rulesetString(ruleset, `${key}.${part}`);
  const has = (part: string): boolean => hasRulesetString(ruleset, `${key}.${part}`);
  const label = has("label") ? string("label") : rulesetString(ruleset, key);
  return { field, label, hint: has("hint") ? string("hint") : "", choiceLabel: string };
}

/** Updates each field's preview line. Gives those that block submitting, by field name. */
export function showPreviews(
  form: HTMLElement,
  fields: readonly FormField[],
  values: Values,
): Map<string, string> {
  const blocking = new Map<string, string>();
  for (const { name, preview } of fields) {
    const line = form.querySelector(`[data-preview="${name}"]`);
    if (!line || !preview) continue;
    const { text, blocks = false } = preview(String(values[name] ?? ""), values);
    line.textContent = text;
    line.classList.toggle("is-blocking", blocks);
    if (blocks) blocking.set(name, t("form.fixFirst"));
  }
  return blocking;
}

/** Marks the fields that differ from their defaults, and counts them on each fold. */
export function showChanges(form: HTMLElement, fields: readonly FormField[], values: Values): void {
  for (const { name, field } of fields.filter(({ marksChange }) => marksChange)) {
    const row = form.querySelector(`[name="${name}"]`)?.closest(".clinch-field");
    row?.classList.toggle("is-changed", values[name] !== field.default);
  }
  for (const badge of form.querySelectorAll(".clinch-section-count")) {
    const count = badge.closest("details")?.querySelectorAll(".is-changed").length ?? 0;
    badge.textContent = count > 0 ? t("form.changed", { count }) : "";
  }
}

const MAX_SUGGESTIONS = 30;

/** A list of suggestions replaces the whole input, so each is the formula so far with its last path completed. */
export function suggestPaths(input: HTMLInputElement, paths: readonly string[]): void {
  const [, before = "", partial = ""] = /^(.*?)@?([\w.]*)$/.exec(input.value) ?? [];
  const matches = paths
    .filter((path) => path.toLowerCase().includes(partial.toLowerCase()))
    .slice(0, MAX_SUGGESTIONS);
  input.list?.replaceChildren(...matches.map((path) => new Option("", `${before}@${path}`)));
}
