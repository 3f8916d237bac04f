import type { Adapter, SheetItem } from "../adapter.ts";
import { armTraits, plainArm, type Arm } from "../arms.ts";
import { outfitTraits } from "../physique.ts";
import {
  at,
  attackTraits,
  callSystem,
  isEquipped,
  itemsOfType,
  listAt,
  numberAt,
  saveFromBonus,
  scoreAt,
  textAt,
} from "../reading.ts";
import { readSize } from "../typed.ts";

function armOf({ name, type, system }: SheetItem, isMonster: boolean): Arm {
  const damage = textAt(listAt(system, "actions")[0], "damage.parts.0.formula").replace(
    /^sizeRoll\((\d+),\s*(\d+).*/,
    "$1d$2",
  );
  const arm = plainArm(name, damage, isMonster, at(system, "weaponSubtype") === "2h");
  return { ...arm, natural: type === "attack" };
}

export const pathfinder1: Adapter = {
  systems: ["pf1"],
  family: "fifth-edition",
  traits(sheet) {
    const { system, statuses } = sheet;
    const isMonster = sheet.type === "npc";
    const weapons = itemsOfType(sheet, "weapon").filter(
      (item) => isEquipped(item) && at(item.system, "weaponSubtype") !== "ranged",
    );
    const natural = itemsOfType(sheet, "attack").filter((item) => at(item.system, "subType") === "natural");
    const shield = itemsOfType(sheet, "equipment").some(
      (item) => isEquipped(item) && at(item.system, "subType") === "shield",
    );
    const suit = itemsOfType(sheet, "equipment").find(
      (item) => isEquipped(item) && at(item.system, "subType") === "armor",
    );
    const modifierOf = (name: string): number | null =>
      scoreAt(system, `abilities.${name}.total`) && numberAt(system, `abilities.${name}.mod`);
    const fortitude = saveFromBonus(numberAt(system, "attributes.savingThrows.fort.total"));
    // The system's Grappled takes 4 from Dexterity and its Pinned 4 from AC. The rules add their own penalties.
    const [lostDexterity, lostAc] = [statuses.has("grappled") ? 2 : 0, statuses.has("pinned") ? 4 : 0];
    const restored = (path: string, lost: number): number | null => {
      const value = numberAt(system, path);
      return value === null ? null : value + lost;
    };
    return {
      hitDice: numberAt(system, "attributes.hd.total"),
      ac: restored("attributes.ac.normal.total", lostDexterity + lostAc),
      ...attackTraits(numberAt(system, "attributes.bab.total"), 20),
      strength: modifierOf("str"),
      dexterity: scoreAt(system, "abilities.dex.total") && restored("abilities.dex.mod", lostDexterity),
      strengthScore: scoreAt(system, "abilities.str.total"),
      dexterityScore:
        scoreAt(system, "abilities.dex.total") && restored("abilities.dex.total", 2 * lostDexterity),
      constitution: modifierOf("con"),
      wisdom: modifierOf("wis"),
      charisma: modifierOf("cha"),
      saveDeath: fortitude,
      saveParalysis: fortitude,
      size: readSize(at(system, "traits.size.value") ?? at(system, "traits.size")),
      legs: at(system, "attributes.quadruped") === true ? 4 : null,
      hp: numberAt(system, "attributes.hp.value"),
      maxHp: numberAt(system, "attributes.hp.max"),
      ...armTraits(
        [...weapons, ...natural].map((item) => armOf(item, isMonster)),
        { shield, isMonster },
      ),
      ...outfitTraits(sheet, { isMonster, suit, shieldAc: shield ? 1 : null }),
    };
  },
  pools: { "attributes.hp.value": "attributes.hp.max", "attributes.hp.temp": null },
  damage: (sheet, amount) => callSystem(sheet, "applyDamage", amount),
  statuses: { restrained: "entangled" },
  builtIn: { grappled: { ac: -2, attack: -2, immobile: true }, pinned: { ac: -4, immobile: true } },
};
