import type { Adapter, Sheet, SheetItem } from "./adapter.ts";
import { armTraits, seemsNatural, type Arm } from "./arms.ts";
import { at, callSystem, isEquipped, itemsOfType, listAt, numberAt, numericKeys, textAt } from "./reading.ts";

/** The sheet holds a hit-point formula: `4d8+1` is 4 dice, `1d8/2` and `1d4` are half, and a bare `1` is one point. */
function hitDiceOf(formula: string): number | null {
  if (/^\d+$/.test(formula)) return 0;
  const match = /^(\d+)\s*h?d(\d*)\s*(?:\/\s*(\d+))?/i.exec(formula);
  if (!match) return null;
  return match[1] === "1" && match[2] === "4" ? 0.5 : Number(match[1]) / Number(match[3] ?? 1);
}

function armOf({ name, system }: SheetItem, isMonster: boolean): Arm {
  const tags = listAt(system, "tags").map((tag) => textAt(tag, "value"));
  const heavy = [name, ...tags].some((words) => /two.?handed/i.test(words));
  return {
    name,
    damage: textAt(system, "damage"),
    natural: seemsNatural(name, isMonster),
    heavy,
    hands: heavy ? 2 : 1,
    count: Math.max(1, numberAt(system, "counter.max") ?? 1),
  };
}

/** A blank sheet has scores of 0, which the system shows as −3. */
function modifierOf({ system }: Sheet, score: string): number | null {
  return numberAt(system, `scores.${score}.value`) ? numberAt(system, `scores.${score}.mod`) : null;
}

export const ose: Adapter = {
  systems: ["ose", "ose-dev"],
  family: "old-school",
  traits(sheet) {
    const { system } = sheet;
    const isMonster = sheet.type === "monster";
    // The sheet keeps both scales, and only the one that the world shows is sure to have been filled in.
    const ascending = at(system, "usesAscendingAC") === true;
    const onScale = (up: string, down: string): number | null => {
      const descending = numberAt(system, down);
      const converted = descending === null ? null : 19 - descending;
      return ascending ? (numberAt(system, up) ?? converted) : (converted ?? numberAt(system, up));
    };
    const attackBonus = onScale("thac0.bba", "thac0.value");
    // A monster's attacks are never marked as equipped.
    const arms = itemsOfType(sheet, "weapon")
      .filter((item) => at(item.system, "melee") !== false && (isMonster || isEquipped(item)))
      .map((item) => armOf(item, isMonster));
    const shield = itemsOfType(sheet, "armor").some(
      (item) => isEquipped(item) && at(item.system, "type") === "shield",
    );
    return {
      hitDice: isMonster ? hitDiceOf(textAt(system, "hp.hd")) : numberAt(system, "details.level"),
      ac: onScale("aac.value", "ac.value"),
      attackBonus,
      thac0: attackBonus === null ? null : 19 - attackBonus,
      strength: modifierOf(sheet, "str"),
      dexterity: modifierOf(sheet, "dex"),
      hp: numberAt(system, "hp.value"),
      maxHp: numberAt(system, "hp.max"),
      ...armTraits(arms, { shield, isMonster }),
    };
  },
  pools: { "hp.value": "hp.max" },
  effectKeys: (sheet) => ({
    ac: numericKeys(
      sheet,
      sheet.type === "monster" ? { "ac.value": -1, "aac.value": 1 } : { "ac.mod": 1, "aac.mod": 1 },
    ),
    attack: numericKeys(sheet, { "thac0.value": -1, "thac0.bba": 1 }),
    speed: ["system.movement.base"],
  }),
  damage: (sheet, amount) => callSystem(sheet, "applyDamage", amount),
};
