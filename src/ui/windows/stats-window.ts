/** A creature's numbers, each with where it came from, to be corrected for this token or for its actor. */
import {
  fieldProblem,
  rulesets,
  type Field,
  type Ruleset,
  type Value,
  type Values,
} from "../../engine/index.ts";
import { rulesetIdFor } from "../../foundry/creatures.ts";
import { Declined, declined } from "../../foundry/notices.ts";
import { activeRulesetId } from "../../foundry/settings.ts";
import { mayEditStats, saveOverrides, sharedActor, subjectOf } from "../../foundry/subjects.ts";
import { localize, rulesetString, t } from "../../foundry/words.ts";
import { readTyped, resolveStats, resolveTraits, TRAIT_FIELDS, warningOf } from "../../sheets/index.ts";
import type { Overrides, Resolved, Subject } from "../../sheets/index.ts";
import type { FormField } from "./form-fields.ts";
import { showForm } from "./form-window.ts";

type Scope = "token" | "actor";

/** These are facts of the body, so they hold under every ruleset. */
const BODY = ["size", "legs"] as const;

interface Row {
  readonly group: "traits" | "stats";
  readonly id: string;
  readonly field: Field;
  readonly label: string;
}

function rowsOf(ruleset: Ruleset): Row[] {
  const stats = Object.entries(ruleset.stats).filter(([, { mirrorsTrait }]) => !mirrorsTrait);
  return [
    ...stats.map(([id, field]): Row => ({
      group: "stats",
      id,
      field,
      label: rulesetString(ruleset.id, `stats.${id}`),
    })),
    ...BODY.map((id): Row => ({ group: "traits", id, field: TRAIT_FIELDS[id], label: t(`traits.${id}`) })),
  ];
}

function inputName(scope: Scope, { group, id }: Row): string {
  return `${scope}-${group}-${id}`;
}

function show({ field }: Row, value: Value): string {
  if (value === null || value === "") return t("stats.none");
  return field.type === "switch" || field.type === "choice" ? t(`values.${String(value)}`) : String(value);
}

class StatsForm {
  readonly rows: Row[];

  constructor(
    readonly ruleset: Ruleset,
    readonly subject: Subject,
  ) {
    this.rows = rowsOf(ruleset);
  }

  stored(scope: Scope, { group, id }: Row): Value | undefined {
    const overrides = this.subject.overrides[scope];
    return group === "traits" ? overrides?.traits[id] : overrides?.stats[this.ruleset.id]?.[id];
  }

  /** The scope's overrides with what has been typed laid over them. Other rulesets' are kept. */
  edited(scope: Scope, values: Values): Overrides {
    const edited: Overrides = structuredClone(this.subject.overrides[scope]) ?? {
      format: 1,
      traits: {},
      stats: {},
    };
    for (const row of this.rows) {
      const typed = values[inputName(scope, row)];
      if (typed === undefined) continue;
      const group = row.group === "traits" ? edited.traits : (edited.stats[this.ruleset.id] ??= {});
      if (typed === "") Reflect.deleteProperty(group, row.id);
      else group[row.id] = readTyped(row.field, typed);
    }
    return edited;
  }

  resolve({ group, id }: Row, values: Values): Resolved | undefined {
    const subject = {
      ...this.subject,
      overrides: { token: this.edited("token", values), actor: this.edited("actor", values) },
    };
    const resolved: Record<string, Resolved> =
      group === "traits" ? resolveTraits(subject).details : resolveStats(this.ruleset, subject);
    return resolved[id];
  }

  preview(row: Row, typed: string, values: Values): { text: string; blocks?: boolean } {
    const problem = typed === "" ? null : fieldProblem(row.field, readTyped(row.field, typed));
    if (problem) return { text: t("form.problem", { problem: localize(problem) }), blocks: true };
    const resolved = this.resolve(row, values);
    if (!resolved) return { text: "" };
    const text = t("stats.from", {
      value: show(row, resolved.value),
      source: t(`stats.sources.${resolved.source}`),
    });
    const warning = warningOf(resolved);
    return { text: warning ? `${text} ${localize(warning)}` : text };
  }

  field(scope: Scope, row: Row, disabled: boolean): FormField {
    const stored = String(this.stored(scope, row) ?? "");
    const of =
      row.field.type === "switch" ? ["true", "false"] : row.field.type === "choice" ? row.field.of : null;
    return {
      name: inputName(scope, row),
      label: row.label,
      field: of ? { type: "choice", of: ["", ...of], default: stored } : { type: "text", default: stored },
      choiceLabel: (id) => (id ? t(`values.${id}`) : ""),
      heading: row.id === BODY[0] && row.group === "traits" ? t("stats.body") : undefined,
      resets: !disabled,
      disabled,
      preview: (typed, values) => this.preview(row, typed, values),
    };
  }
}

export async function showStats(actor: Actor, token: TokenDocument | null): Promise<void> {
  if (!actor.isOwner) throw declined("notYours", { who: actor.name });
  const ruleset = await rulesets.load(
    token?.parent && token.id ? rulesetIdFor(token.parent, [token.id]) : activeRulesetId(),
  );
  const form = new StatsForm(ruleset, subjectOf(actor, token));
  const scopes: Scope[] = token ? (token.actorLink ? ["actor", "token"] : ["token", "actor"]) : ["actor"];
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
  await showForm({
    title: t("stats.title", { name: token?.name ?? actor.name }),
    intro: mayEdit
      ? t("stats.intro", { ruleset: t(`rulesets.${ruleset.id}.name`) })
      : t("notices.statsForbidden"),
    fields: (values) => [scopeField, ...form.rows.map((row) => form.field(scopeIn(values), row, !mayEdit))],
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
      for (const scope of touched)
        await saveOverrides(
          scope === "token" && token ? token : sharedActor(actor),
          form.edited(scope, values),
        );
    },
  });
}
