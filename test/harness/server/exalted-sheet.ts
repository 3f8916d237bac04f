/** A creature as the `exaltedthird` system stores it. */
import { randomID } from "../common/merge.ts";

const values = (numbers: object) =>
  Object.fromEntries(Object.entries(numbers).map(([key, value]) => [key, { value }]));

const HEALTH_LEVELS = {
  temp: { value: 0, penalty: 0 },
  zero: { value: 1, penalty: 0 },
  one: { value: 2, penalty: 1 },
  two: { value: 2, penalty: 2 },
  three: { value: 0, penalty: 3 },
  four: { value: 1, penalty: 4 },
  inc: { value: 1, penalty: "inc" },
};

export function asExalted({ hero, level, armour, str, dex, spaces }) {
  const [strength, dexterity] = [str, dex].map((score) => Math.max(1, Math.floor(score / 3) - 1));
  const skill = Math.min(5, level);
  const defense = Math.ceil((dexterity + skill) / 2);
  const shared = {
    ...values({ parry: defense, evasion: defense - 1, soak: armour - 8, hardness: 0 }),
    ...values({ grapplecontrolrounds: 0, baseinitiative: 3, effectivestrength: 0 }),
    health: { levels: structuredClone(HEALTH_LEVELS), bashing: 0, lethal: 0, aggravated: 0, penaltymod: 0 },
    sizecategory: spaces > 2 ? "legendary" : "standard",
    settings: { rollsettings: { attacks: { bonus: 0 }, grapplecontrol: { bonus: 0 } } },
  };
  if (hero) {
    const abilities = { brawl: skill, thrown: skill, dodge: skill - 1, athletics: 2, awareness: 2, ride: 2 };
    const attributes = values({ strength, dexterity, stamina: 2, wits: 3 });
    return { type: "character", system: { ...shared, attributes, abilities: values(abilities) }, items: [] };
  }
  const system = { witheringaccuracy: dexterity + skill, witheringdamage: 0, weapontype: "melee" };
  return {
    type: "npc",
    system: {
      ...shared,
      pools: values({ grapple: strength + skill, movement: dexterity + skill, joinbattle: 4 }),
    },
    items: [{ _id: randomID(), name: "Grapple", type: "weapon", system, effects: [] }],
  };
}
