/** Prepares the fields for `templates/form.hbs`. */
import type { Value, Values } from "../../engine/index.ts";
import { t } from "../../foundry/core/i18n.ts";
import type { FormField } from "./form-fields.ts";

interface FieldView extends Omit<FormField, "field" | "choiceLabel" | "preview" | "opensOn" | "resets"> {
  readonly id: string;
  readonly value: Value | undefined;
  readonly choices: { readonly id: string; readonly label: string; readonly selected: boolean }[] | false;
  readonly hasPreview: boolean;
  readonly isSwitch: boolean;
  readonly resets: boolean | undefined;
  readonly resetLabel: string;
  readonly usual: string | false | undefined;
}

export interface SectionView {
  readonly fold: FormField["fold"];
  readonly isOpen: boolean;
  readonly blocks: { readonly table: FormField["table"]; readonly fields: FieldView[] }[];
}

function defaultInWords({ field, choiceLabel = (id) => id }: FormField): string {
  if (field.type === "switch") return t(field.default ? "form.on" : "form.off");
  return field.type === "choice"
    ? choiceLabel(String(field.default))
    : String(field.default ?? "") || t("form.empty");
}

function fieldView(formField: FormField, values: Values, formId: string): FieldView {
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
    resetLabel: t("form.resetField", { field: rest.label }),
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
): SectionView[] {
  return runsOf(fields, ({ fold }) => fold).map((section) => ({
    fold: section[0].fold,
    isOpen: unfolded.has(section[0].fold ?? ""),
    blocks: runsOf(section, ({ table }) => table?.id).map((block) => ({
      table: block[0].table,
      fields: block.map((field) => fieldView(field, values, id)),
    })),
  }));
}
