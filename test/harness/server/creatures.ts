/** Clinch's own creatures, written once and dressed as each game system stores its actors. */
import { randomID } from "../common/merge.ts";
import { asExalted } from "./exalted-sheet.ts";
import { asPathfinder2 } from "./pathfinder2-sheet.ts";

export interface Creature {
  name: string;
  art?: string;
  hero?: boolean;
  level?: number;
  hp?: number;
  /** Ascending, before Dexterity and any shield. */
  armour?: number;
  attackBonus?: number;
  str?: number;
  dex?: number;
  shield?: boolean;
  weapons?: { name: string; damage: string; natural?: boolean; twoHanded?: boolean }[];
  spaces?: number;
  /** The corrections that a GM would have made in Clinch's stats window. */
  overrides?: { traits?: object; stats?: object };
}

const DEFAULTS = { level: 1, hp: 10, armour: 10, attackBonus: 0, str: 10, dex: 10, weapons: [], spaces: 1 };
const item = (name: string, type: string, system) => ({ _id: randomID(), name, type, system, effects: [] });

function asOse({ hero, level, hp, armour, attackBonus, str, dex, shield, weapons }: Creature) {
  const worn = (name, type, aac, ac) =>
    item(name, "armor", { type, equipped: true, aac: { value: aac }, ac: { value: ac } });
  const scores = Object.fromEntries(
    Object.entries({ str, dex, con: 10, int: 10, wis: 10, cha: 10 }).map(([key, value]) => [key, { value }]),
  );
  return {
    type: hero ? "character" : "monster",
    system: {
      hp: { hd: `${level}d8`, value: hp, max: hp },
      ac: { value: 19 - armour, mod: 0 },
      aac: { value: armour, mod: 0 },
      thac0: { value: 19 - attackBonus, bba: attackBonus, mod: { melee: 0, missile: 0 } },
      saves: { death: { value: 12 }, paralysis: { value: 14 } },
      movement: { base: 120 },
      details: hero ? { level } : {},
      ...(hero ? { scores } : {}),
    },
    items: [
      ...weapons.map(({ name, damage, twoHanded }) =>
        item(name, "weapon", {
          damage,
          melee: true,
          equipped: Boolean(hero),
          tags: twoHanded ? [{ value: "Two-handed" }] : [],
        }),
      ),
      ...(hero && armour > 10 ? [worn("Armour", armour > 12 ? "heavy" : "light", armour, 19 - armour)] : []),
      ...(shield ? [worn("Shield", "shield", 1, 1)] : []),
    ],
  };
}

function asDnd5e({ hero, level, hp, armour, str, dex, shield, weapons, spaces }: Creature) {
  const abilities = Object.fromEntries(
    Object.entries({ str, dex, con: 10, int: 10, wis: 10, cha: 10 }).map(([key, value]) => [key, { value }]),
  );
  const weapon = ({ name, damage, natural, twoHanded }) => {
    const [number, denomination] = damage.split("d").map(Number);
    const type = { value: natural ? "natural" : "martialM" };
    return item(name, "weapon", {
      equipped: true,
      type,
      properties: twoHanded ? ["two"] : [],
      range: {},
      damage: { base: { number, denomination } },
    });
  };
  return {
    type: hero ? "character" : "npc",
    system: {
      abilities,
      attributes: {
        ac: { calc: "natural", flat: armour },
        hp: { value: hp, max: hp, temp: 0, formula: `${level}d8` },
        movement: { walk: 30 },
      },
      details: hero ? {} : { cr: level / 2 },
      traits: { size: spaces > 1 ? "lg" : spaces < 1 ? "sm" : "med", ci: { value: [] } },
    },
    items: [
      ...weapons.map(weapon),
      ...(hero ? [item("Fighter", "class", { levels: level, hd: { denomination: "d10" } })] : []),
      ...(shield
        ? [item("Shield", "equipment", { equipped: true, type: { value: "shield" }, armor: { value: 2 } })]
        : []),
    ],
  };
}

function asWorldbuilding({ level, hp, armour, attackBonus, str, dex }: Creature) {
  const attributes = Object.entries({ level, defence: armour, fighting: attackBonus, str, dex }).map(
    ([key, value]) => [key, { value }],
  );
  return {
    type: "character",
    system: { health: { value: hp, max: hp }, attributes: Object.fromEntries(attributes) },
    items: [],
  };
}

const SHEETS = {
  ose: asOse,
  dnd5e: asDnd5e,
  exaltedthird: asExalted,
  pf2e: asPathfinder2,
  worldbuilding: asWorldbuilding,
  homebrew: () => ({ type: "character", system: {}, items: [] }),
};

export const hasOwnCreatures = (system: string) => system in SHEETS;

export function actorData(given: Creature, system: string) {
  const creature = { ...DEFAULTS, ...given };
  const dress = SHEETS[system];
  return {
    name: creature.name,
    img: creature.art ? `table/art/${creature.art}.svg` : "icons/svg/mystery-man.svg",
    prototypeToken: { width: creature.spaces, height: creature.spaces },
    ...(creature.overrides && {
      flags: { clinch: { overrides: { format: 1, traits: {}, stats: {}, ...creature.overrides } } },
    }),
    ...dress(creature),
  };
}

export const WRESTLER: Creature = {
  name: "Wrestler",
  art: "wrestler",
  hero: true,
  level: 4,
  hp: 28,
  armour: 14,
  attackBonus: 2,
  str: 16,
};
export const THIEF: Creature = {
  name: "Thief",
  art: "thief",
  hero: true,
  level: 3,
  hp: 14,
  armour: 12,
  dex: 16,
  weapons: [{ name: "Dagger", damage: "1d4" }],
};
export const LURKER: Creature = {
  name: "Marsh Lurker",
  art: "lurker",
  level: 3,
  hp: 18,
  armour: 13,
  attackBonus: 2,
  str: 15,
  weapons: [{ name: "Jaws", damage: "1d6", natural: true }],
};
export const BRIGAND: Creature = {
  name: "Brigand",
  art: "brigand",
  level: 2,
  hp: 11,
  armour: 12,
  attackBonus: 1,
  weapons: [{ name: "Sword", damage: "1d8" }],
};
export const IMP: Creature = { name: "Bog Imp", art: "imp", hp: 4, armour: 12, str: 8 };
export const CHAMPION: Creature = {
  name: "Champion",
  art: "wrestler",
  hero: true,
  level: 10,
  hp: 62,
  armour: 16,
  attackBonus: 7,
  str: 17,
};
export const KOBOLD: Creature = {
  name: "Kobold",
  art: "imp",
  hp: 3,
  armour: 12,
  attackBonus: -1,
  str: 7,
  spaces: 0.8,
};
