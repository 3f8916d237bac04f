import {
  fieldProblem,
  MAX_ADJUSTMENT,
  MAX_DICE,
  type Adjustment,
  type Known,
  type OpenPrompt,
  type Values,
} from "../../engine/index.ts";
import { localize, t, type NameLookup } from "../../foundry/core/i18n.ts";
import { Declined, declined } from "../../foundry/core/notices.ts";
import type { FormField } from "../forms/form-fields.ts";
import { showForm } from "../forms/form-window.ts";

const AMOUNT = { type: "number", default: null, min: -MAX_ADJUSTMENT, max: MAX_ADJUSTMENT } as const;

/** `suffix` tells apart the rolls of a form that has several. */
export function adjustmentFields({
  suffix = "",
  heading = "",
  withTotal = true,
  isPool = false,
}): FormField[] {
  const labels = (name: string, words = name): Omit<FormField, "field"> => ({
    name: name + suffix,
    label: t(`adjust.${words}.label`),
    hint: t(`adjust.${words}.hint`),
  });
  if (isPool)
    return [
      { ...labels("poolDice"), field: { ...AMOUNT, min: 0, max: MAX_DICE }, heading },
      { ...labels("modifier", "successes"), field: AMOUNT },
      ...(withTotal ? [{ ...labels("total", "totalSuccesses"), field: { ...AMOUNT, min: 0 } }] : []),
    ];
  return [
    { ...labels("modifier"), field: AMOUNT, heading },
    { ...labels("bonusDice"), field: { type: "formula", default: "" } },
    ...(withTotal ? [{ ...labels("total"), field: AMOUNT }] : []),
  ];
}

export function adjustmentFrom(values: Values, suffix = ""): Adjustment {
  const [modifier, bonusDice, poolDice, total] = ["modifier", "bonusDice", "poolDice", "total"].map(
    (name) => values[name + suffix],
  );
  const added: Adjustment = {};
  if (typeof modifier === "number" && modifier !== 0) added.modifier = modifier;
  if (typeof bonusDice === "string" && bonusDice !== "") added.bonusDice = bonusDice;
  if (typeof poolDice === "number" && poolDice > 0) added.bonusDice = `${poolDice}d10`;
  if (typeof total !== "number") return added;
  if (Object.keys(added).length > 0) throw declined("totalOrModifier");
  return { total };
}

/** No line while what is typed could not be sent, since its odds would be those of some other roll. */
export function oddsLine(
  fields: readonly FormField[],
  values: Values,
  odds: () => string | undefined,
): string[] {
  if (fields.some(({ name, field }) => (values[name] ?? "") !== "" && fieldProblem(field, values[name])))
    return [];
  try {
    const label = odds();
    return label ? [t("odds.line", { odds: label })] : [];
  } catch (error) {
    if (error instanceof Declined) return [];
    throw error;
  }
}

/** Asks what to add to each roll, by prompt number. */
export function askAdjustments(
  rolls: readonly OpenPrompt[],
  nameOf: NameLookup,
  oddsWith: (planned: Known["planned"]) => string | undefined,
): Promise<Map<number, Adjustment> | null> {
  const suffixOf = (number: number): string => (rolls.length > 1 ? String(number) : "");
  const fields = rolls.flatMap(({ number, prompt }) =>
    adjustmentFields({
      suffix: suffixOf(number),
      isPool: prompt.type === "roll" && prompt.pool !== undefined,
      heading: t("adjust.heading", { name: nameOf(prompt.by), roll: localize(prompt.label, nameOf) }),
    }),
  );
  const planned = (values: Values): NonNullable<Known["planned"]> =>
    rolls.map(({ number }) => ({ number, adjustment: adjustmentFrom(values, suffixOf(number)) }));
  return showForm({
    title: t("adjust.title"),
    fields: () => fields,
    summary: (values) => oddsLine(fields, values, () => oddsWith(planned(values))),
    buttons: [{ id: "roll", label: t("card.roll") }],
    submit: (values) => new Map(planned(values).map(({ number, adjustment }) => [number, adjustment])),
  });
}
