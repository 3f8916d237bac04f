import {
  rulesetModifiers,
  rulesetRefusals,
  rulesetText,
  type Context,
  type Creature,
  type Move,
  type Refusal,
  type Value,
  type World,
} from "../../engine/index.ts";
import type { Options } from "./options.ts";
import type { Stats } from "./stats.ts";

export const ID = "exalted-restraints";
export const words = rulesetText(ID);
export const modifiers = rulesetModifiers(ID);
export const { forbidden, impossible } = rulesetRefusals<keyof Switches>(ID);

export const WEIGHTS = ["light", "medium", "heavy"] as const;
export type Weight = (typeof WEIGHTS)[number];
export const BOLA_BINDS = ["legs", "arms", "arm"] as const;
export const LASSO_BINDS = [...BOLA_BINDS, "leg", "neck"] as const;
export type Bind = (typeof LASSO_BINDS)[number];

/** The switches of all the moves. Each is optional, because a move has only those that it declares. */
export type Switches = {
  agreed?: boolean;
  bind?: Bind;
  defense?: number;
  difficulty?: number | null;
  embattled?: boolean;
  flurry?: boolean;
  foeInitiative?: number | null;
  hooked?: boolean;
  initiative?: number | null;
  kind?: "withering" | "decisive";
  lethal?: boolean;
  loop?: boolean;
  magic?: boolean;
  oneHanded?: boolean;
  pool?: number | null;
  range?: string;
  rise?: boolean;
  smash?: "none" | "prone" | "back";
  steedStrength?: number;
  stunt?: number;
  tethered?: boolean;
  twoHanded?: boolean;
  unopposed?: boolean;
  weapon?: "bola" | "lasso" | "tethered";
  weight?: Weight;
};

export type Fighter = Creature<Stats>;
export type MoveContext = Context<Stats, Options, Switches>;
export type RulesWorld = World<Stats, Options>;
export type RulesMove = Move<Stats, Options, Switches>;
export type MoveSwitches = NonNullable<RulesMove["switches"]>;
export type RulesRefusal = Refusal<keyof Switches>;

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

export function switchNames(switches: MoveSwitches): (keyof Switches)[] {
  return Object.keys(switches) as (keyof Switches)[];
}

export function isCrashed({ stats }: Fighter): boolean {
  return stats.initiative <= 0;
}
