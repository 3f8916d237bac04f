/** A creature's numbers, each with where it came from, to be corrected for this token or for its actor. */
import { rulesets, type Values } from "../../engine/index.ts";
import { rulesetString, t } from "../../foundry/core/i18n.ts";
import { Declined, declined } from "../../foundry/core/notices.ts";
import { activeRulesetId } from "../../foundry/core/settings.ts";
import { rulesetIdFor } from "../../foundry/creatures/situation.ts";
import {
  mayEditStats,
  saveOverrides,
  sharedActor,
  statSourcesOf,
} from "../../foundry/creatures/stat-sources.ts";
import type { FormField } from "../forms/form-fields.ts";
import { showForm } from "../forms/form-window.ts";
import { inputName, StatsForm, type Scope } from "./stats-form.ts";

/** The fields of one scope that differ from what the window opened on. */
function changedIn(form: StatsForm, scope: Scope, values: Values): Values {
  const changed: Values = {};
  for (const row of form.rows) {
    const typed = values[inputName(scope, row)];
    if (typed !== undefined && typed !== String(form.stored(scope, row) ?? ""))
      changed[inputName(scope, row)] = typed;
  }
  return changed;
}

export async function showStats(actor: Actor, token: TokenDocument | null): Promise<void> {
  if (!actor.isOwner) throw declined("notYours", { who: actor.name });
  const ruleset = await rulesets.load(
    token?.parent && token.id ? rulesetIdFor(token.parent, [token.id]) : activeRulesetId(),
  );
  const form = new StatsForm(ruleset, statSourcesOf(actor, token));
  // A correction to one goblin is meant for them all, unless this token has some of its own, which would hide it.
  const hasOwn = form.rows.some((row) => form.stored("token", row) !== undefined);
  const scopes: Scope[] = token ? (hasOwn ? ["token", "actor"] : ["actor", "token"]) : ["actor"];
  const scopeIn = (values: Values): Scope =>
    scopes.find((scope) => scope === values.scope) ?? scopes[0] ?? "actor";
  const mayEdit = mayEditStats(actor);
  const scopeField: FormField = {
    name: "scope",
    field: { type: "choice", of: scopes, default: scopeIn({}) },
    label: t("stats.scope"),
    choiceLabel: (id) => t(`stats.scopes.${id}`),
    reshapes: true,
  };
  const presets = mayEdit ? Object.keys(ruleset.presets ?? {}) : [];
  const presetField: FormField = {
    name: "preset",
    field: { type: "choice", of: ["", ...presets], default: "" },
    label: t("stats.preset.label"),
    hint: t("stats.preset.hint"),
    choiceLabel: (id) => id && rulesetString(ruleset.id, `presets.${id}`),
    reshapes: true,
    fills: (values) => form.preset(scopeIn(values), String(values.preset)),
  };
  await showForm({
    width: 520,
    title: t("stats.title", { name: token?.name ?? actor.name }),
    intro: mayEdit
      ? t("stats.intro", { ruleset: t(`rulesets.${ruleset.id}.name`) })
      : t("notices.statsForbidden"),
    fields: (values) => [
      scopeField,
      ...(presets.length > 0 ? [presetField] : []),
      ...form.fields(scopeIn(values), !mayEdit),
    ],
    summary: (values) => form.ratings(values),
    buttons: mayEdit ? [{ id: "save", label: t("form.save") }] : [],
    async submit(values) {
      const touched = scopes.filter((scope) => form.rows.some((row) => inputName(scope, row) in values));
      // A mistake may have been left behind in the scope that is not showing.
      for (const row of form.rows) {
        const bad = touched
          .map((scope) => form.preview(row, String(values[inputName(scope, row)] ?? ""), values))
          .find(({ blocks }) => blocks);
        if (bad) throw new Declined({ key: "form.inField", with: { field: row.label, problem: bad.text } });
      }
      for (const scope of touched) {
        const changed = changedIn(form, scope, values);
        if (Object.keys(changed).length === 0) continue;
        // Read afresh, since somebody else may have saved while this window was open.
        const latest = new StatsForm(ruleset, statSourcesOf(actor, token));
        await saveOverrides(
          scope === "token" && token ? token : sharedActor(actor),
          latest.edited(scope, changed),
        );
      }
    },
  });
}
