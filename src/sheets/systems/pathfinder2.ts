import type { Adapter, SheetItem, ItemStatuses } from "../adapter.ts";
import { armTraits, plainArm, type Arm } from "../arms.ts";
import { guessFromItems } from "../grabs/guess.ts";
import { outfitTraits } from "../physique.ts";
import { at, attackTraits, callSystem, itemsOfType, numberAt, saveFromBonus, textAt } from "../reading.ts";
import { readSize } from "../typed.ts";
import { pathfinder2Damage } from "./pathfinder2-damage.ts";

const CONDITIONS = ["grabbed", "restrained", "prone", "unconscious", "stunned"];
const OFF_GUARD = { ac: -2, immobile: true };

function effectItem(slug: string, look: object, rules: object[] = []): object {
  return { ...look, type: "effect", system: { slug, rules, tokenIcon: { show: rules.length === 0 } } };
}

const itemStatuses: ItemStatuses = {
  async statusItem(id, look, { game }) {
    if (!CONDITIONS.includes(id)) return effectItem(id, look);
    return (await callSystem(
      await callSystem(at(game, "pf2e.ConditionManager"), "getCondition", id),
      "toObject",
    )) as object;
  },
  modifierItem({ ac, attack }, look) {
    const rules = Object.entries({ ac, "attack-roll": attack }).filter(([, value]) => value !== 0);
    return effectItem(
      "clinch-hold",
      look,
      rules.map(([selector, value]) => ({ key: "FlatModifier", selector, value })),
    );
  },
  idOf: ({ type, system }) =>
    type === "condition" || type === "effect" ? textAt(system, "slug") : undefined,
};

function strikeOf({ name, system }: SheetItem): Arm {
  return plainArm(name, textAt(Object.values(at(system, "damageRolls") ?? {})[0], "damage"), true);
}

function weaponOf({ name, system }: SheetItem): Arm {
  const damage = `${textAt(system, "damage.dice")}${textAt(system, "damage.die")}`;
  return plainArm(name, damage, false, numberAt(system, "equipped.handsHeld") === 2);
}

export const pathfinder2: Adapter = {
  converts: ["attackBonus", "thac0", "saveParalysis", "saveDeath"],
  grabs: guessFromItems,
  traits(sheet) {
    const { system } = sheet;
    const isMonster = sheet.type === "npc";
    const isHeld = (item: SheetItem): boolean => (numberAt(item.system, "equipped.handsHeld") ?? 0) > 0;
    const isRanged = (item: SheetItem): boolean =>
      Boolean(at(item.system, "range")) || /bow|sling/i.test(item.name);
    const arms = itemsOfType(sheet, isMonster ? "melee" : "weapon")
      .filter((item) => !isRanged(item) && (isMonster || isHeld(item)))
      .map(isMonster ? strikeOf : weaponOf);
    const level = numberAt(system, "details.level.value");
    const ac = numberAt(system, "attributes.ac.value");
    const shield = itemsOfType(sheet, "shield").some(isHeld);
    const suit = itemsOfType(sheet, "armor").find(
      (item) => at(item.system, "equipped.inSlot") === true && at(item.system, "category") !== "unarmored",
    );
    const fortitude = saveFromBonus(numberAt(system, "saves.fortitude.value"));
    // The system's own conditions leave a creature off-guard, and the rules add their own penalties.
    const isOffGuard = [...sheet.items].some((item) =>
      ["grabbed", "restrained"].includes(itemStatuses.idOf(item) ?? ""),
    );
    return {
      hitDice: level === null ? null : Math.max(level, 0.5),
      ac: ac === null ? null : ac - (isOffGuard ? OFF_GUARD.ac : 0),
      // AC in this system grows with level, so the bonus is that of a creature trained in its attack.
      ...attackTraits(level === null ? null : level + 2, 20),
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
      ...armTraits(arms, { shield, isMonster }),
      ...outfitTraits(sheet, { isMonster, suit, shieldAc: shield ? 2 : null }),
    };
  },
  pools: { "attributes.hp.value": "attributes.hp.max", "attributes.hp.temp": null },
  ...pathfinder2Damage,
  statuses: { grappled: "grabbed" },
  builtIn: { grappled: OFF_GUARD, restrained: OFF_GUARD },
  itemStatuses,
  // These keys name the modifiers that the item can carry. The item's own rules do the work.
  effectKeys: () => ({ ac: [["ac", 1]], attack: [["attack-roll", 1]], attackIsSeparate: true }),
};
