/**
 * Makes a creature's name plural. A name may be in any language, or be somebody's own, so only the nouns that a
 * language file lists are changed.
 */

export interface Nouns {
  /** By the singular, in lower case. */
  readonly plurals: ReadonlyMap<string, string>;
  /** After one of these, as in "Knight of the Wolf", a name's last word is not what the creature is. */
  readonly linkingWords: readonly string[];
  readonly letters: ReadonlySet<string>;
}

function entriesOf(list: string): string[] {
  return list.split(",").map((entry) => entry.trim());
}

/** `list` is of the form "kobold+s, wolf=wolves". */
export function readNouns(list: string, linkingWords: string): Nouns {
  const plurals = entriesOf(list).flatMap((entry) => {
    const [, singular, sign, rest] = /^(.+)([+=])(.*)$/.exec(entry) ?? [];
    return singular ? [[singular, `${sign === "+" ? singular : ""}${rest ?? ""}`] as const] : [];
  });
  return {
    plurals: new Map(plurals),
    linkingWords: entriesOf(linkingWords),
    letters: new Set(list.match(/\p{L}/gu)),
  };
}

/** Drops the number that tells a token from its fellows, as in "Kobold (2)", "Kobold 2" or "Kobold #2". */
export function withoutNumber(name: string): string {
  return name.replace(/(?<=\S) (\(\d{1,3}\)|#?\d{1,3})$/, "");
}

/** Null for a name that cannot safely be changed. A name of several words keeps its capitals. */
export function pluralOf(name: string, { plurals, linkingWords, letters }: Nouns): string | null {
  const lower = name.toLowerCase();
  const whole = plurals.get(lower);
  if (whole) return whole;
  const words = lower.split(/[ -]/);
  const noun = words.at(-1) ?? "";
  const plural = plurals.get(noun);
  const isPlain = (word: string): boolean =>
    !linkingWords.includes(word) && Array.from(word).every((letter) => letters.has(letter));
  if (!plural || !words.every(isPlain)) return null;
  const [before, written] = [name.slice(0, -noun.length), name.slice(-noun.length)];
  if (written === noun) return before + plural;
  const capitals = written === noun.toUpperCase() ? plural.length : 1;
  return before + plural.slice(0, capitals).toUpperCase() + plural.slice(capitals);
}
