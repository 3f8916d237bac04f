/** What `templates/form.hbs` needs to draw the fields. */
import type { Values } from "../../engine/index.ts";
import { t } from "../../foundry/core/i18n.ts";
import type { FormField } from "./form-fields.ts";

function defaultInWords({ field, choiceLabel = (id) => id }: FormField): string {
  if (field.type === "switch") return t(field.default ? "form.on" : "form.off");
  return field.type === "choice"
    ? choiceLabel(String(field.default))
    : String(field.default ?? "") || t("form.empty");
}

function fieldView(formField: FormField, values: Values, formId: string): object {
  const { field, choiceLabel = (id) => id, preview, opensOn = field.default, ...rest } = formField;
  const value = rest.name in values ? values[rest.name] : opensOn;
  const choices =
    field.type === "choice" && field.of.map((id) => ({ id, label: choiceLabel(id), selected: id === value }));
  return {
    ...rest,
    id: `${formId}-${rest.name}`,
    value,
    choices,
    hasPreview: Boolean(preview),
    isSwitch: field.type === "switch",
    resets: rest.resets ?? rest.marksChange,
    usual: rest.marksChange && t("form.default", { value: defaultInWords(formField) }),
  };
}

/** Splits fields into runs of neighbours that have the same key. */
function runsOf(
  fields: readonly FormField[],
  keyOf: (field: FormField) => unknown,
): [FormField, ...FormField[]][] {
  const runs: [FormField, ...FormField[]][] = [];
  for (const field of fields) {
    const run = runs.at(-1);
    if (run && keyOf(run[0]) === keyOf(field)) run.push(field);
    else runs.push([field]);
  }
  return runs;
}

export function sectionViews(
  fields: readonly FormField[],
  values: Values,
  { id, unfolded }: { id: string; unfolded: ReadonlySet<string> },
): object[] {
  return runsOf(fields, ({ fold }) => fold).map((section) => ({
    fold: section[0].fold,
    isOpen: unfolded.has(section[0].fold ?? ""),
    blocks: runsOf(section, ({ table }) => table?.id).map((block) => ({
      table: block[0].table,
      fields: block.map((field) => fieldView(field, values, id)),
    })),
  }));
}
