import type { Exchange } from "../questions/shapes.ts";
import type { GameEvent } from "../state/clock.ts";
import type { Outcome } from "../state/outcomes.ts";
import type { Status } from "../state/statuses.ts";
import type { Context, Creature, World } from "../state/world.ts";
import type { Modifier, Roll } from "../values/dice.ts";
import type { Fields, Values } from "../values/fields.ts";
import type { Text } from "../values/text.ts";
import type { GrabTerms } from "./grab-terms.ts";
import type { Move } from "./move.ts";
import type { Stage, StageModifiers } from "./stage.ts";
import type { Stat } from "./stat.ts";

/** A figure that the rules work out from a creature's stats. */
export interface Rating {
  readonly label: Text;
  readonly total: number;
  readonly parts: readonly Modifier[];
}

export interface StandingLine {
  readonly text: Text;
  /** Keeps the line off the status, which everybody can read. */
  readonly secret?: boolean;
  /** Keeps the line off cards. It suits a penalty to the game system's own rolls, which the table must apply. */
  readonly statusOnly?: boolean;
}

/** The rules that apply outside any one move. The engine and the referee read these members. */
export interface RulesetPlay<Stats extends Values, Options extends Values> {
  /** Answers an event. `by` holds the creature that the event concerns, or everyone if it is nobody's turn. */
  react?(event: GameEvent, context: Context<Stats, Options>): Exchange | Outcome[];
  /** Returns whether a creature can hold nobody, which ends its holds. The dead and the unconscious always let go. */
  letsGo?(creature: Creature<Stats>): boolean;
  /** Returns the statuses that a creature has from its stats or from memos, in a hold or not. */
  statusesOf?(creature: Creature<Stats>, world: World<Stats, Options>): Status[];
  /** Returns the modifiers that a creature has from its stats or from memos. They add to those of its holds. */
  modifiersOf?(
    creature: Creature<Stats>,
    world: World<Stats, Options>,
  ): Pick<StageModifiers, "ac" | "attack" | "immobile">;
  /**
   * Returns a creature's running numbers. A scenario reports them, and Clinch writes them to the sheet fields that an
   * adapter lists in `counters`.
   */
  values?(creature: Creature<Stats>, world: World<Stats, Options>): Record<string, number>;
  /** Returns the number to meet against the bonds that a captor ties. Without this, an option gives it. */
  bondsDifficulty?(captor: Creature<Stats>, world: World<Stats, Options>): number;
  /** Returns what a prisoner adds to its d20 to work loose. Without this, a stat gives it. */
  bondsModifiers?(prisoner: Creature<Stats>, world: World<Stats, Options>): Modifier[];
  /** Returns the whole roll to work loose, where that is more than a d20 and its modifiers. */
  bondsRoll?(prisoner: Creature<Stats>, difficulty: number, world: World<Stats, Options>): Roll;
  /** Fits a monster's grab to these rules. */
  readonly grab?: GrabTerms<Stats, Options>;
  /** Gives each creature its `place` on the map. */
  readonly readsMap?: boolean;
  /** An ability's modifier is half its score less 5, where the game system has no table of its own. */
  readonly halvesScores?: boolean;
  /** One exchange is the whole round of both sides, in place of their normal attacks. */
  readonly sharedRound?: boolean;
}

/** A ruleset's appearance. Cards, statuses and the stats window read these members. */
export interface RulesetDisplay<Stats extends Values, Options extends Values> {
  /** Returns a few words for under a creature's portrait, such as its weapon. */
  caption?(creature: Creature<Stats>, world: World<Stats, Options>): Text;
  /** Returns lines on how a creature stands now, for cards and for its status. */
  standing?(creature: Creature<Stats>, world: World<Stats, Options>): StandingLine[];
  /** Returns the figures that the stats window shows with their parts. */
  ratings?(creature: Creature<Stats>, world: World<Stats, Options>): Rating[];
  /** Sets of stats that the stats window can apply, named under `presets` in the strings. */
  readonly presets?: Readonly<Record<string, Partial<Stats>>>;
  /** The moves that a holder and a held creature would make first, best first. A card leads with these, and folds the rest. */
  readonly leads?: { readonly holder?: readonly string[]; readonly held?: readonly string[] };
  /** The stages are steps, which the card draws as a ladder. */
  readonly ladder?: boolean;
  /** The ruleset's rolls are pools, so a roller adds whole dice and successes. */
  readonly countsSuccesses?: boolean;
}

/** Only sparring reads these members. */
export interface RulesetSparring {
  /** A holder makes the first of these moves that it may. */
  readonly presses?: readonly string[];
  /** The option that says how many moves a creature makes in a turn. Without one, it makes one. */
  readonly movesOption?: string;
}

/** One set of grappling rules. */
export interface Ruleset<Stats extends Values = Values, Options extends Values = Values>
  extends RulesetPlay<Stats, Options>, RulesetDisplay<Stats, Options>, RulesetSparring {
  readonly id: string;
  readonly stats: { readonly [K in keyof Stats]: Stat<Stats[K]> };
  readonly options: Fields<Options>;
  readonly stages: Readonly<Record<string, Stage<Stats, Options>>>;
  /** The moves, in the order in which they are offered. */
  readonly moves: Readonly<Record<string, Move<Stats, Options>>>;
  /** The move behind the Grapple button. */
  readonly opening: string;
}
