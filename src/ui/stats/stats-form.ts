/** The rows of the stats window, and what its typed values come to. */
import {
  fieldProblem,
  FORMAT,
  unique,
  worldOf,
  type Field,
  type Ruleset,
  type Value,
  type Values,
} from "../../engine/index.ts";
import { localize, rulesetKey, rulesetString, seriesOf, signed, t } from "../../foundry/core/i18n.ts";
import { optionsOf } from "../../foundry/core/settings.ts";
import {
  readTyped,
  resolveStats,
  resolveTraits,
  shelfOf,
  TRAIT_FIELDS,
  warningOf,
  type Overrides,
  type Resolved,
  type Subject,
} from "../../sheets/index.ts";
import type { FormField } from "../forms/form-fields.ts";
import { describedBehind, foldsOf, originOfGuess } from "./stats-layout.ts";

export type Scope = "token" | "actor";

/** Traits are facts of the body, so they hold under every ruleset. */
const BODY = ["size", "legs"] as const;

export interface Row {
  readonly group: "traits" | "stats";
  readonly id: string;
  readonly field: Field;
  readonly label: string;
  readonly heading: string;
  readonly isFolded?: boolean | undefined;
  /** The stat's key in `Overrides.stats`. */
  readonly shelf: string;
}

function rowsOf(ruleset: Ruleset): Row[] {
  const stats = Object.entries(ruleset.stats)
    .filter(([, { mirrorsTrait }]) => !mirrorsTrait)
    .map(([id, field]): Row => ({
      group: "stats",
      id,
      field,
      label: rulesetString(ruleset.id, `stats.${id}`),
      heading: field.group ? rulesetString(ruleset.id, `statGroups.${field.group}`) : "",
      isFolded: field.folded,
      shelf: shelfOf(ruleset, field),
    }));
  const body = BODY.map((id): Row => {
    return {
      group: "traits",
      id,
      field: TRAIT_FIELDS[id],
      label: t(`traits.${id}`),
      heading: t("stats.body"),
      shelf: "",
    };
  });
  const rows = [...stats, ...body];
  return [...new Set(["", ...rows.map(({ heading }) => heading)])].flatMap((heading) =>
    rows.filter((row) => row.heading === heading),
  );
}

export function inputName(scope: Scope, { group, id }: Row): string {
  return `${scope}-${group}-${id}`;
}

export class StatsForm {
  readonly rows: Row[];
  readonly #emptied: Partial<Record<Scope, Values>> = {};
  readonly #resolved = new WeakMap<Values, Record<Row["group"], Record<string, Resolved>>>();

  constructor(
    readonly ruleset: Ruleset,
    readonly subject: Subject,
  ) {
    this.rows = rowsOf(ruleset);
  }

  /** A ruleset names the values of its own choices; a choice of stages goes by their names. */
  valueName(value: Value): string {
    const key = [`values.${String(value)}`, `stages.${String(value)}`, `statuses.${String(value)}`].find(
      (each) => game.i18n.has(`CLINCH.${rulesetKey(this.ruleset.id, each)}`),
    );
    return key ? rulesetString(this.ruleset.id, key) : String(value);
  }

  show({ field }: Row, value: Value): string {
    if (value === null || value === "") return t("stats.none");
    return field.type === "switch" || field.type === "choice" ? this.valueName(value) : String(value);
  }

  stored(scope: Scope, { group, id, shelf }: Row): Value | undefined {
    const overrides = this.subject.overrides[scope];
    return group === "traits" ? overrides?.traits[id] : overrides?.stats[shelf]?.[id];
  }

  /** The scope's overrides with what has been typed laid over them. Other rulesets' are kept. */
  edited(scope: Scope, values: Values): Overrides {
    const edited: Overrides = structuredClone(this.subject.overrides[scope]) ?? {
      format: FORMAT,
      traits: {},
      stats: {},
    };
    for (const row of this.rows) {
      const typed = values[inputName(scope, row)];
      if (typed === undefined) continue;
      const group = row.group === "traits" ? edited.traits : (edited.stats[row.shelf] ??= {});
      if (typed === "") Reflect.deleteProperty(group, row.id);
      else group[row.id] = readTyped(row.field, typed);
    }
    return edited;
  }

