/** Grab, Constrict, Swallow Whole and Engulf. Their numbers are only in the first line of each action's text. */
import { SIZES, type DescribedGrab, type DescribedSwallow, type GrabTraits } from "../../../engine/index.ts";
import type { Sheet, SheetItem } from "../../adapter.ts";
import { at, itemsOfType, listAt, textAt } from "../../reading.ts";
import { readSize } from "../../typed.ts";
import { modifierIn, slugOf } from "./proficiencies.ts";
import { reachOf } from "./strikes.ts";

const MAX_LINE_LENGTH = 600;

/** The glossary's text follows a rule, and has numbers of its own. */
function lineOf({ system }: SheetItem): string {
  return textAt(system, "description.value").slice(0, MAX_LINE_LENGTH).split("<hr")[0] ?? "";
}

function numberIn(line: string, pattern: RegExp): number | undefined {
  return Number(pattern.exec(line)?.[1]) || undefined;
}

/** Reads `@Damage[(1d8+7)[bludgeoning],1d6[acid]]`, or dice typed as plain text. */
function damageIn(
  line: string,
): Pick<NonNullable<DescribedGrab["constrict"]>, "formula" | "type" | "parts"> | undefined {
  const parts = [...line.matchAll(/(\d+d\d+(?: ?[+-] ?\d+)?)\)?(?:\[([\w,-]+)]| ([a-z]+))?/g)]
    .filter(([, , types = ""]) => !types.includes("persistent"))
    .map(([, formula = "", tagged, typed]) => ({
      formula: formula.replaceAll(" ", ""),
      type: tagged ?? typed,
    }));
  if (parts.length < 2) return parts[0];
  return { formula: parts.map(({ formula }) => formula).join("+"), parts };
}

function constrictOf(item: SheetItem | undefined): DescribedGrab["constrict"] {
  if (!item) return undefined;
  const line = lineOf(item);
  const [damage, dc] = [damageIn(line), numberIn(line, /\bdc[: ](\d+)/i)];
  return damage && dc ? { ...damage, dc, greater: slugOf(item).startsWith("greater") } : undefined;
}

function swallowOf(item: SheetItem, sheet: Sheet, escapeDc: number | undefined): DescribedSwallow {
  const line = lineOf(item);
  const damage = damageIn(line);
  const shared = {
    name: item.name,
    itemId: textAt(item, "_id") || undefined,
    damage: damage && { ...damage, at: "end" as const, turnOf: "victim" as const },
    // A translation has another word for Rupture, which is always the line's last figure.
    threshold: numberIn(line, /rupture (\d+)/i) ?? numberIn(line, /, \p{L}+ (\d+)\.?<\/p>/u),
    statuses: ["suffocating" as const],
  };
  if (slugOf(item) !== "engulf") {
    const largest = SIZES.find((size) => new RegExp(`\\b${size}\\b`, "i").test(line));
    return { ...shared, kind: "swallow", needsHold: true, largest, escapeDc };
  }
  return {
    ...shared,
    kind: "engulf",
    needsHold: false,
    largest: readSize(at(sheet.system, "traits.size.value")) ?? undefined,
    save: { ability: "dexterity", dc: numberIn(line, /\bdc[: ](\d+)/i) },
    escapeDc: numberIn(line, /escape dc[= ](\d+)/i) ?? escapeDc,
  };
}

/** A Grab is a Grapple, so it takes a creature up to one size bigger, which escapes against the Athletics DC. */
export function grabsOf(sheet: Sheet): Pick<GrabTraits, "grabs" | "swallow"> {
  const action = (slug: RegExp): SheetItem | undefined =>
    itemsOfType(sheet, "action").find((item) => slug.test(slugOf(item)));
  const athletics = modifierIn(sheet, "athletics");
  const escapeDc = athletics === null ? undefined : 10 + athletics;
  const size = readSize(at(sheet.system, "traits.size.value"));
  const constrict = constrictOf(action(/^(greater-)?constrict\b/));
  const grabs = itemsOfType(sheet, "melee").flatMap((item): DescribedGrab[] => {
    const effects = listAt(item.system, "attackEffects.value");
    const improved = effects.includes("improved-grab");
    if (!improved && !effects.includes("grab")) return [];
    return [
      {
        name: item.name,
        itemId: textAt(item, "_id") || undefined,
        kind: "grab",
        causes: "grappled",
        reach: reachOf(item),
        largest: size ? (SIZES[SIZES.indexOf(size) + 1] ?? size) : undefined,
        escapeDc,
        improved,
        constrict,
      },
    ];
  });
  const swallows = action(/^swallow-whole\b/) ?? action(/^engulf$/);
  return { grabs, swallow: swallows ? swallowOf(swallows, sheet, escapeDc) : null };
}
