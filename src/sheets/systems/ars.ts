import type { Adapter, SheetItem } from "../adapter.ts";
import { armTraits, plainArm } from "../arms.ts";
import { guessFromProse } from "../grabs/guess.ts";
import { outfitTraits } from "../physique.ts";
import {
  ascendingAt,
  at,
  attackTraits,
  hitDiceAt,
  itemsOfType,
  numberAt,
  plainHitPoints,
  scoreAt,
  textAt,
} from "../reading.ts";
import { readSize, withPercentile } from "../typed.ts";

function isWorn({ system }: SheetItem): boolean {
  return at(system, "location.state") === "equipped";
}

export const ars: Adapter = {
  grabs: guessFromProse,
  traits(sheet) {
    const { system } = sheet;
    const isMonster = sheet.type === "npc";
    const levels = itemsOfType(sheet, "class").map(
      (item) => Object.keys(at(item.system, "advancement") ?? {}).length,
    );
    const [score, dexterityScore] = [
      scoreAt(system, "abilities.str.value"),
      scoreAt(system, "abilities.dex.value"),
    ];
    const arms = itemsOfType(sheet, "weapon")
      .filter((item) => (isMonster || isWorn(item)) && at(item.system, "attack.type") !== "ranged")
      .map((item) => plainArm(item.name, textAt(item.system, "damage.normal"), isMonster));
    const shield = itemsOfType(sheet, "armor").some(
      (item) => isWorn(item) && at(item.system, "protection.type") === "shield",
    );
    const suit = itemsOfType(sheet, "armor").find(
      (item) => isWorn(item) && at(item.system, "protection.type") === "armor",
    );
    const toHit = isMonster ? null : numberAt(system, "abilities.str.hit");
    const defence = isMonster ? null : numberAt(system, "abilities.dex.defensive");
    return {
      hitDice: isMonster ? hitDiceAt(system, "hitdice") : Math.max(0, ...levels) || null,
      ac: ascendingAt(system, "armorClass.normal", 20) ?? ascendingAt(system, "attributes.ac.value", 20),
      ...attackTraits(ascendingAt(system, "attributes.thaco.value", 20), 20),
      strength: toHit,
      dexterity: defence === null ? null : 0 - defence,
      strengthToHit: toHit,
      strengthScore:
        isMonster || score === null
          ? null
          : withPercentile(score, numberAt(system, "abilities.str.percent") ?? 0),
      dexterityScore: isMonster ? null : dexterityScore,
      saveDeath: scoreAt(system, "saves.death.value"),
      saveParalysis: scoreAt(system, "saves.petrification.value"),
      size: readSize(at(system, "attributes.size")),
      hp: numberAt(system, "attributes.hp.value"),
      maxHp: numberAt(system, "attributes.hp.max"),
      ...armTraits(arms, { shield, isMonster }),
      ...outfitTraits(sheet, { isMonster, suit, shieldAc: shield ? 1 : null }),
    };
  },
  ...plainHitPoints(
    "attributes.hp.value",
    "attributes.hp.max",
    ({ system }) => numberAt(system, "attributes.hp.min") ?? 0,
  ),
  effectKeys: ({ system }) => ({
    // The modifier feeds only the derived total.
    ac: at(system, "armorClass.normal") === undefined ? undefined : [["system.mods.ac.value", 1]],
    attack: [["system.mods.attack.value", 1]],
    attackIsSeparate: true,
  }),
};
