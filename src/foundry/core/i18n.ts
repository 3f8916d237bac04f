import { rulesets, type Text, type Values } from "../../engine/index.ts";
import { formOf } from "./plurals/forms.ts";
import { pluralOf, readNouns, withoutNumber, type Nouns } from "./plurals/names.ts";
import { optionsOf } from "./settings.ts";

/** Gives the name by which a reader may know a creature. */
export type NameLookup = (creature: string) => string;

function isTranslated(key: string): boolean {
  return game.i18n.has(`CLINCH.${key}`, false);
}

/** An untranslated string is shown in English, and so follows English's plural rules. */
function formFor(key: string, values: Readonly<Record<string, unknown>>): string {
  return isTranslated(key)
    ? formOf(key, values, game.i18n.lang, isTranslated)
    : formOf(key, values, "en", (form) => game.i18n.has(`CLINCH.${form}`));
}

function fill(key: string, values: Readonly<Values>): string {
  const strings = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)]));
  return game.i18n.format(`CLINCH.${key}`, strings);
}

/** A string from Clinch's part of the language file, in the form that fits its numbers. The result is plain text, never HTML. */
export function t(key: string, values?: Readonly<Values>): string {
  return values ? fill(formFor(key, values), values) : fill(key, {});
}

/** Making a formatter is slow, and most lists have one item or none. */
function formatted(items: Iterable<string>, formatter: () => Intl.ListFormat): string {
  const all = [...items];
  return all.length < 2 ? all.join() : formatter().format(all);
}

/** As "a, b, and c". */
export function listOf(items: Iterable<string>): string {
  return formatted(items, () => game.i18n.getListFormatter());
}

/** As "a, b, c", for items that are not part of a sentence. */
export function seriesOf(items: Iterable<string>): string {
  return formatted(items, () => new Intl.ListFormat(game.i18n.lang, { type: "unit", style: "short" }));
}

/** The key of a ruleset's own string where it has one, or else of the one that all rulesets share. */
export function rulesetKey(ruleset: string, key: string): string {
  const own = `rulesets.${ruleset}.${key}`;
  return game.i18n.has(`CLINCH.${own}`) ? own : key;
}

export function hasRulesetString(ruleset: string, key: string): boolean {
  return game.i18n.has(`CLINCH.${rulesetKey(ruleset, key)}`);
}

/** Stands in for a missing string: the id that it would name, or nothing for a hint. */
function idIn(key: string): string {
  return key.endsWith(".hint")
    ? ""
    : (key
        .replace(/\.label$/, "")
        .split(".")
        .at(-1) ?? "");
}

/** A ruleset's string may quote an option, as in "+{tackleBonus}". */
export function rulesetString(ruleset: string, key: string): string {
  if (!hasRulesetString(ruleset, key)) return idIn(key);
  const found = rulesetKey(ruleset, key);
  const words = game.i18n.localize(`CLINCH.${found}`);
  const loaded = words.includes("{") && rulesets.loaded(ruleset);
  if (!loaded) return t(found);
  const options = optionsOf(loaded);
  const quoted = Object.entries(options).filter(([name]) => words.includes(`{${name}}`));
  return fill(formFor(found, Object.fromEntries(quoted)), options);
}

const nounsByList = new Map<string, Nouns>();

/** Null where the reader's own language lists none, since English endings would mangle its names. */
function nounsFor(count: number): Nouns | null {
  const key = formOf("names.nouns", { count }, game.i18n.lang, isTranslated);
  if (!isTranslated(key)) return null;
  const list = game.i18n.localize(`CLINCH.${key}`);
  const nouns = nounsByList.get(list) ?? readNouns(list, t("names.linkingWords"));
  nounsByList.set(list, nouns);
  return nouns;
}

/** Creatures whose names differ only by a number, as "12 kobolds". */
export function nameGroup(names: readonly string[]): string {
  const [first = ""] = names;
  if (names.length < 2) return first;
  const [kind, count, nouns] = [withoutNumber(first), names.length, nounsFor(names.length)];
  const plural = nouns && pluralOf(kind, nouns);
  if (plural) return t("names.counted", { count, plural });
  return t("names.several", { name: names.every((name) => name === first) ? first : kind, count });
}

export function listNames(creatures: readonly string[], nameOf: NameLookup): string {
  const groups = new Map<string, string[]>();
  for (const name of creatures.map(nameOf))
    groups.set(withoutNumber(name), [...(groups.get(withoutNumber(name)) ?? []), name]);
  return listOf([...groups.values()].map(nameGroup));
}

/** Whether a text's string belonged to a ruleset that is no longer installed. */
export function isOrphaned({ key }: Text): boolean {
  const [branch, id = ""] = key.split(".");
  return branch === "rulesets" && !rulesets.ids.includes(id) && !game.i18n.has(`CLINCH.${key}`);
}

const OUTSIDE = "outside";

/** A string of Foundry's or the game system's, by its whole key. */
export function outsideText(key: string): Text {
  return { key: OUTSIDE, with: { key } };
}

export function localize(text: Text, nameOf: NameLookup = (id) => id): string {
  if (text.key === OUTSIDE && typeof text.with?.key === "string") return game.i18n.localize(text.with.key);
  const isUnnamedMove = text.key.startsWith("moves.") && !game.i18n.has(`CLINCH.${text.key}`);
  if (isUnnamedMove || isOrphaned(text)) return idIn(text.key);
  const values = Object.entries(text.with ?? {}).map(([name, value]) => {
    if (typeof value !== "object") return [name, value] as const;
    return [name, Array.isArray(value) ? listNames(value, nameOf) : localize(value, nameOf)] as const;
  });
  return fill(formFor(text.key, text.with ?? {}), Object.fromEntries(values));
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** Numbers the creatures that share a name, in the order given, for a list in which each must be told apart. */
export function numberingNamesakes(creatures: readonly string[], nameOf: NameLookup): NameLookup {
  return (id) => {
    const namesakes = creatures.filter((other) => nameOf(other) === nameOf(id));
    return namesakes.length > 1
      ? t("names.numbered", { name: nameOf(id), number: namesakes.indexOf(id) + 1 })
      : nameOf(id);
  };
}

/**
 * Keeps Foundry from turning words into rolls and links, in HTML that has no brackets or addresses inside its tags.
 * Foundry matches within one text node at a time, so each bracket, and each address's colon, gets a node of its own.
 */
export function unenrichable(html: string): string {
  return html.replace(/\[|:(?=\/\/)/g, "<span>$&</span>");
}
