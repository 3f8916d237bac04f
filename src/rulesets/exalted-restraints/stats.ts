import { HIT_POINTS, SIZE, WEAPON_KIND } from "../../engine/index.ts";
import type { Ruleset, Size, Stat, Traits, Values, Weapon } from "../../engine/index.ts";
import {
  betterPool,
  hitPointsPerLevel,
  nimblePool,
  skillOf,
  soakOf,
  strengthOf,
  strongPool,
  woundPenaltyOf,
} from "./conversions.ts";

export type Stats = {
  attackPool: number;
  controlPool: number;
  thrownPool: number;
  /** The pool of a martial artist who attacks with a tethered weapon by Martial Arts, and not by Thrown. */
  tetheredPool: number | null;
  evadePool: number;
  escapePool: number;
  athleticsPool: number;
  dodgePool: number;
  haulPool: number | null;
  accuracyIncluded: boolean;
  parry: number;
  evasion: number;
  soak: number;
  hardness: number;
  woundPenalty: number;
  strength: number;
  ride: number;
  legendarySize: boolean;
  initiative: number;
  baseInitiative: number | null;
  hpPerLevel: number;
  sheetRounds: number | null;
  weapon: Weapon["kind"] | "none";
  size: Size;
  hp: number | null;
};

/** The range is wider than can be rolled, so that too large a pool is refused by name and not quietly replaced. */
const NUMBER = { type: "number", default: 0, min: -999, max: 999 } as const;

type Figure = Extract<
  keyof Traits,
  `${string}Pool` | "soak" | "hardness" | "woundPenalty" | "strengthDots" | "ride"
>;

/** `own` is the trait that gives the stat on an Exalted sheet. */
function number(
  group: string,
  own: keyof Traits,
  read: (traits: Traits, options: Values) => number,
): Stat<number> {
  return { ...NUMBER, group, ownTraits: [own], read };
}

/** A figure that an Exalted sheet has ready, and its conversion from any other sheet. */
function figure(group: string, own: Figure, convert: (traits: Traits) => number): Stat<number> {
  return number(group, own, (traits) => traits[own] ?? convert(traits));
}

/** `sign` is 1 for Evasion and −1 for Parry. */
function defense(sign: 1 | -1): Stat<number> {
  return number("defenses", "evasionLead", (traits) => {
    const lead = traits.evasionLead ?? null;
    if (lead === null || traits.ac === null) return Math.ceil(nimblePool(traits) / 2);
    return traits.ac - 10 + Math.min(0, sign * lead);
  });
}

/** A sheet with no level gives nothing to convert, which the GM is told once. */
function attackPoolOf(traits: Traits): number | undefined {
  return traits.attackPool ?? (traits.hitDice === null ? undefined : nimblePool(traits));
}

/** Half of a pool is its average. A converted creature gets the whole, having few ways to win more. */
function initiativeOf(traits: Traits, { joinBattleBonus }: Values): number {
  const pool = traits.joinBattlePool ?? null;
  return Number(joinBattleBonus) + (pool === null ? nimblePool(traits) : Math.round(pool / 2));
}

export const STATS: Ruleset<Stats>["stats"] = {
  attackPool: { ...NUMBER, group: "pools", fallback: 3, ownTraits: ["attackPool"], read: attackPoolOf },
  controlPool: figure("pools", "controlPool", strongPool),
  thrownPool: figure("pools", "thrownPool", nimblePool),
  tetheredPool: { ...NUMBER, default: null, group: "pools" },
  evadePool: figure("pools", "evadePool", nimblePool),
  escapePool: figure("pools", "escapePool", betterPool),
  athleticsPool: figure("pools", "athleticsPool", betterPool),
  dodgePool: figure("pools", "dodgePool", nimblePool),
  haulPool: { ...figure("pools", "haulPool", strongPool), default: null },
  accuracyIncluded: {
    type: "switch",
    default: false,
    group: "pools",
    read: (traits) => traits.accuracyIncluded,
  },
  parry: defense(-1),
  evasion: defense(1),
  soak: figure("defenses", "soak", soakOf),
  hardness: figure("defenses", "hardness", () => 0),
  woundPenalty: figure("defenses", "woundPenalty", woundPenaltyOf),
  strength: figure("others", "strengthDots", strengthOf),
  ride: figure("others", "ride", skillOf),
  legendarySize: {
    type: "switch",
    default: false,
    group: "others",
    read: ({ size }) => size === "gargantuan",
  },
  initiative: {
    ...number("others", "joinBattlePool", initiativeOf),
    isInitiative: true,
    lastsOneFight: true,
  },
  baseInitiative: { ...NUMBER, default: null, group: "others", read: (traits) => traits.baseInitiative },
  hpPerLevel: {
    ...NUMBER,
    default: 1,
    min: 1,
    group: "others",
    read: (traits) => (traits.hasHealthLevels ? 1 : hitPointsPerLevel(traits)),
  },
  sheetRounds: { ...NUMBER, default: null, mirrorsTrait: true, read: (traits) => traits.controlRounds },
  weapon: { ...WEAPON_KIND, group: "others" },
  size: SIZE,
  hp: HIT_POINTS,
};
