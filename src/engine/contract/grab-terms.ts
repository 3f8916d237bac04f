import type { Hold } from "../state/holds.ts";
import type { Outcome } from "../state/outcomes.ts";
import type { Context, Creature, World } from "../state/world.ts";
import type { Values } from "../values/fields.ts";
import type { Refusal } from "./refusal.ts";

/** A hold that is about to be made. */
export type Grip = Pick<Hold, "holder" | "held" | "length" | "grab">;

/** The terms that fit a grab to a ruleset, where the usual way will not do. */
export interface GrabTerms<Stats extends Values = Values, Options extends Values = Values> {
  /** The grab's usual stage, if that is not the first at which the victim is Grappled. */
  readonly stage?: string;
  /** The ruleset's way out goes by `hold.grab.escapeDc`, so creatures have that stat. */
  readonly escapeDc?: boolean;
  /** Two creatures can each hold the other. Otherwise a grab replaces whatever hold they share. */
  readonly mutual?: boolean;
  /** The grab's heading in the palette, in a ruleset that groups its moves. */
  readonly group?: string;
  /** Returns the refusal that keeps the victim out of this creature's grab, if these rules have one. */
  spares?(victim: Creature<Stats>, grabber: Creature<Stats>, world: World<Stats, Options>): Refusal | null;
  /** Makes the hold, where it needs data or changes others. */
  take?(grip: Grip, stage: string, context: Context<Stats, Options>): Outcome[];
}
