import type { Hold } from "../state/holds.ts";
import type { Status } from "../state/statuses.ts";
import type { World } from "../state/world.ts";
import type { Values } from "../values/fields.ts";
import type { Text } from "../values/text.ts";

/** A hold's effects on a creature outside Clinch's own rolls. A negative number is a penalty. */
export interface StageModifiers {
  /** The change to AC against outsiders, which is also their bonus to hit. */
  readonly ac?: number;
  readonly attack?: number;
  readonly immobile?: boolean;
  readonly halfSpeed?: boolean;
}

/**
 * The way that one creature of a hold may walk: taking the other along, not at all, with no regard to the other, alone
 * as far as the hold's length, or alone but no further from the other than it is.
 */
export type Walk = "leads" | "stuck" | "alone" | "tethered" | "nearer";

/** One state that a hold can be in. */
export interface Stage<Stats extends Values = Values, Options extends Values = Values> {
  /** Every holder is also Grappling, unless `grappling` is false. */
  statuses(
    hold: Hold,
    world: World<Stats, Options>,
  ): { holder: Status[]; held: Status[]; grappling?: boolean };
  /** Returns the creature that may walk, taking the other along, or null if neither may. */
  leader(hold: Hold, world: World<Stats, Options>): string | null;
  /** Returns how a creature may walk, for a stage in which it is neither the leader nor stuck. */
  walk?(creature: string, hold: Hold, world: World<Stats, Options>): Walk;
  /** The hold stays when its holder falls, as a thrown net does. */
  readonly outlastsHolder?: boolean;
  /** The held creature attacks anyone but its holders with disadvantage, in a game system that has such a thing. */
  readonly hindersAttacks?: boolean | undefined;
  /** The held creature's move out of this stage, if that is not `escape`. */
  readonly wayOut?: string;
  /** The held creature's turn comes after all the others. */
  readonly heldActsLast?: boolean;
  /** Marks a stage with no way back, so that sparring counts the held creature as beaten. */
  readonly final?: boolean;
  modifiers?(creature: string, hold: Hold, world: World<Stats, Options>): Omit<StageModifiers, "immobile">;
  /** Returns the rules that only the table can apply or judge. */
  reminders(hold: Hold, world: World<Stats, Options>): Text[];
}
