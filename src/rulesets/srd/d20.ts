/** Checks and saves, and picking between them. */
import {
  chanceToMeet,
  choose,
  modifierOf,
  sum,
  type Edge,
  type Option,
  type Roll,
  type Steps,
  type Text,
  type Switch,
  type Value,
} from "../../engine/index.ts";
import { modifiers, option, words, type Fighter, type RulesWorld, type TableEdge } from "./declarations.ts";
import { withSheetDice } from "./sheet-dice.ts";

export const SKILLS = ["athletics", "acrobatics"] as const;
export type Skill = (typeof SKILLS)[number];

/** Advantage or disadvantage that only the table knows of. */
export const EDGE: Switch<TableEdge> = {
  type: "choice",
  of: ["normal", "advantage", "disadvantage"],
  default: "normal",
};

interface Test {
  readonly name: string;
  readonly bonus: number;
  readonly edges: readonly (Value | undefined)[];
}

/** Any advantage and any disadvantage cancel, however many there are of each. */
export function rollOf(roller: Fighter, { name, bonus, edges }: Test, { options }: RulesWorld): Roll {
  const has = (edge: Edge): boolean => edges.includes(edge) || edges.includes("both");
  const [higher, lower] = [has("advantage"), has("disadvantage")];
  const roll: Roll = {
    by: roller.id,
    label: words(`rolls.${name}`),
    dice: [options.die],
    keep: higher === lower ? undefined : higher ? "higher" : "lower",
    modifiers: modifiers({ [name]: bonus, exhaustion: -roller.stats.exhaustion }),
  };
  return withSheetDice(roll, name, roller.stats);
}

export function skillRoll(roller: Fighter, name: Skill, edge: Value | undefined, world: RulesWorld): Roll {
  const { stats } = roller;
  const own = name === "athletics" ? stats.athleticsEdge : stats.acrobaticsEdge;
  return rollOf(roller, { name, bonus: stats[name], edges: [own, edge] }, world);
}

/** The total that succeeds against a DC. */
export function totalToMeet(dc: number, { options }: RulesWorld): number {
  return options.meetingDcSucceeds ? dc : dc + 1;
}

/** The total that a roll must reach, on top of the opposing roll if there is one. */
export interface Goal {
  readonly total: number;
  readonly opposing?: Roll;
}

function chanceOfReaching(roll: Roll, { total, opposing }: Goal): number {
  if (!opposing) return chanceToMeet(roll, total);
  const swing = sum((opposing.extra ?? []).map(({ sides }) => sides));
  const lowest = 1 - swing + modifierOf(opposing);
  const theirs = Array.from({ length: sum(opposing.dice) + 2 * swing }, (_, index) => lowest + index);
  const chanceOfExactly = (each: number): number =>
    chanceToMeet(opposing, each) - chanceToMeet(opposing, each + 1);
  return sum(theirs.map((each) => chanceOfExactly(each) * chanceToMeet(roll, each + total)));
}

export type Way<Id extends string> = readonly [id: Id, roll: Roll];

function isPlain({ extra, min, max }: Roll): boolean {
  return !extra && min === undefined && max === undefined;
}

/** The likelier first. With advantage or bonus dice on only one of them, that need not be the one with the higher bonus. */
export function ranked<Id extends string>(one: Way<Id>, other: Way<Id>, goal: Goal): [Way<Id>, Way<Id>] {
  const areAlike = one[1].keep === other[1].keep && isPlain(one[1]) && isPlain(other[1]);
  const worth = ([, roll]: Way<Id>): number => (areAlike ? modifierOf(roll) : chanceOfReaching(roll, goal));
  return worth(other) > worth(one) ? [other, one] : [one, other];
}

export function skillsOf(
  roller: Fighter,
  edge: Value | undefined,
  goal: Goal,
  world: RulesWorld,
): [Way<Skill>, Way<Skill>] {
  const way = (skill: Skill): Way<Skill> => [skill, skillRoll(roller, skill, edge, world)];
  return ranked(way("athletics"), way("acrobatics"), goal);
}

function offer([id, roll]: Way<string>, place: "best" | "other"): Option {
  const flat = modifierOf(roll);
  const dice = (roll.extra ?? []).map(({ sides, sign }) => `${sign > 0 ? "+" : "−"}d${sides}`);
  const bonus = [flat < 0 ? `−${-flat}` : `+${flat}`, ...dice].join(" ");
  return {
    id,
    label: words(`ways.${roll.keep ?? "plain"}.${id}`, { bonus }),
    hint: words(`ways.${place}`),
  };
}

/** Has the defender pick its roll. Returns null if the defender gives in, where the rules allow that. */
export function* chooseDefence(
  defender: Fighter,
  question: Text,
  [best, other]: readonly [Way<string>, Way<string>],
  { mayYield = false } = {},
): Steps<Roll | null> {
  const options = [offer(best, "best"), offer(other, "other"), ...(mayYield ? [option("yield")] : [])];
  const routine = !defender.stats.asksDefence;
  const chosen = yield* choose(defender, question, options, best[0], { routine });
  return [best, other].find(([id]) => id === chosen)?.[1] ?? null;
}
