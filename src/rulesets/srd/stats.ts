import {
  BONUS,
  EDGES,
  HIT_POINTS,
  immunityTo,
  SIZE,
  WEAPON_KIND,
  type Edge,
  type FifthEditionTraits,
  type Ruleset,
  type Size,
  type Stat,
  type Traits,
  type Weapon,
} from "../../engine/index.ts";
import { diceStatsOn, LUCKY, type DiceStats } from "./sheet-dice.ts";

export type Stats = DiceStats<"athletics" | "acrobatics"> & {
  lucky: boolean;
  size: Size;
  hp: number | null;
  athletics: number;
  acrobatics: number;
  athleticsEdge: Edge;
  acrobaticsEdge: Edge;
  exhaustion: number;
  hands: number;
  weapon: Weapon["kind"] | "none";
  reach: number | null;
  dragsFreely: boolean;
  fastWrestler: boolean;
  grappler: boolean;
  powerfulBuild: boolean;
  asksDefence: boolean;
  incapacitated: boolean;
  immuneGrappled: boolean;
  immuneProne: boolean;
  /** `withGrab` adds this stat. */
  grabDc?: number | null;
};

const MAX_MODIFIER = 10;

/** A monster with no Strength of its own has half its Hit Dice. */
export function strengthOf(traits: Traits): number | undefined {
  if (traits.strength !== null) return traits.strength;
  return traits.hitDice === null ? undefined : Math.min(MAX_MODIFIER, Math.floor(traits.hitDice / 2));
}

export function dexterityOf({ dexterity }: Traits): number | undefined {
  return dexterity ?? undefined;
}

export function edgeOn(test: keyof FifthEditionTraits["edges"]): Stat<Edge> {
  return { type: "choice", of: EDGES, default: "normal", group: "edges", read: ({ edges }) => edges?.[test] };
}

export const STATS: Ruleset<Stats>["stats"] = {
  size: SIZE,
  hp: HIT_POINTS,
  athletics: {
    ...BONUS,
    fallback: 0,
    ownTraits: ["athletics"],
    read: (traits) => traits.athletics ?? strengthOf(traits),
  },
  acrobatics: {
    ...BONUS,
    ownTraits: ["acrobatics"],
    read: (traits) => traits.acrobatics ?? dexterityOf(traits),
  },
  athleticsEdge: edgeOn("athletics"),
  acrobaticsEdge: edgeOn("acrobatics"),
  ...diceStatsOn("athletics"),
  ...diceStatsOn("acrobatics"),
  lucky: LUCKY,
  exhaustion: { ...BONUS, min: 0, mirrorsTrait: true, read: ({ exhaustion }) => exhaustion ?? undefined },
  hands: {
    type: "number",
    default: 2,
    min: 0,
    max: 102,
    read: ({ freeHands, graspingLimbs }) =>
      freeHands === null ? undefined : freeHands + (graspingLimbs ?? 0),
  },
  weapon: { ...WEAPON_KIND, mirrorsTrait: true },
  reach: { type: "number", default: null, min: 5, max: 500 },
  dragsFreely: { type: "switch", default: false },
  fastWrestler: { type: "switch", default: false, read: ({ fastWrestler }) => fastWrestler },
  grappler: { type: "switch", default: false, read: ({ grappler }) => grappler },
  powerfulBuild: { type: "switch", default: false, read: ({ powerfulBuild }) => powerfulBuild },
  asksDefence: { type: "switch", default: false },
  incapacitated: {
    type: "switch",
    default: false,
    mirrorsTrait: true,
    read: ({ incapacitated }) => incapacitated,
  },
  immuneGrappled: immunityTo("grappled"),
  immuneProne: immunityTo("prone"),
};
