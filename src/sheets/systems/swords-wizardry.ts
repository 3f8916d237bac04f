import type { Adapter } from "../adapter.ts";
import { armTraits, plainArm, seemsShield } from "../arms.ts";
import { guessFromProse } from "../grabs/guess.ts";
import { outfitTraits } from "../physique.ts";
import {
  at,
  attackTraits,
  eitherScale,
  hitDiceAt,
  itemsOfType,
  numberAt,
  numericKeys,
  plainHitPoints,
  scoreAt,
  textAt,
} from "../reading.ts";

export const swordsWizardry: Adapter = {
  grabs: guessFromProse,
  traits(sheet, host) {
    const { system } = sheet;
    const isMonster = sheet.type === "npc";
    const ascending = host.setting("useAscendingAC") === true;
    // Nothing is marked as equipped here, so a character is taken to have its best weapon in hand.
    const arms = itemsOfType(sheet, "weapon")
      .filter((item) => at(item.system, "missile") !== true)
      .map((item) => plainArm(item.name, textAt(item.system, "damageFormula"), isMonster));
    const armour = itemsOfType(sheet, "armor");
    const [shield, suit] = [armour.some(seemsShield), armour.find((item) => !seemsShield(item))];
    return {
      hitDice: isMonster ? hitDiceAt(system, "hd") : numberAt(system, "level.value"),
      ac: eitherScale(system, ["aac.value", "ac.value"], ascending),
      ...attackTraits(eitherScale(system, ["tHAACB", "tHAC0"], ascending), 19),
      // The sheet's `mod` follows the fifth edition's formula, so the figures that players type in are used.
      strength: numberAt(system, "modifiers.toHit.value"),
      dexterity: numberAt(system, "modifiers.missileToHit.value"),
      strengthToHit: numberAt(system, "modifiers.toHit.value"),
      strengthDamage: numberAt(system, "modifiers.damage.value"),
      strengthScore: scoreAt(system, "abilities.str.value"),
      dexterityScore: scoreAt(system, "abilities.dex.value"),
      saveDeath: scoreAt(system, "save.value"),
      saveParalysis: scoreAt(system, "save.value"),
      hp: numberAt(system, "hp.value"),
      maxHp: numberAt(system, "hp.max"),
      ...armTraits(arms, { shield, isMonster }),
      ...outfitTraits(sheet, { isMonster, suit, shieldAc: shield ? 1 : null }),
    };
  },
  ...plainHitPoints("hp.value", "hp.max"),
  effectKeys: (sheet) => ({
    ac: numericKeys(sheet, { "ac.value": -1, "aac.value": 1 }),
    attack: numericKeys(sheet, { tHAC0: -1, tHAACB: 1 }),
    speed: ["system.moveRate.value"],
  }),
};
