import type { Adapter } from "../adapter.ts";
import { armTraits, plainArm, seemsShield } from "../arms.ts";
import { guessFromProse } from "../grabs/guess.ts";
import { outfitTraits } from "../physique.ts";
import {
  at,
  attackTraits,
  callSystem,
  hitDiceAt,
  isEquipped,
  itemsOfType,
  numberAt,
  saveFromBonus,
  textAt,
} from "../reading.ts";
import { readNumber } from "../typed.ts";

/** A warrior's bonus is a deed die, which counts as its average, rounded down. */
function attackBonusOf(typed: string): number | null {
  const deed = /^\+?1?d(\d+)\s*([+-]\s*\d+)?$/i.exec(typed);
  return deed ? Math.floor((Number(deed[1]) + 1) / 2) + (readNumber(deed[2]) ?? 0) : readNumber(typed);
}

export const dcc: Adapter = {
  converts: ["saveParalysis", "saveDeath"],
  grabs: guessFromProse,
  traits(sheet) {
    const { system } = sheet;
    const isMonster = sheet.type === "NPC";
    const ability = (path: string): number | null =>
      isMonster ? null : numberAt(system, `abilities.${path}`);
    const weapons = itemsOfType(sheet, "weapon").filter(
      (item) => at(item.system, "melee") !== false && (isMonster || isEquipped(item)),
    );
    const arms = weapons.map(({ name, system: item }) =>
      plainArm(name, textAt(item, "damage"), isMonster, at(item, "twoHanded") === true),
    );
    const shield = itemsOfType(sheet, "armor").some((item) => isEquipped(item) && seemsShield(item));
    const suit = itemsOfType(sheet, "armor").find((item) => isEquipped(item) && !seemsShield(item));
    // A monster's bonus is written on each of its attacks.
    const ownBonus = isMonster ? numberAt(weapons[0]?.system, "toHit") : null;
    return {
      hitDice: isMonster
        ? hitDiceAt(system, "attributes.hitDice.value")
        : numberAt(system, "details.level.value"),
      ac: numberAt(system, "attributes.ac.value"),
      ...attackTraits(ownBonus ?? attackBonusOf(textAt(system, "details.attackBonus")), 20),
      strength: ability("str.mod"),
      dexterity: ability("agl.mod"),
      strengthScore: ability("str.value"),
      dexterityScore: ability("agl.value"),
      constitution: ability("sta.mod"),
      charisma: ability("per.mod"),
      saveDeath: saveFromBonus(numberAt(system, "saves.frt.value")),
      saveParalysis: saveFromBonus(numberAt(system, "saves.frt.value")),
      hp: numberAt(system, "attributes.hp.value"),
      maxHp: numberAt(system, "attributes.hp.max"),
      ...armTraits(arms, { shield, isMonster }),
      ...outfitTraits(sheet, {
        isMonster,
        suit: suit && { name: suit.name, bonus: numberAt(suit.system, "acBonus") },
        shieldAc: shield ? 1 : null,
      }),
    };
  },
  pools: { "attributes.hp.value": "attributes.hp.max" },
  deadAtZero: (host) => host.setting("autoApplyDeadStatus") === true,
  damage: (sheet, amount) => callSystem(sheet, "applyDamage", amount, 1),
  effectKeys: ({ type, system }) => ({
    ac:
      type === "NPC" || at(system, "config.computeAC") === true
        ? [["system.attributes.ac.otherMod", 1]]
        : undefined,
    attack: ["melee", "missile"].map((kind) => [`system.details.attackHitBonus.${kind}.adjustment`, 1]),
    attackIsSeparate: true,
    speed: ["system.attributes.speed.value"],
  }),
};
