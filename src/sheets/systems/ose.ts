import type { Adapter, Sheet, SheetItem } from "../adapter.ts";
import { armTraits, plainArm, type Arm } from "../arms.ts";
import { guessFromProse } from "../grabs/guess.ts";
import { outfitTraits, type Outfit } from "../physique.ts";
import {
  at,
  attackTraits,
  callSystem,
  eitherScale,
  isEquipped,
  itemsOfType,
  listAt,
  numberAt,
  numericKeys,
  scoreAt,
  textAt,
} from "../reading.ts";
import { classicModifier, readHitDice } from "../typed.ts";

const MOST_ROUTINES = 3;

function armOf({ name, system }: SheetItem, isMonster: boolean): Arm {
  const tags = listAt(system, "tags").map((tag) => textAt(tag, "value"));
  const heavy = [name, ...tags].some((words) => /two.?handed/i.test(words));
  const count = Math.max(1, numberAt(system, "counter.max") ?? 1);
  return { ...plainArm(name, textAt(system, "damage"), isMonster, heavy), count };
}

/** A monster's alternative routines each have a colour. Past three, the colours tell its heads apart. */
function armsOf(weapons: readonly SheetItem[], isMonster: boolean): Arm[] {
  const colours = weapons.map(({ system }) => textAt(system, "pattern").replace("transparent", ""));
  const hasRoutines = isMonster && new Set(colours.filter(Boolean)).size <= MOST_ROUTINES;
  return weapons.map((item, index) => ({
    ...armOf(item, isMonster),
    routine: hasRoutines ? colours[index] : "",
  }));
}

/** The system's own modifier is no use for a blank score, or for one typed as 18/76. */
function modifierOf({ system }: Sheet, name: string): number | null {
  const score = scoreAt(system, `scores.${name}.value`);
  if (score === null) return null;
  const own =
    typeof at(system, `scores.${name}.value`) === "number" ? numberAt(system, `scores.${name}.mod`) : null;
  return own ?? classicModifier(score);
}

/** A monster's AC is typed in, so what it wears says nothing about its touch AC. */
function outfitOf(sheet: Sheet, isMonster: boolean, ascending: boolean): Outfit {
  const worn = itemsOfType(sheet, "armor").filter(isEquipped);
  const isShield = ({ system }: SheetItem): boolean => at(system, "type") === "shield";
  const [shield, suit] = [worn.find(isShield), worn.find((item) => !isShield(item))];
  const ac = isMonster ? null : eitherScale(suit?.system, ["aac.value", "ac.value"], ascending);
  return {
    isMonster,
    suit: suit && { name: suit.name, bonus: ac === null ? null : ac - 10 },
    shieldAc: shield ? (numberAt(shield.system, ascending ? "aac.value" : "ac.value") ?? 1) : null,
  };
}

export const ose: Adapter = {
  bareHitDiceArePoints: true,
  grabs: guessFromProse,
  traits(sheet, host) {
    const { system } = sheet;
    const isMonster = sheet.type === "monster";
    const ascending = host.setting("ascendingAC") === true;
    // A monster's attacks are never marked as equipped.
    const weapons = itemsOfType(sheet, "weapon").filter(
      (item) => at(item.system, "melee") !== false && (isMonster || isEquipped(item)),
    );
    const bonus = eitherScale(system, ["thac0.bba", "thac0.value"], ascending);
    const tweak = isMonster ? 0 : (numberAt(system, "thac0.mod.melee") ?? 0);
    const outfit = outfitOf(sheet, isMonster, ascending);
    return {
      hitDice: isMonster ? readHitDice(at(system, "hp.hd"), "points") : numberAt(system, "details.level"),
      ac: eitherScale(system, ["aac.value", "ac.value"], ascending),
      ...attackTraits(bonus === null ? null : bonus + tweak, 19),
      strength: modifierOf(sheet, "str"),
      dexterity: modifierOf(sheet, "dex"),
      strengthScore: scoreAt(system, "scores.str.value"),
      dexterityScore: scoreAt(system, "scores.dex.value"),
      constitution: modifierOf(sheet, "con"),
      wisdom: modifierOf(sheet, "wis"),
      charisma: modifierOf(sheet, "cha"),
      saveDeath: scoreAt(system, "saves.death.value"),
      saveParalysis: scoreAt(system, "saves.paralysis.value"),
      hp: numberAt(system, "hp.value"),
      maxHp: numberAt(system, "hp.max"),
      ...armTraits(armsOf(weapons, isMonster), { shield: outfit.shieldAc !== null, isMonster }),
      ...outfitTraits(sheet, outfit),
    };
  },
  pools: { "hp.value": "hp.max" },
  damage: (sheet, amount) => callSystem(sheet, "applyDamage", amount),
  effectKeys: (sheet) => ({
    ac: numericKeys(
      sheet,
      sheet.type === "monster" ? { "ac.value": -1, "aac.value": 1 } : { "ac.mod": 1, "aac.mod": 1 },
    ),
    attack: numericKeys(sheet, { "thac0.value": -1, "thac0.bba": 1 }),
    speed: ["system.movement.base"],
  }),
};
