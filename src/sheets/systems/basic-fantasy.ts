import type { Adapter } from "../adapter.ts";
import { armTraits, plainArm, seemsShield, type Arm } from "../arms.ts";
import { guessFromProse } from "../grabs/guess.ts";
import { outfitTraits } from "../physique.ts";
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

const UNARMOURED = 11;

/** An item stands for all of a monster's claws. Only the biography counts them, as "2 claws/1 bite or 1 weapon". */
function counted(arm: Arm, biography: string): Arm {
  const line = /\bAttacks:([^<\n]{1,200})/.exec(biography)?.[1]?.toLowerCase() ?? "";
  const stem = arm.name.toLowerCase().replace(/(s|f|ves)$/, "");
  for (const [routine, attacks] of line.split(/\bor\b/).entries()) {
    const attack = attacks.split(/[/,+]|\band\b/).find((each) => each.includes(stem));
    if (attack)
      return { ...arm, count: Number(/^\s*(\d{1,2}) /.exec(attack)?.[1] ?? 1), routine: String(routine) };
  }
  return arm;
}

export const basicFantasy: Adapter = {
  grabs: guessFromProse,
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
      )
      .map((arm) => (isMonster ? counted(arm, textAt(system, "biography")) : arm));
    const dice = textAt(system, "hitDice.number");
    const modifierOf = (name: string): number | null =>
      scoreAt(system, `abilities.${name}.value`) && numberAt(system, `abilities.${name}.bonus`);
    const armour = itemsOfType(sheet, "armor");
    const [shield, suit] = [armour.find(seemsShield), armour.find((item) => !seemsShield(item))];
    const suitAc = numberAt(suit?.system, "armorClass.value");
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
      constitution: modifierOf("con"),
      wisdom: modifierOf("wis"),
      charisma: modifierOf("cha"),
      saveDeath: scoreAt(system, "saves.death.value"),
      saveParalysis: scoreAt(system, "saves.paralysis.value"),
      hp: numberAt(system, "hitPoints.value"),
      maxHp: numberAt(system, "hitPoints.max"),
      ...armTraits(arms, { shield: shield !== undefined, isMonster }),
      ...outfitTraits(sheet, {
        isMonster,
        suit: suit && { name: suit.name, bonus: suitAc === null ? null : suitAc - UNARMOURED },
        shieldAc: shield ? (numberAt(shield.system, "armorClass.value") ?? 1) : null,
      }),
    };
  },
  ...plainHitPoints("hitPoints.value", "hitPoints.max"),
  effectKeys: (sheet) => ({
    ac: numericKeys(sheet, { "armorClass.value": 1 }),
    // A monster's attack bonus is worked out afresh from its Hit Dice, over any effect.
    attack: sheet.type === "monster" ? undefined : numericKeys(sheet, { "attackBonus.value": 1 }),
  }),
};
