/** Systems that derive little of what Clinch reads. */
import { classicModifier } from "./tables.ts";

const BASIC_FANTASY_STEPS = [10, 12, 14, 16, 20, 24, 28, 32];

const basicfantasyrpg = {
  hitPoints: "system.hitPoints",
  derive({ type, system }) {
    for (const ability of Object.values(system.abilities ?? {}))
      ability.bonus = ability.value >= 3 && ability.value <= 18 ? classicModifier(ability.value) : 0;
    if (type !== "monster") return;
    const { number } = system.hitDice;
    system.attackBonus.value =
      number < 1 ? 0 : Math.min(number, 8) + BASIC_FANTASY_STEPS.filter((step) => number >= step).length;
  },
};

const dcc = {
  hitPoints: "system.attributes.hp",
  derive({ type, system }) {
    for (const ability of Object.values(system.abilities ?? {}))
      ability.mod =
        classicModifier(ability.value) + [20, 22, 24].filter((step) => ability.value >= step).length;
    const { ac } = system.attributes;
    if (type === "NPC" && ac.otherMod) ac.value = Number(ac.value) + ac.otherMod;
  },
  actorMethods: {
    applyDamage(amount: number, multiplier: number) {
      return this.update({
        "system.attributes.hp.value": this.system.attributes.hp.value - amount * multiplier,
      });
    },
  },
};

export const OTHERS = {
  ...{ basicfantasyrpg, dcc },
  "swords-wizardry": { settings: { useAscendingAC: false }, hitPoints: "system.hp" },
  ars: { hitPoints: "system.attributes.hp" },
  hyp3e: { hitPoints: "system.hp" },
  worldbuilding: { hitPoints: "system.health" },
};
