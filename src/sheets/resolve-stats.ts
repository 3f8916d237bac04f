/** Makes a ruleset's stats from a creature's traits, and finds the source of each. */
import { filledOptions, isIdleDetail } from "../engine/index.ts";
import type { Ruleset, Stat, Traits, Value, Values } from "../engine/index.ts";
import type { Adapter } from "./adapter.ts";
import type { MappedTrait } from "./mapping/mapping.ts";
import { evaluateFor, firstThatFits, resolveTraits } from "./resolve.ts";
import type { Reading, Resolved, ResolvedTraits, Source, Subject } from "./resolve.ts";
import { substitutionIn, type Look } from "./substitutes.ts";

/** Reads a stat from the traits, noting which of them it looked at. */
function readThrough(
  stat: Stat,
  { traits, details }: ResolvedTraits,
  { converts }: Adapter,
  options: Readonly<Values>,
): { value: Value | undefined; used: (Resolved & Look)[] } {
  const used: (Resolved & Look)[] = [];
  const sourceOf = (trait: keyof Traits): Source =>
    (traits[trait] ?? null) === null ? "default" : converts?.includes(trait) ? "substitute" : "sheet";
  const watched = new Proxy(traits, {
    get(target, trait: keyof Traits) {
      const resolved = Object.hasOwn(details, trait)
        ? details[trait as MappedTrait]
        : { value: null, source: sourceOf(trait), problems: [] };
      const { source } = resolved;
      if (trait !== "hp" && trait !== "weapon")
        used.push({
          ...resolved,
          trait,
          isMissing: source === "default",
          isConverted: source === "substitute",
        });
      return target[trait];
    },
  });
  return { value: stat.read?.(watched, options), used };
}

/** The key of `Overrides.stats` under which a stat's override is kept. No ruleset's id has an underscore. */
export function shelfOf(ruleset: Ruleset, { shared }: Stat): string {
  return shared ? "_shared" : ruleset.id;
}

/** The readings of what a person has given for a stat, in the order that they count. */
function givenFor(ruleset: Ruleset, subject: Subject, name: string, stat: Stat): Reading[] {
  if (stat.mirrorsTrait) return [];
  const { overrides, mapping } = subject;
  const formula = mapping.stats[ruleset.id]?.[name];
  return [
    ["token", () => overrides.token?.stats[shelfOf(ruleset, stat)]?.[name]],
    ["actor", () => overrides.actor?.stats[shelfOf(ruleset, stat)]?.[name]],
    ["formula", () => (formula ? evaluateFor(stat, formula, subject) : undefined)],
  ];
}

function lastResortFor(stat: Stat, options: Readonly<Values>): Pick<Resolved, "value" | "source"> {
  const { fallback, defaultOption } = stat;
  if (fallback !== undefined) return { value: fallback, source: "fallback" };
  return { value: (defaultOption ? options[defaultOption] : undefined) ?? stat.default, source: "default" };
}

/** The values that `resolveStats` finds. Every drawing asks for these, and tracing their sources takes much longer. */
export function statValues(ruleset: Ruleset, subject: Subject, options: Readonly<Values>): Values {
  const { traits } = resolveTraits(subject, ruleset);
  const values: Values = {};
  for (const [name, stat] of Object.entries(ruleset.stats)) {
    const readings = givenFor(ruleset, subject, name, stat);
    if (!isIdleDetail(stat, values)) readings.push(["sheet", () => stat.read?.(traits, options)]);
    values[name] = firstThatFits(stat, readings, lastResortFor(stat, options)).value;
  }
  return values;
}

export function resolveStats(
  ruleset: Ruleset,
  subject: Subject,
  options: Readonly<Values> = filledOptions(ruleset),
): Record<string, Resolved> {
  const traits = resolveTraits(subject, ruleset);
  const resolved: Record<string, Resolved> = {};
  const values: Values = {};
  const resolve = (name: string, stat: Stat): Resolved => {
    const { value, used } = isIdleDetail(stat, values)
      ? { value: undefined, used: [] }
      : readThrough(stat, traits, subject.adapter, options);
    const substitution = substitutionIn(stat, used);
    const behind = used.find(({ source }) => !["sheet", "substitute", "default"].includes(source))?.source;
    const isUnread = value === null || (used.length > 0 && used.every(({ source }) => source === "default"));
    const last = lastResortFor(stat, options);
    const given = firstThatFits(stat, givenFor(ruleset, subject, name, stat), last);
    if (given.source !== last.source) return given;
    const own = behind ?? (isUnread ? "default" : stat.guess ? "guess" : "sheet");
    const read = firstThatFits(
      stat,
      [[substitution && value !== null ? "substitute" : own, () => value]],
      last,
    );
    return {
      ...read,
      ...(substitution && read.source === "substitute" && { substitution }),
      ...(read.source === "guess" && { guessedFrom: used.find(({ isMissing }) => !isMissing)?.trait }),
      problems: [...given.problems, ...used.flatMap(({ problems }) => problems), ...read.problems],
    };
  };
  for (const [name, stat] of Object.entries(ruleset.stats)) {
    resolved[name] = resolve(name, stat);
    values[name] = resolved[name].value;
  }
  return resolved;
}
