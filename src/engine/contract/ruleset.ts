import type { Exchange } from "../questions/shapes.ts";
import type { GameEvent } from "../state/clock.ts";
import type { Hold } from "../state/holds.ts";
import type { Outcome } from "../state/outcomes.ts";
import type { Status } from "../state/statuses.ts";
import type { Traits } from "../state/traits.ts";
import type { Context, Creature, World } from "../state/world.ts";
import type { Modifier } from "../values/dice.ts";
import type { Field, Fields, Value, Values } from "../values/fields.ts";
import type { Text } from "../values/text.ts";
import type { GrabTerms } from "./grab-terms.ts";
import type { Refusal } from "./refusal.ts";
import type { ResourceTerms } from "./resources.ts";

export type Stat<T extends Value = Value> = Field<T> &
  ResourceTerms & {
    /** The value that a sheet gives, or undefined where the sheet lacks it. */
    readonly read?: (traits: Traits, options: Readonly<Values>) => T | undefined;
    /** The option that gives its default. */
    readonly defaultOption?: string;
    /** Stands in for a value that a sheet ought to have. The GM is told when it is used. */
    readonly fallback?: T;
    /** It only repeats a trait that is edited as such, or that play changes, so it has no override of its own. */
    readonly mirrorsTrait?: boolean;
    /** Its heading in the stats window, from `statGroups` in the strings. */
    readonly group?: string;
    /** It means the same under every ruleset, so one override serves them all. */
    readonly shared?: boolean;
    /** What `read` gives is inferred from prose or names, and is marked as a guess. */
    readonly guess?: boolean;
  };

export type Switch = Field & {
  /** The option that must be on for this switch to be offered. */
  readonly option?: string;
  /** The window opens on the value that this user last chose. */
  readonly remembered?: boolean;
};

export interface Area {
  readonly shape: "burst" | "cone";
  readonly feet: number;
}

export interface Move<Stats extends Values = Values, Options extends Values = Values> {
  /** Whom it is used on: a creature picked as a foe or as a friend, those it shares a hold with, a foe
   * whether or not they share one, or nobody. */
  readonly aim: "foe" | "friend" | "hold" | "either" | "self";
  /** A Font Awesome icon name. */
  readonly icon: string;
  /** Its heading in the HUD's palette, from `groups` in the strings. */
  readonly group?: string;
  readonly switches?: Readonly<Record<string, Switch>>;
  /** Its card is that of the opening move against the friend's foe. */
  readonly asOpening?: boolean;
  /** The option that must be on for this move to exist. */
  readonly option?: string;
  /** All who hold the same creature make it together. */
  readonly asSide?: boolean;
  /** A held creature makes it against all who hold it, even if it has targeted only one. */
  readonly againstSide?: boolean;
  /** One with several partners is also offered it against each alone. */
  readonly singly?: boolean;
  /** It does not use up the round. */
  readonly free?: boolean;
  /** This time it comes on top of the round's move. */
  isFree?(context: Context<Stats, Options>): boolean;
  /** Only the GM makes it, for every creature on the scene that has spent a resource. */
  readonly forScene?: boolean;
  /** The user is asked first whether they mean it. */
  readonly confirm?: boolean;
  /** False leaves it out of a creature's palette altogether, where greying it would only be clutter. */
  isListed?(creature: Creature<Stats>, world: World<Stats, Options>): boolean;
  /** The switches that sparring gives it as a press, where the defaults would never end a fight. */
  pressWith?(context: Context<Stats, Options>): Values;
  /** The switches that even a plain click asks for. */
  asks?(context: Context<Stats, Options>): readonly string[];
  /** Lines for the move's window, such as its cost, which follow the switches as they are set. */
  preview?(context: Context<Stats, Options>): Text[];
  /** It falls on whoever stands in this area, whom the user may then adjust. */
  area?(creature: Creature<Stats>, world: World<Stats, Options>): Area;
  /** In feet, beyond which the card warns. Arm's length if absent. */
  reach?(context: Context<Stats, Options>): number;
  /** Cautions for the card, which stop nothing. */
  warnings?(context: Context<Stats, Options>): Text[];
  /** Any impossible refusal must come first, because the GM can override the others. */
  refusal(context: Context<Stats, Options>): Refusal | null;
  run(context: Context<Stats, Options>): Exchange | Outcome[];
}