  /** Worked out once for each state of the form, since every row asks. */
  resolveAll(values: Values): Record<Row["group"], Record<string, Resolved>> {
    const known = this.#resolved.get(values);
    if (known) return known;
    const subject = {
      ...this.subject,
      overrides: { token: this.edited("token", values), actor: this.edited("actor", values) },
    };
    const resolved = {
      traits: resolveTraits(subject).details,
      stats: resolveStats(this.ruleset, subject, optionsOf(this.ruleset)),
    };
    this.#resolved.set(values, resolved);
    return resolved;
  }

  ratings(values: Values): string[] {
    const stats = Object.entries(this.resolveAll(values).stats).map(
      ([name, { value }]) => [name, value] as const,
    );
    const creature = { id: "", stats: Object.fromEntries(stats), conditions: [] };
    const world = worldOf({ creatures: [creature], holds: [], options: optionsOf(this.ruleset) });
    return (this.ruleset.ratings?.(creature, world) ?? []).map(({ label, total, parts }) =>
      t(parts.length > 0 ? "stats.rating" : "stats.plainRating", {
        label: localize(label),
        total,
        parts: seriesOf(parts.map((part) => `${localize(part.label)} ${signed(part.value)}`)),
      }),
    );
  }

  /** Returns the values that a preset puts in the fields. A stat that only other presets set is emptied. */
  preset(scope: Scope, id: string): Values {
    const presets = this.ruleset.presets ?? {};
    const rows = this.rows.filter((row) => Object.values(presets).some((preset) => row.id in preset));
    return Object.fromEntries(
      rows.map((row) => [inputName(scope, row), String(presets[id]?.[row.id] ?? "")]),
    );
  }

  preview(row: Row, typed: string, values: Values): { text: string; blocks?: boolean } {
    const problem = typed === "" ? null : fieldProblem(row.field, readTyped(row.field, typed));
    if (problem) return { text: localize(problem), blocks: true };
    const resolved = this.resolveAll(values)[row.group][row.id];
    if (!resolved) return { text: "" };
    const text = t(`stats.sources.${resolved.source}`, { value: this.show(row, resolved.value) });
    const warning = warningOf(resolved) ?? resolved.substitution;
    return { text: warning ? `${text} ${localize(warning)}` : text };
  }

  /** The rows that matter come first, and the rest are folded. What is typed moves none of them. */
  fields(scope: Scope, disabled: boolean): FormField[] {
    const saved = this.resolveAll({});
    const { traits } = resolveTraits(this.subject, this.ruleset);
    const folds = foldsOf(
      this.rows.map(({ id, group, heading, field, isFolded }) => ({
        id,
        isFolded,
        heading,
        isNumber: field.type === "number",
        resolved: saved[group][id],
      })),
    );
    const quoted = new Set<unknown>();
    const hintOf = (row: Row): string => {
      const resolved = this.#beneath(scope, row);
      if (resolved?.source !== "guess") return "";
      const described = describedBehind(row.id, resolved, traits);
      const quotes = !quoted.has(described);
      quoted.add(described);
      return originOfGuess(described, quotes);
    };
    return unique([undefined, ...folds]).flatMap((fold) => {
      const rows = this.rows.filter((_, index) => folds[index] === fold);
      return rows.map((row) => {
        const opensGroup =
          rows.find(({ heading }) => heading === row.heading) === row && row.heading !== fold;
        return {
          ...this.field(scope, row, disabled),
          hint: hintOf(row),
          heading: opensGroup ? row.heading : undefined,
          fold,
        };
      });
    });
  }

  /** A row's value while this scope's field is left empty. */
  #beneath(scope: Scope, row: Row): Resolved | undefined {
    const emptied = (this.#emptied[scope] ??= Object.fromEntries(
      this.rows.map((each) => [inputName(scope, each), ""]),
    ));
    return this.resolveAll(emptied)[row.group][row.id];
  }

  field(scope: Scope, row: Row, disabled: boolean): FormField {
    const usual = this.show(row, this.#beneath(scope, row)?.value ?? null);
    const stored = String(this.stored(scope, row) ?? "");
    const of =
      row.field.type === "switch" ? ["true", "false"] : row.field.type === "choice" ? row.field.of : null;
    return {
      name: inputName(scope, row),
      label: row.label,
      field: of ? { type: "choice", of: ["", ...of], default: stored } : { type: "text", default: stored },
      placeholder: usual,
      choiceLabel: (id) => (id ? this.valueName(id) : t("stats.asRead", { value: usual })),
      resets: !disabled,
      disabled,
      preview: (typed, values) => this.preview(row, typed, values),
    };
  }
}
