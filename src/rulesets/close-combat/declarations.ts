import {
  BONUS,
  HIT_POINTS,
  rulesetModifiers,
  rulesetOption,
  rulesetRefusals,
  rulesetText,
  SIZE,
  WEAPON_KIND,
  WEAPON_NAME,
  type Context,
  type Creature,
  type Move,
  type Refusal,
  type Ruleset,
  type Size,
  type Traits,
  type Weapon,
  type World,
} from "../../engine/index.ts";
import { reactionBonus, strengthBonus } from "./ability-tables.ts";
import type { Options } from "./options.ts";

export const ID = "close-combat";
export const words = rulesetText(ID);
export const modifiers = rulesetModifiers(ID);
export const option = rulesetOption(ID);
export const { forbidden, impossible } = rulesetRefusals<keyof Switches>(ID);

export type Stats = {
  thac0: number;
  strengthToHit: number;
  strengthDamage: number;
  dexterityReaction: number;
  size: Size;
  legs: number;
  weapon: Weapon["kind"] | "none";
  weaponName: string;
  weaponHands: number;
  weaponDamage: string;
  descendingAc: number;
  savePetrification: number;
  attacks: number;
  hp: number | null;
};

/** The switches of all the moves. Each is optional, because a move has only those that it declares. */
export type Switches = {
  lines?: number;
  linesTried?: number;
  toGround?: boolean;
};

export type Fighter = Creature<Stats>;
export type MoveContext = Context<Stats, Options, Switches>;
export type RulesWorld = World<Stats, Options>;
export type RulesMove = Move<Stats, Options, Switches>;
export type RulesRefusal = Refusal<keyof Switches>;

/** THAC0 and the attack bonus add up to the ascending AC that the sheet's own game calls 0. */
function descendingAcOf({ ac, thac0, attackBonus }: Traits): number | undefined {
  return ac === null ? undefined : (thac0 === null || attackBonus === null ? 20 : thac0 + attackBonus) - ac;
}

export const STATS: Ruleset<Stats, Options>["stats"] = {
  thac0: {
    type: "number",
    default: 20,
    min: -40,
    max: 30,
    fallback: 20,
    read: ({ thac0 }) => thac0 ?? undefined,
  },
  strengthToHit: {
    ...BONUS,
    ownTraits: ["strengthToHit", "strengthScore"],
    read: (traits, options) => traits.strengthToHit ?? strengthBonus(traits, options, "toHit"),
  },
  strengthDamage: {
    ...BONUS,
    ownTraits: ["strengthDamage", "strengthScore"],
    read: (traits, options) => traits.strengthDamage ?? strengthBonus(traits, options, "damage"),
  },
  dexterityReaction: {
    ...BONUS,
    ownTraits: ["dexterityReaction", "dexterityScore"],
    read: (traits, options) => traits.dexterityReaction ?? reactionBonus(traits, options),
  },
  size: SIZE,
  legs: {
    type: "number",
    default: 2,
    min: 0,
    max: 1000,
    mirrorsTrait: true,
    read: ({ legs }) => legs ?? undefined,
  },
  weapon: WEAPON_KIND,
  weaponName: WEAPON_NAME,
  weaponHands: { type: "number", default: 0, min: 0, max: 10, read: ({ weapon }) => weapon?.hands },
  weaponDamage: { type: "formula", default: "", read: ({ weapon }) => weapon?.damage ?? undefined },
  descendingAc: { ...BONUS, fallback: 10, read: descendingAcOf },
  savePetrification: { ...BONUS, fallback: 15, read: ({ saveParalysis }) => saveParalysis ?? undefined },
  attacks: { type: "number", default: 1, min: 0, max: 100, read: ({ attacks }) => attacks ?? undefined },
  hp: HIT_POINTS,
};
