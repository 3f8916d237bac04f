import { MASTERIES, type Mastery, type Size } from "../../engine/index.ts";
import type { Adapter, Sheet, SheetItem } from "../adapter.ts";
import { armTraits, plainArm, type Arm } from "../arms.ts";
import { guessFromProse } from "../grabs/guess.ts";
import { outfitTraits, type Outfit } from "../physique.ts";
import {
  ascendingAt,
  at,
  attackTraits,
  callSystem,
  hitDiceAt,
  isEquipped,
  itemsOfType,
  numberAt,
  scoreAt,
  textAt,
} from "../reading.ts";
import { readSize } from "../typed.ts";

/** The system's G is Giant, a step below Immense. */
function sizeOf(letter: string): Size | null {
  return letter === "G" ? "huge" : readSize(letter);
}

function armOf({ name, system }: SheetItem): Arm {
  const arm = plainArm(name, textAt(system, "damageRoll"), false, textAt(system, "grip") === "2H");
  return { ...arm, natural: at(system, "natural") === true };
}

const UNARMOURED = 9;

/** Worn armour takes the place of a hide, which counts even when it is stored as unequipped. */
function outfitOf(sheet: Sheet, isMonster: boolean): Outfit {
  const pieces = itemsOfType(sheet, "armor");
  const is = (flag: string) => (item: SheetItem) => at(item.system, flag) === true;
  const worn = pieces.filter((item) => isEquipped(item) && !is("natural")(item));
  const shield = worn.find(is("isShield"));
  const suit = worn.find((item) => !is("isShield")(item)) ?? pieces.find(is("natural"));
  return {
    isMonster,
    suit: suit && {
      name: suit.name,
      bonus: UNARMOURED - (numberAt(suit.system, "ac") ?? UNARMOURED),
      natural: is("natural")(suit),
    },
    shieldAc: shield ? (numberAt(shield.system, "ac") ?? 1) + (numberAt(shield.system, "mod") ?? 0) : null,
  };
}

function wrestlingMasteryOf(sheet: Sheet): Mastery | null {
  const item = itemsOfType(sheet, "mastery").find(({ system }) => at(system, "weaponType") === "wr");
  const level = textAt(item?.system, "level").replace("grandMaster", "grand-master");
  return MASTERIES.find((mastery) => mastery === level) ?? null;
}

export const fantasticDepths: Adapter = {
  deadAtZero: () => true,
  grabs: guessFromProse,
  traits(sheet, host) {
    const { system } = sheet;
    const isMonster = sheet.type === "monster";
    const hasScores = !isMonster || host.setting("monsterAbilityScores") === "withmod";
    const ability = (path: string): number | null =>
      hasScores ? numberAt(system, `abilities.${path}`) : null;
    const arms = itemsOfType(sheet, "weapon")
      .filter(
        (item) =>
          at(item.system, "canMelee") !== false && (isEquipped(item) || at(item.system, "natural") === true),
      )
      .map(armOf);
    const outfit = outfitOf(sheet, isMonster);
    const save = (code: string): number | null =>
      scoreAt(
        itemsOfType(sheet, "specialAbility").find((item) => at(item.system, "customSaveCode") === code)
          ?.system,
        "target",
      );
    return {
      hitDice: isMonster ? hitDiceAt(system, "hp.hd") : numberAt(system, "details.level"),
      ac: ascendingAt(system, "ac.total", 19),
      ...attackTraits(ascendingAt(system, "thac0.value", 19), 19),
      strength: ability("str.mod"),
      dexterity: ability("dex.mod"),
      strengthScore: ability("str.total"),
      dexterityScore: ability("dex.total"),
      constitution: ability("con.mod"),
      wisdom: ability("wis.mod"),
      charisma: ability("cha.mod"),
      saveParalysis: save("paralysis"),
      saveDeath: save("death"),
      wrestlingMastery: wrestlingMasteryOf(sheet),
      size: sizeOf(textAt(system, "details.size")),
      hp: numberAt(system, "hp.value"),
      maxHp: numberAt(system, "hp.max"),
      ...armTraits(arms, { shield: outfit.shieldAc !== null, isMonster }),
      ...outfitTraits(sheet, outfit),
    };
  },
  pools: { "hp.value": "hp.max" },
  async damage(sheet, amount, { game }) {
    const damageSystem = await callSystem(at(game, "fade.registry"), "getSystem", "damageSystem");
    return callSystem(damageSystem, "ApplyDamage", sheet, -amount, "physical", "melee");
  },
  effectKeys: () => ({
    ac: [["system.mod.ac", 1]],
    attack: [
      ["system.mod.combat.toHit", 1],
      ["system.mod.combat.toHitRanged", 1],
    ],
    attackIsSeparate: true,
    speed: ["system.movement.max"],
  }),
};
