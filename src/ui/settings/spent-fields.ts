/** The mapping window's switches that let play spend a sheet's own field. */
import type { Ruleset, Stat, Values } from "../../engine/index.ts";
import { rulesetString, t } from "../../foundry/core/i18n.ts";
import { solePath, spentPath, type Mapping } from "../../sheets/index.ts";
import type { FormField } from "../forms/form-fields.ts";

interface MappedStat {
  /** A ruleset's id. */
  readonly group: string;
  readonly id: string;
}

function switchName({ group, id }: MappedStat): string {
  return `${group}-${id}-spends`;
}

function isResource({ isSpent, isInitiative, lastsOneFight }: Stat): boolean {
  return [isSpent, isInitiative, lastsOneFight].includes(true);
}

export function resourcesOf(installed: readonly Ruleset[]): MappedStat[] {
  return installed.flatMap(({ id: group, stats }) =>
    Object.entries(stats).flatMap(([id, stat]) => (isResource(stat) ? [{ group, id }] : [])),
  );
}

function isSpentIn(mapping: Mapping, { group, id }: MappedStat): boolean {
  return spentPath(mapping, group, id) !== undefined;
}

export function switchValues(mapping: Mapping, resources: readonly MappedStat[]): Values {
  return Object.fromEntries(resources.map((stat) => [switchName(stat), isSpentIn(mapping, stat)]));
}

export function spendingSwitch(
  base: Mapping,
  stat: MappedStat,
  edited: (values: Values) => Mapping,
): FormField {
  return {
    name: switchName(stat),
    field: { type: "switch", default: isSpentIn(base, stat) },
    label: t("mapping.spend.label", { stat: rulesetString(stat.group, `stats.${stat.id}`) }),
    hint: t("mapping.spend.hint"),
    preview: (_, values) => ({
      text: values[switchName(stat)] && !isSpentIn(edited(values), stat) ? t("mapping.spend.needsPath") : "",
    }),
  };
}

/** Records whether a stat's field is spent. A new formula's is not, until its switch is turned on. */
export function noteSpending(edited: Mapping, base: Mapping, stat: MappedStat, values: Values): void {
  const { group, id } = stat;
  const formula = edited.stats[group]?.[id] ?? "";
  const wasSpent = isSpentIn(base, stat);
  const isSpent = Boolean(values[switchName(stat)] ?? wasSpent);
  if (formula === (base.stats[group]?.[id] ?? "") && isSpent === wasSpent) return;
  const spends = ((edited.spends ??= {})[group] ??= {});
  if (solePath(formula)) spends[id] = isSpent;
  else Reflect.deleteProperty(spends, id);
}

/** A line for each field that play will write to, whichever ruleset's formulas are showing. */
export function spendingLines(mapping: Mapping, resources: readonly MappedStat[]): string[] {
  return resources.flatMap(({ group, id }) => {
    const path = spentPath(mapping, group, id);
    return path
      ? [t("mapping.spend.line", { stat: rulesetString(group, `stats.${id}`), path: `@${path}` })]
      : [];
  });
}
