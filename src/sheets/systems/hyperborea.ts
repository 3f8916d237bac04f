import type { Adapter } from "../adapter.ts";
import { armTraits, plainArm } from "../arms.ts";
import { guessFromProse } from "../grabs/guess.ts";
import { outfitTraits } from "../physique.ts";
import {
  ascendingAt,
  at,
  attackTraits,
  callSystem,
  hitDiceAt,
  isEquipped,
  itemsOfType,
  numberAt,
  numericKeys,
  plainHitPoints,
  scoreAt,
  textAt,
} from "../reading.ts";
import { readSize } from "../typed.ts";

export const hyperborea: Adapter = {
  grabs: guessFromProse,
  traits(sheet) {
    const { system } = sheet;
    const isMonster = sheet.type === "npc";
    const arms = itemsOfType(sheet, "weapon")
      .filter((item) => at(item.system, "melee") !== false && (isMonster || isEquipped(item)))
      .map((item) => plainArm(item.name, textAt(item.system, "damage"), isMonster));
    const shield = [...sheet.items].some(
      (item) => isEquipped(item) && [item.type, at(item.system, "type")].includes("shield"),
    );
    const suit = itemsOfType(sheet, "armor").find(
      (item) => isEquipped(item) && ["light", "medium", "heavy"].includes(textAt(item.system, "type")),
    );
    return {
      hitDice: isMonster ? hitDiceAt(system, "hd") : numberAt(system, "details.level.value"),
      ac: ascendingAt(system, "ac.value", 20),
      ...attackTraits(numberAt(system, "fa"), 20),
      strength: numberAt(system, "attributes.str.atkMod"),
      dexterity: numberAt(system, "attributes.dex.atkMod"),
      strengthToHit: numberAt(system, "attributes.str.atkMod"),
      strengthDamage: numberAt(system, "attributes.str.dmgMod"),
      strengthScore: scoreAt(system, "attributes.str.value"),
      dexterityScore: scoreAt(system, "attributes.dex.value"),
      constitution: numberAt(system, "attributes.con.hpMod"),
      wisdom: numberAt(system, "attributes.wis.willMod"),
      saveDeath: scoreAt(system, "saves.death.curr") ?? scoreAt(system, "saves.death.value"),
      saveParalysis:
        scoreAt(system, "saves.transformation.curr") ?? scoreAt(system, "saves.transformation.value"),
      size: readSize(at(system, "size")),
      hp: numberAt(system, "hp.value"),
      maxHp: numberAt(system, "hp.max"),
      ...armTraits(arms, { shield, isMonster }),
      ...outfitTraits(sheet, { isMonster, suit, shieldAc: shield ? 1 : null }),
    };
  },
  pools: { "hp.value": "hp.max" },
  // Early builds have no call for damage.
  damage: (sheet, amount) =>
    at(sheet, "applyHealthChange") === undefined
      ? plainHitPoints("hp.value", "hp.max").damage(sheet, amount)
      : callSystem(sheet, "applyHealthChange", amount),
  effectKeys: (sheet) => ({ ac: numericKeys(sheet, { "ac.tempAcMod": 1 }) }),
};
