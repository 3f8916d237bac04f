/** Finds where a translation does not match the English. */
import { placeholdersIn, type Strings } from "./strings.ts";

/** Without these, a crowd is named "Kobold ×12". */
const OPTIONAL = ["CLINCH.names.nouns", "CLINCH.names.linkingWords"];
const FORM = /^(.*\.[^._]+)_(\w+)_(zero|one|two|few|many|other|\d+)$/;

export interface Comparison {
  readonly missing: string[];
  readonly unknown: string[];
  /** A line for each placeholder that is lacking or has no value. */
  readonly placeholders: string[];
  /** Translated strings that have plural forms in English, and none here. The language may need none. */
  readonly formless: string[];
}

type English = ReadonlyMap<string, string>;

/** The key that a plural form belongs to. Undefined unless that string quotes the value that is counted. */
function baseOf(key: string, english: English): string | undefined {
  const [, base = "", counted = ""] = FORM.exec(key) ?? [];
  const words = english.get(base);
  if (words === undefined) return undefined;
  return OPTIONAL.includes(base) || placeholdersIn(words).includes(counted) ? base : undefined;
}

function isWords(value: unknown): value is string {
  return typeof value === "string" && value.trim() !== "";
}

function placeholderProblems(key: string, words: string, english: English): string[] {
  const base = baseOf(key, english);
  const [given, used] = [placeholdersIn(english.get(base ?? key) ?? ""), placeholdersIn(words)];
  const strange = used.filter((name) => !given.includes(name));
  // A plural form may put its number in words.
  const lacking = base ? [] : given.filter((name) => !used.includes(name));
  const lines = [
    ...strange.map((name) => `${key} has {${name}}, which is given no value`),
    ...lacking.map((name) => `${key} lacks {${name}}`),
  ];
  return [...new Set(lines)];
}

export function compare(translation: Strings, english: English): Comparison {
  const isKnown = (key: string): boolean => english.has(key) || baseOf(key, english) !== undefined;
  const basesWithForms = (keys: Iterable<string>): Set<string> =>
    new Set([...keys].flatMap((key) => baseOf(key, english) ?? []));
  const withForms = basesWithForms(translation.keys());
  return {
    missing: [...english.keys()].filter(
      (key) => !isWords(translation.get(key)) && !baseOf(key, english) && !OPTIONAL.includes(key),
    ),
    unknown: [...translation.keys()].filter((key) => !isKnown(key)),
    placeholders: [...translation].flatMap(([key, words]) =>
      isKnown(key) && isWords(words) ? placeholderProblems(key, words, english) : [],
    ),
    formless: [...basesWithForms(english.keys())].filter(
      (key) => translation.has(key) && !withForms.has(key),
    ),
  };
}
