import type { Adapter } from "../adapter.ts";
import { armTraits, plainArm, seemsShield } from "../arms.ts";
import {
  attackTraits,
  itemsOfType,
  numberAt,
  numericKeys,
  plainHitPoints,
  scoreAt,
  textAt,
} from "../reading.ts";
import { readHitDice } from "../typed.ts";

export const basicFantasy: Adapter = {
  systems: ["basicfantasyrpg"],
  family: "old-school",
  traits(sheet) {
    const { system } = sheet;
    const isMonster = sheet.type === "monster";
    // Nothing is marked as equipped here, so a character is taken to have its best weapon in hand.
    const arms = itemsOfType(sheet, "weapon")
      .filter(({ name, system: item }) => !/\d/.test(textAt(item, "range.value")) && !/bow|sling/i.test(name))
      .map(({ name, system: item }) =>
        plainArm(
          name,
          textAt(item, "damage.value"),
          isMonster,
          !isMonster && textAt(item, "size.value") === "L",
        ),
      );
    const dice = textAt(system, "hitDice.number");
    const modifierOf = (name: string): number | null =>
      scoreAt(system, `abilities.${name}.value`) && numberAt(system, `abilities.${name}.bonus`);
    return {
      hitDice: isMonster
        ? readHitDice(dice && dice + textAt(system, "hitDice.size"), "dice")
        : numberAt(system, "level.value"),
      ac: numberAt(system, "armorClass.value"),
      ...attackTraits(numberAt(system, "attackBonus.value"), 20),
      strength: modifierOf("str"),
      dexterity: modifierOf("dex"),
      strengthScore: scoreAt(system, "abilities.str.value"),
      dexterityScore: scoreAt(system, "abilities.dex.value"),
      saveParalysis: scoreAt(system, "saves.paralysis.value"),
      hp: numberAt(system, "hitPoints.value"),
      maxHp: numberAt(system, "hitPoints.max"),
      ...armTraits(arms, { shield: itemsOfType(sheet, "armor").some(seemsShield), isMonster }),
    };
  },
  ...plainHitPoints("hitPoints.value", "hitPoints.max"),
  effectKeys: (sheet) => ({
    ac: numericKeys(sheet, { "armorClass.value": 1 }),
    // A monster's attack bonus is worked out afresh from its Hit Dice, over any effect.
    attack: sheet.type === "monster" ? undefined : numericKeys(sheet, { "attackBonus.value": 1 }),
  }),
};
