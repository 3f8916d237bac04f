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
  type Switch,
  type Value,
} from "../../engine/index.ts";
import { modifiers, option, words, type Fighter, type RulesWorld, type TableEdge } from "./declarations.ts";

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
  return {
    by: roller.id,
    label: words(`rolls.${name}`),
    dice: [options.die],
    keep: higher === lower ? undefined : higher ? "higher" : "lower",
    modifiers: modifiers({ [name]: bonus, exhaustion: -roller.stats.exhaustion }),
  };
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
  const theirs = Array.from({ length: sum(opposing.dice) }, (_, index) => index + 1 + modifierOf(opposing));
  const chanceOfExactly = (each: number): number =>
    chanceToMeet(opposing, each) - chanceToMeet(opposing, each + 1);
  return sum(theirs.map((each) => chanceOfExactly(each) * chanceToMeet(roll, each + total)));
}

export type Way<Id extends string> = readonly [id: Id, roll: Roll];

/** The likelier first. With advantage on only one of them, that need not be the one with the higher bonus. */
export function ranked<Id extends string>(one: Way<Id>, other: Way<Id>, goal: Goal): [Way<Id>, Way<Id>] {
  const worth = ([, roll]: Way<Id>): number =>
    one[1].keep === other[1].keep ? modifierOf(roll) : chanceOfReaching(roll, goal);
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
  const bonus = modifierOf(roll);
  return {
    id,
    label: words(`ways.${roll.keep ?? "plain"}.${id}`, { bonus: bonus < 0 ? `−${-bonus}` : `+${bonus}` }),
    hint: words(`ways.${place}`),
  };
}

/** Has the defender pick its roll. Returns null if the defender gives in, where the rules allow that. */
export function* chooseDefence(
  defender: Fighter,
  [best, other]: readonly [Way<string>, Way<string>],
  { mayYield = false } = {},
): Steps<Roll | null> {
  const options = [offer(best, "best"), offer(other, "other"), ...(mayYield ? [option("yield")] : [])];
  const routine = !defender.stats.asksDefence;
  const chosen = yield* choose(defender, words("asks.defence"), options, best[0], { routine });
  return [best, other].find(([id]) => id === chosen)?.[1] ?? null;
}
