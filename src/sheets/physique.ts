import type { Armor, PhysiqueTraits } from "../engine/index.ts";
import type { Sheet, SheetItem } from "./adapter.ts";
import { textAt } from "./reading.ts";

/** A suit of armour, or a monster's hide. */
export interface Suit {
  readonly name: string;
  /** The item's bonus to AC without any magic, where the sheet gives it. */
  readonly bonus?: number | null;
  readonly natural?: boolean;
}

export interface Outfit {
  readonly isMonster: boolean;
  readonly suit: Suit | undefined;
  /** The shield's bonus to AC, or null with no shield. */
  readonly shieldAc: number | null;
}

const LIGHT_WEAPON = /dagger|knife|dirk|short.?sword|sword, short|hand.?axe|axe, hand/i;

/** An unfamiliar suit counts as the kind nearest to it: leather adds 2, chain 4 and plate 6. */
function kindOf({ name, bonus, natural }: Suit): Armor {
  if (natural) return "natural";
  if (/leather|padded/i.test(name)) return "leather";
  if (/unarmou?red|\bno armou?r/i.test(name)) return "none";
  if (/chain|scale|\bring.?mail|banded|splint|breast/i.test(name)) return "chain";
  if (/plate/i.test(name)) return "plate";
  return bonus === 0 ? "none" : (bonus ?? 0) < 4 ? "leather" : (bonus ?? 0) < 6 ? "chain" : "plate";
}

/** `wordsFor` gives the English words that tell what an item is. */
export function outfitTraits(
  sheet: Sheet,
  { isMonster, suit, shieldAc }: Outfit,
  wordsFor = ({ name }: SheetItem): string => name,
): Pick<PhysiqueTraits, "armor" | "armorAc" | "shield" | "shieldAc" | "lightWeapon" | "keywords"> {
  const names = [...sheet.items].map(wordsFor).join("; ");
  return {
    armor: suit ? kindOf(suit) : isMonster ? "natural" : "none",
    armorAc: suit?.bonus ?? null,
    shield: shieldAc !== null,
    shieldAc,
    lightWeapon: isMonster || LIGHT_WEAPON.test(names),
    keywords: isMonster ? `${textAt(sheet, "name")}; ${names}` : null,
  };
}
