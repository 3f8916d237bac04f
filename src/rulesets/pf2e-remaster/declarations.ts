import {
  rulesetModifiers,
  rulesetOption,
  rulesetRefusals,
  rulesetText,
  type Context,
  type Creature,
  type Move,
  type Refusal,
  type World,
} from "../../engine/index.ts";
import type { Options } from "./options.ts";
import type { Stats } from "./stats.ts";

export const ID = "pf2e-remaster";
export const words = rulesetText(ID);
export const modifiers = rulesetModifiers(ID);
export const option = rulesetOption(ID);
export const { forbidden, impossible } = rulesetRefusals<keyof Switches>(ID);

/** The switches of all the moves. Each is optional, because a move has only those that it declares. */
export type Switches = {
  attack?: number | null;
  agile?: boolean;
  assurance?: boolean;
  weapon?: boolean;
  letGo?: boolean;
  skill?: string;
  prying?: boolean;
  damage?: number;
};

export type Fighter = Creature<Stats>;
export type MoveContext = Context<Stats, Options, Switches>;
export type RulesWorld = World<Stats, Options>;
export type RulesMove = Move<Stats, Options, Switches>;
export type RulesRefusal = Refusal<keyof Switches>;
