import { STATUSES, sum, type Status } from "../../engine/index.ts";
import type { Adapter, Host, Sheet, SheetItem } from "../adapter.ts";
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
import { grabsOf } from "./pathfinder1-grabs.ts";
import { sizedDamage, sizeOf } from "./pathfinder1-size.ts";

const OWN_STATUSES = { restrained: "entangled" } as const;
const DEFENCE_BASE = 10;

function armOf({ name, type, system }: SheetItem, sheet: Sheet): Arm {
  const damage = sizedDamage(textAt(listAt(system, "actions")[0], "damage.parts.0.formula"), sheet.system);
  const arm = plainArm(name, damage, sheet.type === "npc", at(system, "weaponSubtype") === "2h");
  return { ...arm, natural: type === "attack" };
}

/** The system's own method knows where each version keeps immunities. */
function immunitiesOf(sheet: Sheet): Status[] {
  const method = at(sheet, "getConditionImmunities");
  const ids =
    typeof method === "function"
      ? (Reflect.apply(method, sheet, []) as unknown)
      : at(sheet.system, "traits.ci.value");
  const immune = listAt({ ids }, "ids");
  return STATUSES.filter((status) =>
    immune.includes(status === "restrained" ? OWN_STATUSES.restrained : status),
  );
}

/** Under the wounds and vigour rule, damage takes vigour and then wounds, and leaves hit points alone. */
function healthOf({ type, system }: Sheet, host: Host, part: "value" | "max"): number | null {
  const variant = `variants.${type === "npc" ? "npc" : "pc"}.useWoundsAndVigor`;
  if (!at(host.setting("healthConfig"), variant)) return numberAt(system, `attributes.hp.${part}`);
  return sum(["vigor", "wounds"].map((pool) => numberAt(system, `attributes.${pool}.${part}`) ?? 0));
}

export const pathfinder1: Adapter = {
  converts: [
    "saveParalysis",
    "saveDeath",
    "athletics",
    "acrobatics",
    "strengthSave",
    "dexteritySave",
    "grappleDc",
  ],
  grabs: grabsOf,
  traits(sheet, host) {
    const { system, statuses } = sheet;
    const isMonster = sheet.type === "npc";
    const weapons = itemsOfType(sheet, "weapon").filter(
      (item) =>
        isEquipped(item) &&
        at(item.system, "weaponSubtype") !== "ranged" &&
        at(item.system, "subType") !== "misc",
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
    // Grappled and Entangled each take 2 from attacks and from the Dexterity modifier, and Pinned takes 4 from AC and
    // CMD. They are given back, because the rules add their own penalties.
    const lostDexterity = 2 * ["grappled", "entangled"].filter((id) => statuses.has(id)).length;
    const lostAc = statuses.has("pinned") ? 4 : 0;
    const restored = (path: string, lost: number): number | null => {
      const value = numberAt(system, path);
      return value === null ? null : value + lost;
    };
    const manoeuvre = restored("attributes.cmb.total", lostDexterity);
    const defence = restored("attributes.cmd.total", lostDexterity + lostAc - DEFENCE_BASE);
    return {
      athletics: manoeuvre,
      acrobatics: restored("skills.esc.mod", lostDexterity),
      strengthSave: defence,
      dexteritySave: defence,
      grappleDc: manoeuvre === null ? null : DEFENCE_BASE + manoeuvre,
      immunities: immunitiesOf(sheet),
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
      size: sizeOf(system),
      legs: at(system, "attributes.quadruped") === true ? 4 : null,
      hp: healthOf(sheet, host, "value"),
      maxHp: healthOf(sheet, host, "max"),
      ...armTraits(
        [...weapons, ...natural].map((item) => armOf(item, sheet)),
        { shield, isMonster },
      ),
      ...outfitTraits(sheet, { isMonster, suit, shieldAc: shield ? 1 : null }),
    };
  },
  pools: {
    "attributes.hp.value": "attributes.hp.max",
    "attributes.hp.temp": null,
    "attributes.vigor.value": "attributes.vigor.max",
    "attributes.vigor.temp": null,
    "attributes.wounds.value": "attributes.wounds.max",
  },
  damage: (sheet, amount) => callSystem(sheet, "applyDamage", amount),
  statuses: OWN_STATUSES,
  builtIn: {
    grappled: { ac: -2, attack: -2, immobile: true },
    restrained: { ac: -2, attack: -2 },
    pinned: { ac: -4, immobile: true },
  },
};
