/** Dresses one of Clinch's own creatures as a pf2e actor. A monster's jaws have Grab. */
import { randomID } from "../common/merge.ts";

const item = (name: string, type: string, system) => ({ _id: randomID(), name, type, system, effects: [] });
const modifier = (score: number) => Math.floor(score / 2) - 5;

export function asPathfinder2({ hero, level, hp, armour, str, dex, weapons, spaces }) {
  const trained = (score: number) => level + 2 + modifier(score);
  const strike = ({ name, damage, natural }) =>
    item(name, "melee", {
      bonus: { value: trained(str) + 2 },
      traits: { value: natural ? ["unarmed"] : [] },
      attackEffects: { value: natural ? ["grab"] : [] },
      damageRolls: { first: { damage, damageType: "piercing" } },
    });
  const weapon = ({ name, damage, twoHanded }) =>
    item(name, "weapon", {
      equipped: { handsHeld: twoHanded ? 2 : 1 },
      damage: { dice: 1, die: damage.replace(/^\d+/, ""), damageType: "piercing" },
    });
  const statistic = (key: string, score: number) => (hero ? { rank: 1 } : { [key]: trained(score) });
  return {
    type: hero ? "character" : "npc",
    system: {
      details: { level: { value: level } },
      abilities: { str: { mod: modifier(str) }, dex: { mod: modifier(dex) }, con: { mod: 0 } },
      attributes: { ac: { value: armour + level }, hp: { value: hp, max: hp } },
      skills: { athletics: statistic("base", str), acrobatics: statistic("base", dex) },
      saves: { fortitude: statistic("value", 10), reflex: statistic("value", dex) },
      traits: { size: { value: spaces > 1 ? "lg" : spaces < 1 ? "sm" : "med" }, value: [] },
    },
    items: weapons.map(hero ? weapon : strike),
  };
}
