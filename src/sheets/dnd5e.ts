import type { Size } from "../engine/index.ts";
import type { Adapter, SheetItem } from "./adapter.ts";
import { armTraits, type Arm } from "./arms.ts";
import { at, callSystem, isEquipped, itemsOfType, listAt, numberAt, textAt } from "./reading.ts";

const SIZES: Record<string, Size | undefined> = {
  tiny: "tiny",
  sm: "small",
  med: "medium",
  lg: "large",
  huge: "huge",
  grg: "gargantuan",
};

function isMelee({ name, system }: SheetItem): boolean {
  const type = textAt(system, "type.value");
  if (type.endsWith("R") || type === "siege" || /^unarmed strike/i.test(name)) return false;
  // A natural attack that outranges its reach is a thrown rock or a spit.
  return (
    type !== "natural" || (numberAt(system, "range.value") ?? 0) <= (numberAt(system, "range.reach") ?? 0)
  );
}

function armOf({ name, system }: SheetItem): Arm {
  const properties = listAt(system, "properties");
  return {
    name,
    damage: textAt(system, "damage.base.formula"),
    natural: at(system, "type.value") === "natural",
    heavy: properties.includes("two") || properties.includes("hvy"),
    // In this game even a two-handed weapon needs both hands only while it strikes.
    hands: 1,
    count: 1,
  };
}

export const dnd5e: Adapter = {
  systems: ["dnd5e"],
  family: "fifth-edition",
  traits(sheet) {
    const { system } = sheet;
    const isMonster = sheet.type === "npc";
    const attackBonus = numberAt(system, "attributes.prof");
    const arms = itemsOfType(sheet, "weapon")
      .filter((item) => isMelee(item) && (isMonster || isEquipped(item)))
      .map(armOf);
    const shield = itemsOfType(sheet, "equipment").some(
      (item) => isEquipped(item) && at(item.system, "type.value") === "shield",
    );
    return {
      hitDice: numberAt(system, isMonster ? "attributes.hd.max" : "details.level"),
      ac: numberAt(system, "attributes.ac.value"),
      attackBonus,
      thac0: attackBonus === null ? null : 20 - attackBonus,
      strength: numberAt(system, "abilities.str.mod"),
      dexterity: numberAt(system, "abilities.dex.mod"),
      size: SIZES[textAt(system, "traits.size")] ?? null,
      hp: numberAt(system, "attributes.hp.value"),
      maxHp: numberAt(system, "attributes.hp.max"),
      ...armTraits(arms, { shield, isMonster }),
    };
  },
  pools: { "attributes.hp.value": "attributes.hp.effectiveMax", "attributes.hp.temp": null },
  effectKeys({ system }) {
    const isFixed =
      at(system, "attributes.ac.calc") === "flat" || numberAt(system, "attributes.ac.override") !== null;
    return {
      ac: isFixed ? undefined : [["system.attributes.ac.bonus", 1]],
      attack: ["mwak", "rwak", "msak", "rsak"].map((kind) => [`system.bonuses.${kind}.attack`, 1]),
      attackIsSeparate: true,
      speed: ["system.attributes.movement.walk"],
    };
  },
  builtIn: { grappled: { immobile: true }, restrained: { immobile: true } },
  damage: (sheet, amount) => callSystem(sheet, "applyDamage", amount),
};
