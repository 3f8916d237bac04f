/** Reads values as people type them. Each reader gives null for what it cannot be sure of. */
import { sizeNumber, SIZES, type Field, type Size, type Value } from "../engine/index.ts";

const FRACTIONS: Record<string, string> = { "½": "1/2", "⅓": "1/3", "¼": "1/4", "¾": "3/4", "⅛": "1/8" };
const SIZE_SPELLINGS: Record<Size, string[]> = {
  tiny: ["t", "fine", "dim", "diminutive", "minuscule"],
  small: ["s", "sm"],
  medium: ["m", "med", "standard"],
  large: ["l", "lg"],
  huge: ["h"],
  gargantuan: ["g", "grg", "col", "colossal", "i", "immense", "legendary"],
};

function tidy(raw: unknown): string {
  if (typeof raw !== "string" && typeof raw !== "number") return "";
  return String(raw)
    .replace(/[½⅓¼¾⅛]/g, (sign) => ` ${FRACTIONS[sign] ?? ""}`)
    .normalize("NFKC")
    .replace(/[−–]/g, "-")
    .replace(/(\d),(\d{3})(?!\d)/g, "$1$2")
    .replace(/(\d),(\d)/g, "$1.$2")
    .trim();
}

/** Exceptional Strength, as 18/76, is 18.76. It counts up to 00, which is 18.999. */
export function readScore(raw: unknown): number | null {
  const percent = /^18\s*[/(]\s*(\d\d|100)\)?$/.exec(tidy(raw))?.[1];
  return percent === undefined ? readNumber(raw) : withPercentile(18, Number(percent) || 100);
}

export function withPercentile(score: number, percent: number): number {
  return score === 18 && percent > 0 ? 18 + Math.min(percent / 100, 0.999) : score;
}

/** A note in brackets is passed over, so `5 [14]` is 5, and `18/76` is 18. */
export function readNumber(raw: unknown): number | null {
  const typed = tidy(raw)
    .replace(/\s*[[(].*[\])]$/, "")
    .replace(/^([+-])\s+/, "$1");
  if (/^[+-]?(\d+(\.\d*)?|\.\d+)$/.test(typed)) return Number(typed) + 0;
  if (/^18\s*\/\s*(\d\d|100)$/.test(typed)) return 18;
  const fraction = /^(?:(\d+)\s+)?(\d+)\s*\/\s*([1-9]\d*)$/.exec(typed);
  return fraction ? Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3]) : null;
}

/** The ascending figure that a stat line gives in square brackets, as in `5 [14]` or `19 [+0]`. */
export function readBracketed(raw: unknown): number | null {
  return readNumber(/\[(.*)\]$/.exec(tidy(raw))?.[1]);
}

/**
 * Reads unadjusted Hit Dice. `bare` says whether a number with no die is dice, as in `3+1*`, or a tiny creature's
 * hit points.
 */
export function readHitDice(raw: unknown, bare: "dice" | "points"): number | null {
  const typed = tidy(raw).replace(/\*/g, "").trim();
  if (/^\d+\s*hp$/i.test(typed) || (bare === "points" && /^\d+$/.test(tidy(raw)))) return 0;
  const match = /^([\d./ ]*)(h?d\s*(\d*))?\s*(?:\/\s*([1-9]\d*))?\s*(?:[+-].*|\(.*\))?$/i.exec(typed);
  const count = match?.[1]?.trim() ? readNumber(match[1]) : match?.[2] ? 1 : null;
  if (!match || count === null) return null;
  return count === 1 && match[3] === "4" && !match[4] ? 0.5 : count / Number(match[4] ?? 1);
}

export function readSize(raw: unknown): Size | null {
  const word = /^[a-z]+/.exec(tidy(raw).toLowerCase())?.[0] ?? "";
  return SIZES.find((size) => size === word || SIZE_SPELLINGS[size].includes(word)) ?? null;
}

/** The Basic and Expert games' table, from −3 to +3. */
export function classicModifier(score: number): number {
  return [4, 6, 9, 13, 16, 18].filter((step) => score >= step).length - 3;
}

function readNoted(
  notation: Extract<Field, { type: "number" }>["notation"],
  raw: unknown,
  bare: "dice" | "points",
): number | null {
  const [score, size] = [readScore(raw), readSize(raw)];
  if (notation === "hitDice") return readHitDice(raw, bare);
  if (notation === "ascending") return readBracketed(raw) ?? readNumber(raw);
  if (notation === "score") return score;
  if (notation === "size" && size) return sizeNumber(size);
  // Nobody means 18/76 as a modifier.
  return notation === "modifier" && score !== readNumber(raw) ? classicModifier(18) : readNumber(raw);
}

/** Reads a value for a field. What cannot be read comes back as it was, for the field to refuse. */
export function readTyped(field: Field, raw: Value, bare: "dice" | "points" = "dice"): Value {
  const words = String(raw).trim();
  if (field.type === "number")
    return typeof raw === "number" && bare === "dice" ? raw : (readNoted(field.notation, raw, bare) ?? raw);
  if (field.type === "switch")
    return typeof raw === "number"
      ? raw !== 0
      : /^(true|yes)$/i.test(words) || (/^(false|no)$/i.test(words) ? false : raw);
  if (field.type !== "choice") return words;
  return [words.toLowerCase(), readSize(raw)].find((id) => field.of.includes(id ?? "")) ?? raw;
}
