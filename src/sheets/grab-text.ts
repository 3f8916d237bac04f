/** Finds a creature's grab in the prose of its attacks. Only English is read, and the result is a guess. */
import { SIZES, type DescribedGrab } from "../engine/index.ts";
import type { Sheet, SheetItem } from "./adapter.ts";
import { at, numberAt, textAt } from "./reading.ts";

const MAX_TEXT_LENGTH = 5000;
const FEET_A_METRE = 10 / 3;
const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const NOT_ATTACKS = /spell|consumable|equipment|loot|tool/;

const ESCAPE_DC = /\bescape dc:? ?(\d+)/;
const GRAPPLES =
  /(?<!\b(?:if|while) (?:the )?)\b(?:target|creature|it) (?:is|has the) (?:also )?grappled(?! by)/;
const RESTRAINS = /(?<!(?:not|n't|longer) (?:be )?)\brestrained/;
const REACH = /\b(?:reach|within) (\d+) ?(?:ft|feet)/;
const SIZE_LIMIT = /\b(\w+) or smaller\b/;
const CAPACITIES = [
  /\bone of (?:its )?(\w+)/,
  /\bhas (\w+) \w+, each of which/,
  /\bhave (\w+) other creatures/,
  /\bup to (\w+) (?:\w+ or smaller )?(?:creatures|targets)/,
];

function rawText({ system }: SheetItem): string {
  return (textAt(system, "description.value") || textAt(system, "description")).slice(0, MAX_TEXT_LENGTH);
}

function activitiesOf({ system }: SheetItem): unknown[] {
  const activities = at(system, "activities");
  return activities instanceof Map ? [...(activities as Map<string, unknown>).values()] : [];
}

/** Returns the text that an inline command in double brackets shows, where that is a sheet's figure or a difficulty. */
function shownBy(command: string, item: SheetItem, sheet: Sheet): string {
  const id = /\bactivity=(\w+)/.exec(command)?.[1];
  const activities = activitiesOf(item).filter((each) => !id || at(each, "_id") === id);
  const path = /^lookup @([\w.]+)/.exec(command)?.[1];
  if (path) return textAt(id ? activities[0] : sheet.system, path);
  if (!/^\/(check|skill)/.test(command)) return "";
  const check = activities.find((each) => at(each, "type") === "check");
  return `DC ${/[ =](\d+)(?= |$)/.exec(command)?.[1] ?? textAt(check, "check.dc.value")}`;
}

/** The text as a reader sees it, in lower case. */
function plainText(item: SheetItem, sheet: Sheet): string {
  return rawText(item)
    .replace(/<[^<>]*>|&nbsp;/g, " ")
    .replace(/&(?:amp;)?Reference\[(?:\w+=)?(\w+)[^[\]]*](?:{[^{}]*})?/gi, "$1")
    .replace(/\[\[([^[\]]*)]](?:{[^{}]*})?/g, (_, command: string) => shownBy(command, item, sheet))
    .replace(/\s+/g, " ")
    .replaceAll("’", "'")
    .toLowerCase()
    .replaceAll("dc dc", "dc");
}

function countOf(word = ""): number | undefined {
  return COUNTS.indexOf(word) + 1 || Number(word) || undefined;
}

function reachOf({ system }: SheetItem, before: string): number | undefined {
  const reach = numberAt(system, "range.reach") ?? 0;
  const feet = at(system, "range.units") === "m" ? Math.round(reach * FEET_A_METRE) : reach;
  return countOf(REACH.exec(before)?.[1]) ?? (feet || undefined);
}

/** A separate trait on the sheet may count the limbs, as in "up to six tendrils". */
function capacityOf({ name }: SheetItem, text: string, sheet: Sheet): number | undefined {
  const own = CAPACITIES.map((pattern) => countOf(pattern.exec(text)?.[1])).find(Boolean);
  if (own) return own;
  const counts = [...sheet.items].flatMap((item) => [...rawText(item).matchAll(/up to (\w+) (\w+)s\b/g)]);
  return countOf(counts.find((match) => match[2] === name.toLowerCase())?.[1]);
}

function grabIn(item: SheetItem, sheet: Sheet): DescribedGrab[] {
  if (NOT_ATTACKS.test(item.type) || !/escape|grappled/i.test(rawText(item))) return [];
  const text = plainText(item, sheet);
  const [escape, grapples] = [ESCAPE_DC.exec(text), GRAPPLES.exec(text)];
  // A character's features tell of ordinary grappling too, so they must say both.
  const found = sheet.type === "character" ? escape && grapples : (grapples ?? escape);
  if (!found) return [];
  const before = text.slice(0, found.index);
  const [restOfSentence = ""] = text.slice(found.index).split(".", 1);
  const sizeLimit = SIZE_LIMIT.exec(before + restOfSentence)?.[1];
  return [
    {
      causes: RESTRAINS.test(text) ? "restrained" : "grappled",
      escapeDc: countOf(escape?.[1]),
      reach: reachOf(item, before),
      capacity: capacityOf(item, text, sheet),
      largest: SIZES.find((size) => size === sizeLimit),
    },
  ];
}

/** The first grab that has an escape DC, or else the first of all. */
export function describedGrab(sheet: Sheet): DescribedGrab | null {
  const grabs = [...sheet.items].flatMap((item) => grabIn(item, sheet));
  return grabs.find(({ escapeDc }) => escapeDc) ?? grabs[0] ?? null;
}
