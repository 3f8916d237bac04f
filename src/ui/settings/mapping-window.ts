/** The GM's formulas for traits and stats, each tried on a chosen actor as it is typed. */
import { fieldProblem, rulesets, text, type Field, type Ruleset, type Values } from "../../engine/index.ts";
import { storedMapping } from "../../foundry/core/game-system.ts";
import { localize, rulesetString, t } from "../../foundry/core/i18n.ts";
import { MODULE_ID } from "../../foundry/core/module.ts";
import { Declined, declined } from "../../foundry/core/notices.ts";
import { optionsOf } from "../../foundry/core/settings.ts";
import { statSourcesOf } from "../../foundry/creatures/stat-sources.ts";
import * as sheets from "../../sheets/index.ts";
import type { Mapping, Subject } from "../../sheets/index.ts";
import { fileTools } from "../forms/file-tools.ts";
import type { FormField } from "../forms/form-fields.ts";
import { showForm } from "../forms/form-window.ts";
import { noteSpending, resourcesOf, spendingLines, spendingSwitch, switchValues } from "./spent-fields.ts";

const TRAITS = "traits";

interface Row {
  /** "traits", or a ruleset's id. */
  readonly group: string;
  readonly id: string;
  readonly field: Field;
  readonly label: string;
}

function inputName({ group, id }: Pick<Row, "group" | "id">): string {
  return `${group}-${id}`;
}

function rowsOf(installed: readonly Ruleset[]): Row[] {
  return [
    ...Object.entries(sheets.TRAIT_FIELDS).map(([id, field]) => ({
      group: TRAITS,
      id,
      field,
      label: t(`traits.${id}`),
    })),
    ...installed.flatMap(({ id: group, stats }) =>
      Object.entries(stats).flatMap(([id, field]) =>
        field.mirrorsTrait || field.folded
          ? []
          : [{ group, id, field, label: rulesetString(group, `stats.${id}`) }],
      ),
    ),
  ];
}

function formulaIn({ traits, stats }: Mapping, { group, id }: Row): string {
  return (group === TRAITS ? traits[id] : stats[group]?.[id]) ?? "";
}

function missingPathLine(system: unknown, path: string, problem: string): string {
  const nearest = sheets.nearestPath(system, path);
  return nearest && nearest !== path
    ? `${problem} ${t("formula.nearest", { path: `@${nearest}` })}`
    : problem;
}

class MappingForm {
  readonly rows: Row[];

  constructor(
    /** The mapping under the fields, which keeps the formulas of rulesets that are not installed. */
    public base: Mapping,
    readonly installed: readonly Ruleset[],
  ) {
    this.rows = rowsOf(installed);
  }

  edited(values: Values): Mapping {
    const mapping = structuredClone(this.base);
    if (typeof values.hpPath === "string") mapping.hpPath = values.hpPath.replace(/^@?(system\.)?/, "");
    for (const row of this.rows) {
      const typed = values[inputName(row)];
      if (typeof typed !== "string") continue;
      const formulas = row.group === TRAITS ? mapping.traits : (mapping.stats[row.group] ??= {});
      if (typed) formulas[row.id] = typed;
      else Reflect.deleteProperty(formulas, row.id);
      if (row.group !== TRAITS && row.field.type === "number") noteSpending(mapping, this.base, row, values);
    }
    return mapping;
  }

  /** Also checks the groups that are not showing. */
  checked(values: Values): Mapping {
    const mapping = this.edited(values);
    for (const row of this.rows.filter((each) => formulaIn(mapping, each))) {
      const problem = sheets.formulaProblem(formulaIn(mapping, row));
      if (problem) throw new Declined(text("form.inField", { field: row.label, problem: localize(problem) }));
    }
    if (mapping.hpPath && !sheets.isPlainPath(mapping.hpPath)) throw new Declined(text("mapping.badPath"));
    return mapping;
  }

  /** The chosen actor, with no overrides, so that the formulas' own results show. */
  subject(values: Values): Subject | undefined {
    const actor = game.actors.get(String(values.actor)) ?? game.actors.contents[0];
    const mapping = this.edited(values);
    return (
      actor && {
        ...statSourcesOf(actor, null),
        mapping,
        overrides: {},
        adapter: sheets.adapterFor(game.system.id, actor, mapping.hpPath),
      }
    );
  }

  withoutFormula({ group, id, field }: Row, subject: Subject): string {
    const ruleset = this.installed.find((each) => each.id === group);
    const resolved: Record<string, sheets.Resolved> = ruleset
      ? sheets.resolveStats(ruleset, subject, optionsOf(ruleset))
      : sheets.resolveTraits(subject).details;
    const { value = null, source = "default" } = resolved[id] ?? {};
    const written = String(value ?? "");
    const isNamed = written !== "" && (field.type === "choice" || field.type === "switch");
    const shown = isNamed ? rulesetString(group, `values.${written}`) : written;
    return t(`stats.sources.${source}`, { value: shown || t("stats.none") });
  }

