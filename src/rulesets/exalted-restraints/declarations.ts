import {
  rulesetModifiers,
  rulesetRefusals,
  rulesetText,
  type Context,
  type Creature,
  type Move,
  type Value,
  type World,
} from "../../engine/index.ts";
import type { Options } from "./options.ts";
import type { Stats } from "./stats.ts";

export const ID = "exalted-restraints";
export const words = rulesetText(ID);
export const modifiers = rulesetModifiers(ID);
export const { forbidden, impossible } = rulesetRefusals(ID);

export type Fighter = Creature<Stats>;
export type MoveContext = Context<Stats, Options>;
export type RulesWorld = World<Stats, Options>;
export type RulesMove = Move<Stats, Options>;

/** One creature's move against one other. In a move on nobody, `foe` is the creature itself. */
export interface Duel extends MoveContext {
  readonly who: Fighter;
  readonly foe: Fighter;
}

export type Part = Readonly<Record<string, number>>;

/** The named amounts that add up to a pool or a Defense. They are listed, since merging objects is slow in sparring. */
export type Parts = readonly Part[];

export function numberOr<T>(value: Value | undefined, otherwise: T): number | T {
  return typeof value === "number" ? value : otherwise;
}

export function isCrashed({ stats }: Fighter): boolean {
  return stats.initiative <= 0;
}
