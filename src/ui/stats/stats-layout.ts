/** Decides which rows the stats window opens on, and says where a guess came from. */
import type { DescribedHold, Traits } from "../../engine/index.ts";
import { t } from "../../foundry/core/i18n.ts";
import { warningOf, type Resolved } from "../../sheets/index.ts";

/** A ruleset with no more main stats than this shows them all. */
const FEW = 8;
const MAX_QUOTED = 240;

interface Placed {
  readonly id: string;
  readonly heading: string;
  readonly isFolded: boolean | undefined;
  readonly isNumber: boolean;
  readonly resolved: Resolved | undefined;
}

function needsLook({ resolved }: Placed): boolean {
  if (!resolved) return false;
  return ["token", "actor", "guess"].includes(resolved.source) || Boolean(warningOf(resolved));
}

/**
 * Returns each row's fold, or undefined for a row that shows: the main figures, the size, and any group with a value that
 * was guessed, corrected or missing.
 */
export function foldsOf(rows: readonly Placed[]): (string | undefined)[] {
  const main = rows.filter(({ heading }) => heading === rows[0]?.heading);
  const isRead = ({ resolved, isNumber }: Placed): boolean =>
    isNumber && resolved?.source !== "default" && resolved?.value !== null;
  const shows = (row: Placed): boolean => {
    if (row.id === "size" || needsLook(row)) return true;
    if (row.isFolded) return false;
    if (main.includes(row)) return main.length <= FEW || isRead(row);
    return rows.some((other) => other.heading === row.heading && needsLook(other));
  };
  return rows.map((row) => {
    if (shows(row)) return undefined;
    const isSplit = rows.some((other) => other.heading === row.heading && shows(other));
    return isSplit || !row.heading ? t("stats.others") : row.heading;
  });
}

/** The attack or feature behind a guess. The stats of a second or third grab have its number in their ids. */
export function describedBehind(
  stat: string,
  { guessedFrom }: Resolved,
  traits: Traits,
): DescribedHold | undefined {
  if (guessedFrom === "grabs") return traits.grabs?.[Number(/^grab(\d)/.exec(stat)?.[1] ?? 1) - 1];
  return guessedFrom === "grab" || guessedFrom === "swallow" ? (traits[guessedFrom] ?? undefined) : undefined;
}

/** `quotes` adds the sheet's text, which one row of a group is enough to show. */
export function originOfGuess(described: DescribedHold | undefined, quotes: boolean): string {
  if (!described) return t("stats.guessedFromNames");
  const { name, text: whole = "" } = described;
  const text = whole.length > MAX_QUOTED ? `${whole.slice(0, MAX_QUOTED)}…` : whole;
  if (!quotes || !text) return name ? t("stats.guessedFromItem", { name }) : "";
  return name ? t("stats.guessedFromItemText", { name, text }) : t("stats.guessedFromText", { text });
}
