import type { Exchange } from "../questions/shapes.ts";
import type { Outcome } from "../state/outcomes.ts";
import type { Context, Creature, World } from "../state/world.ts";
import type { Field, Value, Values } from "../values/fields.ts";
import type { Text } from "../values/text.ts";
import type { Refusal } from "./refusal.ts";

/** A setting of one move, which the user chooses in the move's window. */
export type Switch<T extends Value = Value> = Field<T> & {
  /** The option that must be on for this switch to be offered. */
  readonly option?: string;
  /** The window opens on the value that this user last chose. */
  readonly remembered?: boolean;
};

export interface Area {
  readonly shape: "burst" | "cone";
  readonly feet: number;
}

/** The creatures that take part in a move. The palette's offers, aiming and the referee read these members. */
export interface MoveTargeting<Stats extends Values, Options extends Values, Switches extends Values> {
  /**
   * True makes all who hold the same creature act together. Absent lets the user's selected allies join. False keeps
   * each creature alone.
   */
  readonly asSide?: boolean;
  /** A held creature makes the move against all who hold it, even if it has targeted only one. */
  readonly againstSide?: boolean;
  /** A creature with several partners is also offered the move against each alone. */
  readonly singly?: boolean;
  /** Marks a Help move. Clinch plays it as the ruleset's opening move, against the creature that shares a hold with the friend. */
  readonly asOpening?: boolean;
  /** Marks a move that only the GM makes, for every creature on the scene that has spent a resource. */
  readonly forScene?: boolean;
  /** Offers the move once on each target, partner or neighbour for which this returns true, and on no others. */
  offeredOn?(
    creature: Creature<Stats>,
    other: Creature<Stats>,
    world: World<Stats, Options>,
    isTargeted: boolean,
  ): boolean;
  /** Returns the area whose creatures are the move's targets. The user may then adjust the list. */
  area?(creature: Creature<Stats>, world: World<Stats, Options>): Area;
  /** Returns the distance in feet beyond which the card warns. The default is arm's length. */
  reach?(context: Context<Stats, Options, Switches>): number;
}

/** A move's cost in time. The count of each round's moves reads these members. */
export interface MoveCost<Stats extends Values, Options extends Values, Switches extends Values> {
  /** Marks a move that never uses up the round. */
  readonly free?: boolean;
  /** Returns whether this use of the move comes on top of the round's move. */
  isFree?(context: Context<Stats, Options, Switches>): boolean;
}

/** A move's appearance. The palette, the move's window and the card read these members. */
export interface MoveDisplay<Stats extends Values, Options extends Values, Switches extends Values> {
  /** The move's heading in the HUD's palette, from `groups` in the strings. */
  readonly group?: string;
  /** Returns false to leave the move out of a creature's palette, where greying it would only be clutter. */
  isListed?(creature: Creature<Stats>, world: World<Stats, Options>): boolean;
  /** The actor's stat that names the move on its button, such as the attack that a grab comes with. */
  readonly namedBy?: string;
  /** The user is asked to confirm the move first. */
  readonly confirm?: boolean;
  /** Returns the switches that even a plain click asks for. */
  asks?(context: Context<Stats, Options, Switches>): readonly (keyof Switches & string)[];
  /** Returns lines for the move's window, such as its cost. The lines follow the switches as they are set. */
  preview?(context: Context<Stats, Options, Switches>): Text[];
  /** Returns cautions for the card, which stop nothing. */
  warnings?(context: Context<Stats, Options, Switches>): Text[];
}

/** Only sparring reads these members. */
export interface MoveSparring<Stats extends Values, Options extends Values, Switches extends Values> {
  /** Returns the switches for pressing with this move, where the defaults would never end a fight. */
  pressWith?(context: Context<Stats, Options, Switches>): Switches;
}

/**
 * Something that a creature can try. A ruleset may list all its moves' switches in `Switches`, each as optional, so that
 * a misspelt one does not compile.
 */
export interface Move<
  Stats extends Values = Values,
  Options extends Values = Values,
  Switches extends Values = Values,
>
  extends
    MoveTargeting<Stats, Options, Switches>,
    MoveCost<Stats, Options, Switches>,
    MoveDisplay<Stats, Options, Switches>,
    MoveSparring<Stats, Options, Switches> {
  /**
   * The move's target: a creature picked as a `foe` or as a `friend`, the creatures that share a `hold` with the actor,
   * a foe in a hold or not (`either`), or nobody (`self`).
   */
  readonly aim: "foe" | "friend" | "hold" | "either" | "self";
  /** A Font Awesome icon name. */
  readonly icon: string;
  readonly switches?: { readonly [K in keyof Switches]: Switch<Exclude<Switches[K], undefined>> };
  /** Marks the grab that Clinch adds to a ruleset with none of its own. */
  readonly isPlainGrab?: boolean;
  /** The option that must be on for this move to exist. */
  readonly option?: string;
  /** Any impossible refusal must come first, because the GM can override the others. */
  refusal(context: Context<Stats, Options, Switches>): Refusal<keyof Switches & string> | null;
  run(context: Context<Stats, Options, Switches>): Exchange | Outcome[];
}
