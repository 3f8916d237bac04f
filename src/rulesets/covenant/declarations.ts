import {
  HIT_POINTS,
  rulesetModifiers,
  rulesetOption,
  rulesetRefusals,
  rulesetText,
  type Context,
  type Creature,
  type Move,
  type Refusal,
  type Ruleset,
  type World,
} from "../../engine/index.ts";
import { SIZE_NUMBER, type Options } from "./options.ts";

export const ID = "covenant";
export const words = rulesetText(ID);
export const modifiers = rulesetModifiers(ID);
export const option = rulesetOption(ID);
export const { forbidden, impossible } = rulesetRefusals<keyof Switches>(ID);

export type Stats = {
  size: number;
  discipline: number;
  /** The Discipline spent in this scene, which comes back when it ends. */
  spent: number;
  advantages: number;
  disadvantages: number;
  unarmedDamage: number;
  hp: number | null;
};

/** The switches of all the moves. Each is optional, because a move has only those that it declares. */
export type Switches = {
  landed?: boolean;
};

export type Fighter = Creature<Stats>;
export type MoveContext = Context<Stats, Options, Switches>;
export type RulesWorld = World<Stats, Options>;
export type RulesMove = Move<Stats, Options, Switches>;
export type RulesRefusal = Refusal<keyof Switches>;

const COUNT = { type: "number", default: 0, min: 0, max: 99 } as const;

export const STATS: Ruleset<Stats, Options>["stats"] = {
  size: {
    type: "number",
    default: 5,
    min: 1,
    max: 10,
    notation: "size",
    defaultOption: "size_medium",
    read: ({ size }, options) => (size ? SIZE_NUMBER.read(options, size) : undefined),
  },
  discipline: { ...COUNT, default: 100, max: 10_000, defaultOption: "startingDiscipline", isSpent: true },
  spent: { ...COUNT, max: 10_000, mirrorsTrait: true },
  advantages: COUNT,
  disadvantages: COUNT,
  unarmedDamage: { ...COUNT, default: 20, max: 1000, defaultOption: "unarmedDamage" },
  // Hit points only tell who has fallen, so a sheet with none gets no warning.
  hp: { ...HIT_POINTS, fallback: undefined },
};
