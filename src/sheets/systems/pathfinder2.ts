import type { Adapter } from "../adapter.ts";
import { armTraits } from "../arms.ts";
import { outfitTraits } from "../physique.ts";
import { at, attackTraits, itemsOfType, numberAt, saveFromBonus } from "../reading.ts";
import { readSize } from "../typed.ts";
import { immunitiesOf, isOffGuardOnlyForHold, itemStatuses } from "./pathfinder2/conditions.ts";
import { pathfinder2Damage } from "./pathfinder2/damage.ts";
import { grabsOf } from "./pathfinder2/grabs.ts";
import { modifierIn, proficiencyTraits } from "./pathfinder2/proficiencies.ts";
import { armsOf, hasTrait, isHeld, strikeTraits } from "./pathfinder2/strikes.ts";

const OFF_GUARD = { ac: -2, immobile: true };

export const pathfinder2: Adapter = {
  converts: ["thac0", "saveParalysis", "saveDeath", "strengthSave", "dexteritySave"],
  grabs: grabsOf,
  traits(sheet) {
    const { system } = sheet;
    const isMonster = sheet.type === "npc";
    const level = numberAt(system, "details.level.value");
    const ac = numberAt(system, "attributes.ac.value");
    const shield = itemsOfType(sheet, "shield").some(isHeld);
    const suit = itemsOfType(sheet, "armor").find(
      (item) => at(item.system, "equipped.inSlot") === true && at(item.system, "category") !== "unarmored",
    );
    const fortitude = saveFromBonus(modifierIn(sheet, "fortitude"));
    const strikes = strikeTraits(sheet);
    const arms = armTraits(armsOf(sheet), { shield, isMonster, hasHands: hasTrait(sheet, "humanoid") });
    const handsFree = numberAt(system, "attributes.handsFree");
    return {
      hitDice: level === null ? null : Math.max(level, 0.5),
      // The rules add their own penalty for being held.
      ac: ac === null ? null : ac - (isOffGuardOnlyForHold(sheet) ? OFF_GUARD.ac : 0),
      ...strikes,
      ...attackTraits(strikes.attackBonus, 20),
      ...proficiencyTraits(sheet),
      strength: numberAt(system, "abilities.str.mod"),
      dexterity: numberAt(system, "abilities.dex.mod"),
      constitution: numberAt(system, "abilities.con.mod"),
      wisdom: numberAt(system, "abilities.wis.mod"),
      charisma: numberAt(system, "abilities.cha.mod"),
      saveDeath: fortitude,
      saveParalysis: fortitude,
      size: readSize(at(system, "traits.size.value")),
      hp: numberAt(system, "attributes.hp.value"),
      maxHp: numberAt(system, "attributes.hp.max"),
      immunities: immunitiesOf(sheet),
      incorporeal: hasTrait(sheet, "incorporeal"),
      ...arms,
      freeHands: handsFree === null ? arms.freeHands : Math.min(2, handsFree),
      ...outfitTraits(sheet, { isMonster, suit, shieldAc: shield ? 2 : null }),
    };
  },
  pools: {
    "attributes.hp.value": "attributes.hp.max",
    "attributes.hp.temp": null,
    "attributes.hp.sp.value": "attributes.hp.sp.max",
  },
  ...pathfinder2Damage,
  deadAtZero: (host) => host.setting("automation.actorsDeadAtZero") !== "neither",
  statuses: { grappled: "grabbed" },
  builtIn: { grappled: OFF_GUARD, restrained: OFF_GUARD },
  itemStatuses,
  // These keys name the modifiers that the item can carry. The item's own rules do the work.
  effectKeys: () => ({ ac: [["ac", 1]], attack: [["attack-roll", 1]] }),
};
