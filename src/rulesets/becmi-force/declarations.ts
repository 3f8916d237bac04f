import {
  rulesetModifiers,
  rulesetOption,
  rulesetRefusals,
  rulesetText,
  type Context,
  type Creature,
  type Hold,
  type Move,
  type Outcome,
  type Refusal,
  type Text,
  type World,
} from "../../engine/index.ts";
import type { Stats } from "./stats.ts";
import type { Options } from "./tables.ts";

export const ID = "becmi-force";
export const words = rulesetText(ID);
export const modifiers = rulesetModifiers(ID);
export const option = rulesetOption(ID);
export const { forbidden, impossible } = rulesetRefusals<keyof Switches>(ID);

/** The switches of all the moves. Each is optional, because a move has only those that it declares. */
export type Switches = {
  charged?: boolean;
  edge?: number;
  hazard?: boolean;
  height?: number | null;
  highGround?: boolean;
  lightWeapon?: boolean;
  runUp?: boolean;
  setVsCharge?: boolean;
  uphill?: boolean;
  wall?: boolean;
};

export type Fighter = Creature<Stats>;
export type RulesWorld = World<Stats, Options>;
export type MoveContext = Context<Stats, Options, Switches>;
export type RulesMove = Move<Stats, Options, Switches>;
export type RulesRefusal = Refusal<keyof Switches>;

export interface Duel extends MoveContext {
  readonly actor: Fighter;
  /** The actor itself, in a move that is aimed at nobody. */
  readonly foe: Fighter;
  /** The hold between the actor and the foe, whichever way it runs. */
  readonly hold: Hold | undefined;
  readonly said: Text[];
  readonly outcomes: Outcome[];
}

/** The numbers that make up a figure, by the names under `modifiers` in the strings. */
export type Parts = Record<string, number>;

export const SWITCH = { type: "switch", default: false } as const;
