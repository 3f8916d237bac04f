/** The two editions' shared declarations. Sentences are under `rulesets.srd`, and labels under each edition's id. */
import {
  rulesetModifiers,
  rulesetOption,
  rulesetRefusals,
  rulesetText,
  type Context,
  type Creature,
  type GrabTerms,
  type Move,
  type Refusal,
  type Steps,
  type Text,
  type World,
} from "../../engine/index.ts";
import type { Options } from "./options.ts";
import type { Stats } from "./stats.ts";

const STRINGS = "srd";
export const words = rulesetText(STRINGS);
export const modifiers = rulesetModifiers(STRINGS);
export const option = rulesetOption(STRINGS);
export const { forbidden, impossible } = rulesetRefusals<keyof Switches>(STRINGS);

export type TableEdge = "normal" | "advantage" | "disadvantage";

/** The switches of all the moves. Each is optional, because a move has only those that it declares. */
export type Switches = {
  edge?: TableEdge;
  foeEdge?: TableEdge;
  skill?: string;
  stow?: boolean;
};

export type Fighter = Creature<Stats>;
export type MoveContext = Context<Stats, Options, Switches>;
export type RulesWorld = World<Stats, Options>;
export type RulesMove = Move<Stats, Options, Switches>;
export type RulesRefusal = Refusal<keyof Switches>;

export interface Tested {
  readonly won: boolean;
  /** Further lines for the card, such as the DC. */
  readonly notes: Text[];
}

/** The rules in which the editions differ. */
/** The moves that a target resists. */
export type Attack = "grapple" | "shove";

export interface Edition {
  /** The switches that the rolls of a grapple or a shove read. */
  readonly switches: NonNullable<RulesMove["switches"]>;
  /** Settles a grapple or a shove. */
  overcome(actor: Fighter, foe: Fighter, context: MoveContext, move: Attack): Steps<Tested>;
  /** Returns the escape DC of an ordinary grapple, or null where an escape is a contest. */
  escapeDc(holder: Fighter, world: RulesWorld): number | null;
  /** The saves that a monster may call for, in an edition that has stats for them. */
  readonly saves?: GrabTerms<Stats, Options>["rolls"];
  /** The terms of contests, in an edition that has them. */
  readonly contests?: { actorWinsTies(world: RulesWorld): boolean };
  /** Returns whether a held creature costs nothing to drag, however large its holder. */
  isWeightless(held: Fighter, world: RulesWorld): boolean;
  /** A Grappled creature has disadvantage against anyone but its grappler. */
  readonly hindersAttacks?: boolean;
  /** The keys of what being Grappled means. */
  readonly reminders: readonly string[];
}

/** A grapple or a shove replaces one attack, and an Attack action may have several. */
export function isFurtherAttack({ thisRound }: MoveContext): boolean {
  return thisRound.some(({ move }) => move === "grapple" || move === "shove");
}

export function reachOf({ stats }: Fighter, { options }: RulesWorld): number {
  return stats.reach ?? options.reach;
}