  preview(row: Row, typed: string, values: Values): { text: string; blocks?: boolean } {
    const problem = typed ? sheets.formulaProblem(typed) : null;
    if (problem) return { text: localize(problem), blocks: true };
    const subject = this.subject(values);
    if (!subject) return { text: "" };
    if (!typed) return { text: this.withoutFormula(row, subject) };
    try {
      const value = sheets.evaluateFor(row.field, typed, subject);
      const misfit = fieldProblem(row.field, value);
      return {
        text: t(misfit ? "mapping.misfit" : "mapping.result", {
          value: String(value),
          problem: misfit ? localize(misfit) : "",
        }),
      };
    } catch (error) {
      if (!(error instanceof sheets.FormulaError)) throw error;
      // This does not block, since another kind of actor may well have the path.
      const line = localize(error.problem);
      return {
        text: error.missingPath ? missingPathLine(subject.sheet.system, error.missingPath, line) : line,
      };
    }
  }

  previewHitPoints(values: Values): { text: string; blocks?: boolean } {
    const [{ hpPath }, subject] = [this.edited(values), this.subject(values)];
    if (hpPath && !sheets.isPlainPath(hpPath)) return { text: t("mapping.badPath"), blocks: true };
    const hp = subject ? sheets.resolveTraits(subject).traits.hp : null;
    if (hp !== null) return { text: t("mapping.result", { value: hp }) };
    return {
      text:
        hpPath && subject
          ? missingPathLine(subject.sheet.system, hpPath, t("formula.noPath", { path: `@${hpPath}` }))
          : "",
    };
  }

  fields(values: Values): FormField[] {
    const group = String(values.group ?? TRAITS);
    const actors = game.actors.contents.toSorted((a, b) => a.name.localeCompare(b.name)).map(({ id }) => id);
    const picker = (
      name: string,
      of: string[],
      first: string,
      choiceLabel: (id: string) => string,
    ): FormField => {
      return {
        name,
        field: { type: "choice", of, default: first },
        label: t(`mapping.${name}`),
        choiceLabel,
        reshapes: true,
      };
    };
    const formula = (name: string, label: string, stored: string): FormField => ({
      name,
      label,
      field: { type: "text", default: stored },
      wide: true,
    });
    const hpPath: FormField = {
      ...formula("hpPath", t("mapping.hpPath"), this.base.hpPath),
      preview: (_, all) => this.previewHitPoints(all),
    };
    return [
      ...(actors.length > 0
        ? [
            picker(
              "actor",
              actors,
              game.actors.contents[0]?.id ?? "",
              (id) => game.actors.get(id)?.name ?? id,
            ),
          ]
        : []),
      picker("group", [TRAITS, ...rulesets.ids], TRAITS, (id) =>
        t(id === TRAITS ? "mapping.traits" : `rulesets.${id}.name`),
      ),
      ...(group === TRAITS && !sheets.ownAdapter(game.system.id) ? [hpPath] : []),
      ...this.rows
        .filter((row) => row.group === group)
        .flatMap((row): FormField[] => [
          {
            ...formula(inputName(row), row.label, formulaIn(this.base, row)),
            preview: (typed, all) => this.preview(row, typed, all),
          },
          ...resourcesOf(this.installed)
            .filter((stat) => inputName(stat) === inputName(row))
            .map((stat) => spendingSwitch(this.base, stat, (all) => this.edited(all))),
        ]),
    ];
  }

  import(bytes: Uint8Array): Values {
    const read = sheets.readMappingFile(bytes, game.system.id);
    if (!read.mapping) {
      const field = this.rows.find(({ id }) => id === read.field)?.label ?? read.field;
      throw declined("badFile", {
        problem: field ? text("form.inField", { field, problem: read.problem }) : read.problem,
      });
    }
    const { mapping } = read;
    for (const { id, stats } of this.installed) {
      const name = Object.keys(mapping.stats[id] ?? {}).find((stat) => !Object.hasOwn(stats, stat));
      if (name) throw declined("badFile", { problem: t("mapping.problems.unknown", { name }) });
    }
    this.base = mapping;
    return {
      hpPath: mapping.hpPath,
      ...switchValues(mapping, resourcesOf(this.installed)),
      ...Object.fromEntries(this.rows.map((row) => [inputName(row), formulaIn(mapping, row)])),
    };
  }
}

function requireMapping(): Mapping {
  const stored = storedMapping();
  if (!stored) throw declined("mappingUnreadable");
  return stored;
}

export async function showMapping(): Promise<void> {
  const opened = requireMapping();
  const form = new MappingForm(opened, await Promise.all(rulesets.ids.map((id) => rulesets.load(id))));
  await showForm({
    title: t("menus.mapping.label"),
    intro: t("mapping.intro"),
    fields: (values) => form.fields(values),
    summary: (values) => spendingLines(form.edited(values), resourcesOf(form.installed)),
    paths: (values) => sheets.pathsIn(form.subject(values)?.sheet.system),
    tools: fileTools({
      write: (values) => ({ name: `clinch-${game.system.id}`, data: form.checked(values) }),
      read: (bytes) => form.import(bytes),
    }),
    buttons: [{ id: "save", label: t("form.save") }],
    submit: (values) =>
      game.settings.set(
        MODULE_ID,
        "mapping",
        sheets.withEdits(opened, form.checked(values), requireMapping()),
      ),
  });
}
