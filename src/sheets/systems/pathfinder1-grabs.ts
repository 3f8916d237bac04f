/** Pathfinder 1e's grab, attach, constrict, swallow whole and engulf, which are keywords in notes and names. */
import {
  SIZES,
  type DescribedDamage,
  type DescribedGrab,
  type DescribedSwallow,
  type Size,
} from "../../engine/index.ts";
import type { Sheet, SheetItem } from "../adapter.ts";
import { guessFromItems, type Guess } from "../grabs/guess.ts";
import { abilitiesOf, itemPassage } from "../grabs/passages.ts";
import { diceNear, numberIn, sizeNamed } from "../grabs/terms.ts";
import { listAt, textAt } from "../reading.ts";
import { sizedDamage, sizeOf } from "./pathfinder1-size.ts";

/** An importer may put a heading before the ability's name, and its figures in brackets after. */
const ABILITY = /^(?:[\w ]{1,30}: {0,3})?(grab|attach|constrict|swallow whole|engulf) {0,3}(?:\(|$)/i;

/** A note is text, or since version 11 may be an object that holds it. */
function notesOf({ system }: SheetItem): string {
  return [system, ...listAt(system, "actions")]
    .flatMap((owner) => [...listAt(owner, "effectNotes"), ...listAt(owner, "attackNotes")])
    .map((note) => (typeof note === "string" ? note : textAt(note, "text")))
    .join("; ");
}

function sourceOf(item: SheetItem): Pick<DescribedGrab, "name" | "itemId" | "text"> {
  const { name, itemId, text } = itemPassage(item, notesOf(item) || undefined);
  return { name, itemId, text: text || name };
}

function damageOf(item: SheetItem | undefined, { system }: Sheet): DescribedDamage | undefined {
  const formula = sizedDamage(textAt(listAt(item?.system, "actions")[0], "damage.parts.0.formula"), system);
  const dice = diceNear(`${item?.name ?? ""} ${formula}`.toLowerCase(), 0);
  return dice && { ...dice, at: "start", turnOf: "holder" };
}

function swallowOf(
  item: SheetItem,
  kind: DescribedSwallow["kind"],
  largest: Size | undefined,
  sheet: Sheet,
): DescribedSwallow {
  const dc = kind === "engulf" ? numberIn([item.name.toLowerCase()], /\bdc (\d+)/) : undefined;
  return {
    ...sourceOf(item),
    kind,
    needsHold: kind === "swallow",
    save: dc ? { ability: "dexterity", dc } : undefined,
    largest,
    statuses: ["restrained"],
    damage: damageOf(item, sheet),
  };
}

/** A monster grabs or engulfs a creature of up to its own size, unless it says otherwise, and swallows a smaller one. */
export function grabsOf(sheet: Sheet): Guess {
  const items = abilitiesOf(sheet);
  const ability = (name: string): SheetItem | undefined =>
    items.find((item) => ABILITY.exec(item.name)?.[1]?.toLowerCase() === name);
  const size = sizeOf(sheet.system) ?? undefined;
  const noted = items.filter(
    (item) => /^(attack|weapon)$/.test(item.type) && /\b(grab|attach)\b/i.test(notesOf(item)),
  );
  const grabbing =
    noted.length > 0 ? noted : [ability("grab") ?? ability("attach") ?? ability("constrict") ?? []].flat();
  const limit = sizeNamed(/\((\w+)\)/.exec(ability("grab")?.name.toLowerCase() ?? "")?.[1]);
  const grabs = grabbing.map((item): DescribedGrab => {
    const attaches = /\battach\b/i.test(`${item.name} ${notesOf(item)}`);
    return {
      ...sourceOf(item),
      kind: attaches ? "attach" : "grab",
      causes: "grappled",
      statuses: [],
      largest: attaches ? undefined : (limit ?? size),
      damage: damageOf(ability("constrict"), sheet),
    };
  });
  const [swallows, engulfs] = [ability("swallow whole"), ability("engulf")];
  const swallow = swallows
    ? swallowOf(swallows, "swallow", size && SIZES[Math.max(0, SIZES.indexOf(size) - 1)], sheet)
    : engulfs && swallowOf(engulfs, "engulf", size, sheet);
  return grabs.length > 0 || swallow ? { grabs, swallow: swallow ?? null } : guessFromItems(sheet);
}
