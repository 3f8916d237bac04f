import type { Adapter, Sheet, SheetItem } from "../adapter.ts";
import { armTraits } from "../arms.ts";
import { outfitTraits, type Outfit } from "../physique.ts";
import {
  at,
  attackTraits,
  isEquipped,
  itemsOfType,
  numberAt,
  saveFromBonus,
  scoreAt,
  textAt,
} from "../reading.ts";
import { readHitDice, readSize } from "../typed.ts";
import { armsOf } from "./dnd5e-arms.ts";
import { featureTraits } from "./dnd5e-features.ts";
import { grabsOf } from "./dnd5e-grabs.ts";
import { identifierOf } from "./dnd5e-items.ts";
import { rollTraits } from "./dnd5e-rolls.ts";
import { dnd5eDamage } from "./dnd5e-damage.ts";

const UNARMOURED = 10;
const SPEEDS = ["walk", "burrow", "climb", "fly", "swim"];

/** These creature types have hands, whatever else they grasp with. */
const HANDED = ["humanoid", "giant", "undead"];
const MOST_POINTS_WITH_NO_DIE = 4;

/** A live item's `value` includes its magic. */
function baseArmour({ system }: SheetItem): number | null {
  return numberAt(system, "armor.base") ?? numberAt(system, "armor.value");
}

function outfitOf(sheet: Sheet, isMonster: boolean): Outfit {
  const worn = (...types: string[]): SheetItem | undefined =>
    itemsOfType(sheet, "equipment").find(
      (item) => isEquipped(item) && types.includes(textAt(item.system, "type.value")),
    );
  const [suit, shield] = [worn("light", "medium", "heavy"), worn("shield")];
  return {
    isMonster,
    suit: suit && {
      name: textAt(suit.system, "type.baseItem") || identifierOf(suit),
      bonus: (baseArmour(suit) ?? UNARMOURED) - UNARMOURED,
    },
    shieldAc: shield ? (numberAt(shield.system, "armor.value") ?? 0) : null,
  };
}

/** The system counts no dice for a blank formula or a summoned creature's flat total. Those are missing figures. */
function monsterHitDice(system: unknown): number | null {
  if ((numberAt(system, "attributes.hp.formula") ?? 0) > MOST_POINTS_WITH_NO_DIE) return null;
  return numberAt(system, "attributes.hd.max") || readHitDice(at(system, "attributes.hp.formula"), "points");
}

export const dnd5e: Adapter = {
  bareHitDiceArePoints: true,
  converts: ["attackBonus", "thac0", "saveParalysis", "saveDeath"],
  grabs: grabsOf,
  traits(sheet, host) {
    const { system } = sheet;
    const isMonster = sheet.type === "npc";
    const hasHands = HANDED.includes(textAt(system, "details.type.value"));
    const outfit = outfitOf(sheet, isMonster);
    return {
      hitDice: isMonster ? monsterHitDice(system) : numberAt(system, "details.level"),
      ac: numberAt(system, "attributes.ac.value"),
      ...attackTraits(numberAt(system, "attributes.prof"), 20),
      strength: numberAt(system, "abilities.str.mod"),
      dexterity: numberAt(system, "abilities.dex.mod"),
      constitution: numberAt(system, "abilities.con.mod"),
      wisdom: numberAt(system, "abilities.wis.mod"),
      charisma: numberAt(system, "abilities.cha.mod"),
      strengthScore: scoreAt(system, "abilities.str.value"),
      dexterityScore: scoreAt(system, "abilities.dex.value"),
      saveParalysis: saveFromBonus(numberAt(system, "abilities.str.save.value")),
      saveDeath: saveFromBonus(numberAt(system, "abilities.con.save.value")),
      size: readSize(at(system, "traits.size")),
      hp: numberAt(system, "attributes.hp.value"),
      maxHp: numberAt(system, "attributes.hp.effectiveMax") ?? numberAt(system, "attributes.hp.max"),
      ...outfitTraits(sheet, outfit, (item) => identifierOf(item).replaceAll("-", " ")),
      ...rollTraits(sheet, host),
      ...featureTraits(sheet, host),
      ...armTraits(armsOf(sheet, isMonster), { shield: outfit.shieldAc !== null, isMonster, hasHands }),
    };
  },
  pools: { "attributes.hp.value": "attributes.hp.effectiveMax", "attributes.hp.temp": null },
  effectKeys({ system }) {
    const isFixed =
      at(system, "attributes.ac.calc") === "flat" || numberAt(system, "attributes.ac.override") !== null;
    // Version 6 moved the attack bonuses and the speeds.
    const isSix = at(system, "attributes.movement.speeds") !== undefined;
    const attackKey = (kind: string): string =>
      isSix ? `system.rolls.attack.${kind}.bonus` : `system.bonuses.${kind}.attack`;
    const movement = "system.attributes.movement";
    const speed = SPEEDS.map((kind) => `${movement}.${isSix ? "speeds." : ""}${kind}`);
    return {
      ac: isFixed ? undefined : [["system.attributes.ac.bonus", 1]],
      attack: ["mwak", "rwak", "msak", "rsak"].map((kind) => [attackKey(kind), 1]),
      attackIsSeparate: true,
      speed,
      // The system adds its bonus to speed after all effects, so that is halved too.
      halfSpeed: isSix ? [`${movement}.multiplier`] : [...speed, `${movement}.bonus`],
    };
  },
  builtIn: { grappled: { immobile: true }, restrained: { immobile: true } },
  ...dnd5eDamage,
};
