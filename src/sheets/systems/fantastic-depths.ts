import type { Size } from "../../engine/index.ts";
import type { Adapter, SheetItem } from "../adapter.ts";
import { armTraits, plainArm, type Arm } from "../arms.ts";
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

/** Its G is Giant, a step below Immense. */
function sizeOf(letter: string): Size | null {
  return letter === "G" ? "huge" : readSize(letter);
}

function armOf({ name, system }: SheetItem): Arm {
  const arm = plainArm(name, textAt(system, "damageRoll"), false, textAt(system, "grip") === "2H");
  return { ...arm, natural: at(system, "natural") === true };
}

export const fantasticDepths: Adapter = {
  systems: ["fantastic-depths"],
  family: "old-school",
  deadAtZero: () => true,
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
    const shield = itemsOfType(sheet, "armor").some(
      (item) => isEquipped(item) && at(item.system, "isShield") === true,
    );
    const save = itemsOfType(sheet, "specialAbility").find(
      (item) => at(item.system, "customSaveCode") === "paralysis",
    );
    return {
      hitDice: isMonster ? hitDiceAt(system, "hp.hd") : numberAt(system, "details.level"),
      ac: ascendingAt(system, "ac.total", 19),
      ...attackTraits(ascendingAt(system, "thac0.value", 19), 19),
      strength: ability("str.mod"),
      dexterity: ability("dex.mod"),
      strengthScore: ability("str.total"),
      dexterityScore: ability("dex.total"),
      saveParalysis: scoreAt(save?.system, "target"),
      size: sizeOf(textAt(system, "details.size")),
      hp: numberAt(system, "hp.value"),
      maxHp: numberAt(system, "hp.max"),
      ...armTraits(arms, { shield, isMonster }),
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
