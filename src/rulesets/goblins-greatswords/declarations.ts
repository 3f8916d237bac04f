import {
  BONUS,
  highestOf,
  HIT_POINTS,
  parseFormula,
  rulesetModifiers,
  rulesetOption,
  rulesetRefusals,
  rulesetText,
  WEAPON_KIND,
  WEAPON_NAME,
  type Context,
  type Creature,
  type Move,
  type Refusal,
  type Ruleset,
  type Weapon,
  type World,
} from "../../engine/index.ts";
import type { Options } from "./options.ts";

export const ID = "goblins-greatswords";
export const words = rulesetText(ID);
export const modifiers = rulesetModifiers(ID);
export const option = rulesetOption(ID);
export const { forbidden, impossible } = rulesetRefusals<keyof Switches>(ID);

export type Stats = {
  combatRating: number;
  /** The Might modifier, or null for a monster with no score, which overpowers with its Hit Dice. */
  might: number | null;
  hitDice: number;
  agility: number;
  /** The modifier to attacks, or null to use Might. */
  attackModifier: number | null;
  ac: number;
  hp: number | null;
  weapon: Weapon["kind"] | "none";
  weaponName: string;
  /** The weapon's highest damage, or null to use the usual figure for its kind. */
  maxDamage: number | null;
  /** The damage formula, or an empty string to roll one die with `maxDamage` sides. */
  damageDice: string;
  freeHands: number;
  grasps: boolean;
  limbs: number;
  sweep: number;
};

/** The switches of all the moves. Each is optional, because a move has only those that it declares. */
export type Switches = {
  dropWeapon?: boolean;
  holdBack?: boolean;
  mutual?: boolean;
  tackle?: boolean;
};

export type Fighter = Creature<Stats>;
export type MoveContext = Context<Stats, Options, Switches>;
export type RulesWorld = World<Stats, Options>;
export type RulesMove = Move<Stats, Options, Switches>;
export type RulesRefusal = Refusal<keyof Switches>;

function topOfDamage(weapon: Weapon | null): number | null {
  const formula = parseFormula(weapon?.damage ?? "");
  return formula && Math.max(0, highestOf(formula));
}

export const STATS: Ruleset<Stats, Options>["stats"] = {
  combatRating: { ...BONUS, fallback: 1, read: ({ thac0 }) => (thac0 === null ? undefined : 20 - thac0) },
  might: { ...BONUS, notation: "modifier", nullable: true, read: ({ strength }) => strength },
  hitDice: {
    type: "number",
    default: 0,
    min: 0,
    max: 200,
    fractions: true,
    fallback: 1,
    notation: "hitDice",
    // Only a creature with no Might needs Hit Dice.
    ownTraits: ["hitDice"],
    read: (traits) => traits.hitDice ?? (traits.strength === null ? undefined : 0),
  },
  agility: { ...BONUS, notation: "modifier", read: ({ dexterity }) => dexterity ?? 0 },
  attackModifier: { ...BONUS, default: null },
  ac: {
    type: "number",
    default: 0,
    min: 0,
    max: 100,
    notation: "ascending",
    fallback: 10,
    read: ({ ac }) => ac ?? undefined,
  },
  hp: HIT_POINTS,
  weapon: WEAPON_KIND,
  weaponName: WEAPON_NAME,
  maxDamage: { type: "number", default: null, min: 0, max: 1000, read: ({ weapon }) => topOfDamage(weapon) },
  damageDice: { type: "formula", default: "", read: ({ weapon }) => weapon?.damage ?? "" },
  freeHands: { type: "number", default: 2, min: 0, max: 2, read: ({ freeHands }) => freeHands ?? undefined },
  grasps: { type: "switch", default: false, read: ({ graspingLimbs }) => Boolean(graspingLimbs) },
  limbs: {
    type: "number",
    default: 1,
    min: 0,
    max: 100,
    read: ({ graspingLimbs }) => graspingLimbs ?? undefined,
  },
  sweep: { type: "number", default: 1, min: 0, max: 100 },
};
