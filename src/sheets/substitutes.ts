/** Tells when a stat is not on the sheet, and another of the sheet's numbers stands in for it. */
import { text, type Stat, type Text, type Traits } from "../engine/index.ts";

const STRINGS = "stats.substitutes.";
/** The traits that have a sentence of their own for standing in. */
const NAMED: readonly string[] = ["strength", "dexterity", "hitDice", "saveParalysis"];

/** A trait that a stat's `read` looked at. */
export interface Look {
  readonly trait: keyof Traits;
  readonly isMissing: boolean;
  /** The adapter worked the trait out from figures of another kind. */
  readonly isConverted: boolean;
}

/** Returns what to tell the GM, or null where the stat is the sheet's own figure. */
export function substitutionIn({ ownTraits }: Stat, looks: readonly Look[]): Text | null {
  const found = looks.filter(({ isMissing }) => !isMissing);
  const own = found.filter(({ trait }) => ownTraits?.includes(trait) ?? true);
  if (own.some(({ isConverted }) => isConverted)) return text(`${STRINGS}converted`);
  const [first] = found;
  if (!first || own.length > 0) return null;
  const isOne = NAMED.includes(first.trait) && found.every(({ trait }) => trait === first.trait);
  return text(STRINGS + (isOne ? first.trait : "converted"));
}

export function isSubstitution({ key }: Text): boolean {
  return key.startsWith(STRINGS);
}
