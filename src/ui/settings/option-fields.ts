/** A ruleset's options as the fields of a form: the loose ones, then a fold for each group and for each stage. */
import {
  HOLD_SIDES,
  isFigure,
  readFields,
  stageStatuses,
  statusOptions,
  worldOf,
  type Field,
  type HoldSide,
  type Ruleset,
  type Status,
  type Values,
} from "../../engine/index.ts";
import { listOf, rulesetString, t } from "../../foundry/core/i18n.ts";
import { withoutFallbacks } from "../../foundry/core/third-party.ts";
import { declaredField, type FormField } from "../forms/form-fields.ts";

function declaredOption({ id }: Ruleset, name: string, field: Field): FormField {
  const { group, cell } = field;
  const fold = group && rulesetString(id, `optionGroups.${group}`);
  const declared = declaredField(id, `options.${cell?.table ?? name}`, field);
  if (!cell) return { ...declared, name, fold };
  const { label, hint, ...rest } = declared;
  const row = isFigure(cell.row) ? cell.row.replace(/(?<=\d)-/, "–") : rulesetString(id, `rows.${cell.row}`);
  return { ...rest, name, fold, label: row, table: { id: cell.table, label, hint } };
}

/** The statuses of a stage in a new hold between two ordinary creatures. Null if the stage needs more data than that. */
function usualStatuses(ruleset: Ruleset, stage: string, options: Values): Record<HoldSide, Status[]> | null {
  const hold = { id: "hold", holder: "holder", held: "held", ruleset: ruleset.id, stage, data: {} };
  const stats = readFields(ruleset.stats, {}).values;
  const creatures = HOLD_SIDES.map((id) => ({ id, stats, conditions: [] }));
  try {
    return withoutFallbacks(() =>
      stageStatuses(ruleset, hold, worldOf({ creatures, holds: [hold], options })),
    );
  } catch {
    return null;
  }
}

function statusesHint(statuses: readonly Status[]): string {
  const names = [...new Set(statuses)].map((status) => t(`statuses.${status}`));
  return names.length > 0
    ? t("houseRules.usualStatuses", { statuses: listOf(names) })
    : t("houseRules.noUsualStatuses");
}

function stageOptions(ruleset: Ruleset, stage: string, options: Values): FormField[] {
  const fold = t("houseRules.stage", { stage: rulesetString(ruleset.id, `stages.${stage}`) });
  const usual = usualStatuses(ruleset, stage, options);
  return HOLD_SIDES.flatMap((side) => {
    const table = {
      id: side,
      label: t(`houseRules.sides.${side}`),
      hint: usual ? statusesHint(usual[side]) : "",
    };
    return Object.entries(statusOptions(stage, side)).map(([name, field]) => ({
      name,
      field,
      fold,
      table,
      label: t(`statuses.${field.cell?.row ?? ""}`),
      choiceLabel: (id: string) => t(`houseRules.status.${id}`),
    }));
  });
}

/** Each is named by its option's id. */
export function optionFormFields(ruleset: Ruleset, options: Values): FormField[] {
  const declared = Object.entries(ruleset.options);
  const groups = new Set([undefined, ...declared.map(([, { group }]) => group)]);
  return [
    ...[...groups].flatMap((group) =>
      declared
        .filter(([, field]) => field.group === group)
        .map(([name, field]) => declaredOption(ruleset, name, field)),
    ),
    ...Object.keys(ruleset.stages).flatMap((stage) => stageOptions(ruleset, stage, options)),
  ];
}

/** A field's name where its fold and its table are not there to be seen. */
export function fullLabel({ fold, table, label }: FormField): string {
  return [fold, table?.label, label].filter(Boolean).join(" › ");
}
