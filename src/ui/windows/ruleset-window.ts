import { rulesets, type Values } from "../../engine/index.ts";
import { MODULE_ID } from "../../foundry/module.ts";
import { activeRulesetId, optionsOf, storeOptions } from "../../foundry/settings.ts";
import { t } from "../../foundry/words.ts";
import { declaredField, type FormField } from "./form-fields.ts";
import { showForm } from "./form-window.ts";

function chosenIn(values: Values): string {
  return typeof values.ruleset === "string" ? values.ruleset : activeRulesetId();
}

async function fields(values: Values): Promise<FormField[]> {
  const ruleset = await rulesets.load(chosenIn(values));
  const current = optionsOf(ruleset);
  return [
    {
      name: "ruleset",
      field: { type: "choice", of: rulesets.ids, default: ruleset.id },
      label: t("settings.ruleset.name"),
      hint: t(`rulesets.${ruleset.id}.summary`),
      choiceLabel: (id) => t(`rulesets.${id}.name`),
      reshapes: true,
    },
    ...Object.entries(ruleset.options).map(([name, field]) => ({
      ...declaredField(ruleset.id, `options.${name}`, { ...field, default: current[name] ?? field.default }),
      name: `${ruleset.id}-${name}`,
    })),
  ];
}

async function submit(values: Values): Promise<void> {
  const ruleset = await rulesets.load(chosenIn(values));
  const typed = Object.keys(ruleset.options).map(
    (name) => [name, values[`${ruleset.id}-${name}`] ?? null] as const,
  );
  await storeOptions(new Map([[ruleset, Object.fromEntries(typed)]]));
  await game.settings.set(MODULE_ID, "ruleset", ruleset.id);
}

export function showRulesetWindow(): Promise<unknown> {
  return showForm({
    title: t("menus.ruleset.label"),
    fields,
    buttons: [{ id: "save", label: t("form.save") }],
    submit,
  });
}
