import type { Adapter, Sheet, SheetItem } from "../adapter.ts";
import { armTraits, type Arm } from "../arms.ts";
import { outfitTraits, type Outfit } from "../physique.ts";
import {
  at,
  attackTraits,
  isEquipped,
  itemsOfType,
  listAt,
  numberAt,
  saveFromBonus,
  scoreAt,
  textAt,
} from "../reading.ts";
import { readHitDice, readSize } from "../typed.ts";
import { isModern, rollTraits } from "./dnd5e-rolls.ts";
import { dnd5eDamage } from "./dnd5e-damage.ts";

const UNARMOURED = 10;
const SPEEDS = ["walk", "burrow", "climb", "fly", "swim"];

function isMelee({ name, system }: SheetItem): boolean {
  const type = textAt(system, "type.value");
  if (type.endsWith("R") || type === "siege" || /^unarmed strike/i.test(name)) return false;
  // A natural attack that outranges its reach is a thrown rock or a spit.
  return (
    type !== "natural" || (numberAt(system, "range.value") ?? 0) <= (numberAt(system, "range.reach") ?? 0)
  );
}

function armOf({ name, system }: SheetItem): Arm {
  const properties = listAt(system, "properties");
  return {
    name,
    // Most formulas leave the ability modifier to the system, so those that spell it out lose it too.
    damage: textAt(system, "damage.base.formula").replace(/\s*\+\s*@mod\b|min\d+/g, ""),
    natural: at(system, "type.value") === "natural",
    heavy: properties.includes("two") || properties.includes("hvy"),
    // In this game even a two-handed weapon needs both hands only while it strikes.
    hands: 1,
    count: 1,
  };
}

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
      name: suit.name,
      bonus: (baseArmour(suit) ?? UNARMOURED) - UNARMOURED,
    },
    shieldAc: shield ? (numberAt(shield.system, "armor.value") ?? 0) : null,
  };
}

/** The system counts no dice for a blank formula, which is a missing figure and not a one-hit-point creature. */
function monsterHitDice(system: unknown): number | null {
  return numberAt(system, "attributes.hd.max") || readHitDice(at(system, "attributes.hp.formula"), "points");
}

export const dnd5e: Adapter = {
  systems: ["dnd5e"],
  family: "fifth-edition",
  edition: (host) => (isModern(host) ? "fifth-edition-2024" : "fifth-edition"),
  bareHitDiceArePoints: true,
  traits(sheet, host) {
    const { system } = sheet;
    const isMonster = sheet.type === "npc";
    const arms = itemsOfType(sheet, "weapon")
      .filter((item) => isMelee(item) && (isMonster || isEquipped(item)))
      .map(armOf);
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
      maxHp: numberAt(system, "attributes.hp.max"),
      ...outfitTraits(sheet, outfit),
      ...rollTraits(sheet, host),
      ...armTraits(arms, { shield: outfit.shieldAc !== null, isMonster }),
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
    return {
      ac: isFixed ? undefined : [["system.attributes.ac.bonus", 1]],
      attack: ["mwak", "rwak", "msak", "rsak"].map((kind) => [attackKey(kind), 1]),
      attackIsSeparate: true,
      speed: SPEEDS.map((speed) => `system.attributes.movement.${isSix ? "speeds." : ""}${speed}`),
    };
  },
  builtIn: { grappled: { immobile: true }, restrained: { immobile: true } },
  ...dnd5eDamage,
};
