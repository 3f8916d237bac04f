import { fieldProblem, type Field, type Text, type Value, type Values } from "../../engine/index.ts";
import { rulesetString } from "../../foundry/words.ts";

export interface FormField {
  readonly name: string;
  readonly field: Field;
  readonly label: string;
  readonly hint?: string;
  /** A heading drawn above this field. */
  readonly heading?: string;
  readonly choiceLabel?: (id: string) => string;
  /** Changing it changes which fields there are. */
  readonly reshapes?: boolean;
}

/** What `templates/form.hbs` needs to draw a field. */
export function fieldView(
  { field, choiceLabel = (id) => id, ...rest }: FormField,
  values: Values,
  formId: string,
): object {
  const value = rest.name in values ? values[rest.name] : field.default;
  const choices =
    field.type === "choice" && field.of.map((id) => ({ id, label: choiceLabel(id), selected: id === value }));
  return { ...rest, id: `${formId}-${rest.name}`, value, choices, isSwitch: field.type === "switch" };
}

/** Text that is not a number is kept as typed, so that the field can say what is wrong with it. */
function typedValue(field: Field, input: HTMLInputElement): Value {
  if (field.type === "switch") return input.checked;
  const typed = input.value.trim();
  if (field.type !== "number") return typed;
  const tidied = typed
    .replace("−", "-")
    .replace(/^([+-])\s+/, "$1")
    .replace(",", ".");
  if (typed === "") return null;
  return /^[+-]?\d+(\.\d+)?$/.test(tidied) ? Number(tidied) : typed;
}

export function readForm(
  form: HTMLElement,
  fields: readonly FormField[],
): { values: Values; problems: Map<string, Text> } {
  const values: Values = {};
  const problems = new Map<string, Text>();
  for (const { name, field } of fields) {
    const input = form.querySelector<HTMLInputElement>(`[name="${name}"]`);
    if (!input) continue;
    const value = (values[name] = typedValue(field, input));
    const problem = fieldProblem(field, value);
    if (problem) problems.set(name, problem);
  }
  return { values, problems };
}

/** A field that a ruleset declares, with its strings from under `key`. */
export function declaredField(ruleset: string, key: string, field: Field): Omit<FormField, "name"> {
  const string = (part: string): string => rulesetString(ruleset, `${key}.${part}`);
  return { field, label: string("label"), hint: string("hint"), choiceLabel: string };
}
