import { sum, type Traits } from "../../engine/index.ts";
import type { Adapter, Sheet } from "../adapter.ts";
import { armTraits, plainArm } from "../arms.ts";
import { guessFromItems } from "../grabs/guess.ts";
import { at, attackTraits, callSystem, isEquipped, itemsOfType, numberAt, numericKeys } from "../reading.ts";
import { readSize } from "../typed.ts";
import { poolTraits, withDiceModifier } from "./exalted-pools.ts";

const WOUNDS = ["bashing", "lethal", "aggravated"];
const TRACKS = ["health", "warstrider.health", "devilbody.health"];

/** A warstrider or a devil-body takes the damage in its owner's place. */
function trackOf({ system }: Sheet): string {
  if (at(system, "warstrider.equipped")) return "warstrider.health";
  return at(system, "devilbody.active") ? "devilbody.health" : "health";
}

function healthOf(sheet: Sheet): { max: number; left: number } {
  const read = (name: string): number => numberAt(sheet.system, `${trackOf(sheet)}.${name}`) ?? 0;
  return { max: read("max"), left: read("max") - sum(WOUNDS.map(read)) };
}

/** A battle group whose track fills loses a point of Size, and takes the rest on a clean track that is one shorter. */
function woundsAfter(sheet: Sheet, amount: number, kind: string): Record<string, number> {
  const { system } = sheet;
  const track = trackOf(sheet);
  const { max, left } = healthOf(sheet);
  const size = at(system, "battlegroup") && track === "health" ? (numberAt(system, "size.value") ?? 0) : 0;
  let [lost, room, rest] = [0, Math.max(0, left), amount];
  while (lost < size && rest >= room) {
    rest -= room;
    room = Math.max(0, max - ++lost);
  }
  const path = `system.${track}.${kind}`;
  const taken = Math.min(rest, room);
  if (lost === 0) return { [path]: (numberAt(sheet, path) ?? 0) + taken };
  const clean = Object.fromEntries(WOUNDS.map((each) => [`system.${track}.${each}`, 0]));
  return { ...clean, [path]: taken, "system.size.value": size - lost };
}

/**
 * Returns the pool by which other games' rules measure skill: a character's unarmed attack, or an NPC's ready-made
 * pool.
 */
function grapplePool({ type, system }: Sheet, { attackPool = null }: Partial<Traits>): number | null {
  if (type === "npc") return numberAt(system, "pools.grapple.value");
  return numberAt(system, "attributes.dexterity.value") === null ? null : attackPool;
}

export const exalted: Adapter = {
  converts: ["hitDice", "attackBonus", "thac0", "strength", "dexterity", "ac"],
  grabs: guessFromItems,
  traits(sheet) {
    const { system } = sheet;
    const isMonster = sheet.type === "npc";
    const pools = poolTraits(sheet);
    const pool = grapplePool(sheet, pools);
    // A die averages half a success.
    const successes = pool === null ? null : Math.round(pool / 2);
    const defences = ["parry", "evasion"].flatMap((name) => numberAt(system, `${name}.value`) ?? []);
    const modifierOf = (name: string): number | null => {
      const dots = isMonster ? null : numberAt(system, `attributes.${name}.value`);
      return dots === null ? null : dots - 2;
    };
    const arms = itemsOfType(sheet, "weapon")
      .filter(
        (item) =>
          isEquipped(item) &&
          at(item.system, "weapontype") === "melee" &&
          !/unarmed|grapple/i.test(item.name),
      )
      .map((item) => plainArm(item.name, "", isMonster, at(item.system, "weighttype") === "heavy"));
    const { max, left } = healthOf(sheet);
    return {
      hitDice: successes,
      ac: defences.length > 0 ? 10 + Math.max(...defences) : null,
      ...attackTraits(successes, 20),
      strength: modifierOf("strength"),
      dexterity: modifierOf("dexterity"),
      size: readSize(at(system, "sizecategory")),
      hp: max > 0 ? left : null,
      maxHp: max || null,
      ...armTraits(arms, { shield: false, isMonster }),
      ...withDiceModifier(pools, sheet),
    };
  },
  pools: Object.fromEntries(
    [...TRACKS.flatMap((track) => WOUNDS.map((kind) => `${track}.${kind}`)), "size.value"].map((path) => [
      path,
      null,
    ]),
  ),
  damage: (sheet, amount, _host, _token, isLethal) =>
    callSystem(sheet, "update", woundsAfter(sheet, amount, isLethal ? "lethal" : "bashing")),
  spendsInitiative: true,
  counters: { rounds: "grapplecontrolrounds.value" },
  statuses: { restrained: "entangled", unconscious: "incapacitated" },
  // The system's roller charges these penalties, and leaves the sheet's Defense as it is.
  builtIn: { grappled: { ac: -2, attack: -1 }, grappling: { ac: -2 } },
  offsetsBuiltIn: true,
  effectKeys: (sheet) => ({
    ac: numericKeys(sheet, { "parry.value": 1, "evasion.value": 1 }),
    attack: [["system.settings.rollsettings.attacks.bonus", 1]],
    attackIsSeparate: true,
  }),
};