/** What a hold does to a creature outside Clinch's own rolls. A negative number is a penalty. */
export interface StageModifiers {
  /** Against outsiders, and so also their bonus to hit it. */
  readonly ac?: number;
  readonly attack?: number;
  readonly immobile?: boolean;
  readonly halfSpeed?: boolean;
}

/**
 * How one creature of a hold may walk: taking the other along, not at all, with no regard to the other, alone as far
 * as the hold's length, or alone but no further from the other than it is.
 */
export type Walk = "leads" | "stuck" | "alone" | "tethered" | "nearer";

/** A figure that the rules work out from a creature's stats. */
export interface Rating {
  readonly label: Text;
  readonly total: number;
  readonly parts: readonly Modifier[];
}

export interface Stage<Stats extends Values = Values, Options extends Values = Values> {
  /** Every holder is also Grappling, unless `grappling` is false. */
  statuses(
    hold: Hold,
    world: World<Stats, Options>,
  ): { holder: Status[]; held: Status[]; grappling?: boolean };
  /** Who may walk, taking the other along. Null if neither may. */
  leader(hold: Hold, world: World<Stats, Options>): string | null;
  /** Where neither `leader` nor being stuck describes it. */
  walk?(creature: string, hold: Hold, world: World<Stats, Options>): Walk;
  /** It stays when its holder falls, as a thrown net does. */
  readonly outlastsHolder?: boolean;
  /** The held creature's move out of it, if that is not `escape`. */
  readonly wayOut?: string;
  /** There is no way back from it, so sparring counts the held creature as beaten. */
  readonly final?: boolean;
  modifiers?(creature: string, hold: Hold, world: World<Stats, Options>): Omit<StageModifiers, "immobile">;
  /** What only the table can apply or judge. */
  reminders(hold: Hold, world: World<Stats, Options>): Text[];
}

export interface Ruleset<Stats extends Values = Values, Options extends Values = Values> {
  readonly id: string;
  readonly stats: { readonly [K in keyof Stats]: Stat<Stats[K]> };
  readonly options: Fields<Options>;
  readonly stages: Readonly<Record<string, Stage<Stats, Options>>>;
  /** In the order in which they are offered. */
  readonly moves: Readonly<Record<string, Move<Stats, Options>>>;
  /** The move behind the Grapple button. */
  readonly opening: string;
  /** In sparring, a holder makes the first of these moves that it may. */
  readonly presses?: readonly string[];
  /** Its creatures are given their `place`. */
  readonly readsMap?: boolean;
  /** Sets of stats that the stats window can apply, named under `presets` in the strings. */
  readonly presets?: Readonly<Record<string, Partial<Stats>>>;
  /** The stages are steps, which the card draws as a ladder. */
  readonly ladder?: boolean;
  /** One exchange is the whole round of both sides, in place of their normal attacks. */
  readonly sharedRound?: boolean;
  /** Its rolls are pools, so a roller adds whole dice and successes. */
  readonly countsSuccesses?: boolean;
  /** How a monster's grab fits these rules. */
  readonly grab?: GrabTerms<Stats, Options>;
  /** It can hold nobody, so its holds end as soon as this is so. The dead and the unconscious always let go. */
  letsGo?(creature: Creature<Stats>): boolean;
  /** What an event sets off. `by` holds the creature that it concerns, or everyone if it is nobody's turn. */
  react?(event: GameEvent, context: Context<Stats, Options>): Exchange | Outcome[];
  /** A few words for under a creature's portrait, such as its weapon. */
  caption?(creature: Creature<Stats>, world: World<Stats, Options>): Text;
  /** Statuses that a creature has from its stats or from memos, in a hold or not. */
  statusesOf?(creature: Creature<Stats>, world: World<Stats, Options>): Status[];
  /** Modifiers of the same kind. They add to those of its holds. */
  modifiersOf?(
    creature: Creature<Stats>,
    world: World<Stats, Options>,
  ): Pick<StageModifiers, "ac" | "attack">;
  /** Shown with their parts in the stats window. */
  ratings?(creature: Creature<Stats>, world: World<Stats, Options>): Rating[];
  /** How a creature stands now. What is not `secret` is also written on its status. */
  standing?(creature: Creature<Stats>, world: World<Stats, Options>): { text: Text; secret?: boolean }[];
  /** Running numbers, as a scenario reports them. */
  values?(creature: Creature<Stats>, world: World<Stats, Options>): Record<string, number>;
}
