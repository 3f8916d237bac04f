import type { Exchange } from "../questions/shapes.ts";
import type { GameEvent } from "../state/clock.ts";
import type { Hold } from "../state/holds.ts";
import type { Outcome } from "../state/outcomes.ts";
import type { Context, Creature, World } from "../state/world.ts";
import type { Roll } from "../values/dice.ts";
import type { Values } from "../values/fields.ts";
import type { Refusal } from "./refusal.ts";

/** A hold that is about to be made. */
export type Grip = Pick<Hold, "holder" | "held" | "length" | "grab">;

/** A check or a save that a stat block may call for. */
export type MonsterTest = "athletics" | "strengthSave" | "dexteritySave" | "constitutionSave";

/** Declared as a method, so that a ruleset with stats of its own still counts as a `Ruleset`. */
interface Roller<Stats extends Values, Options extends Values> {
  roll(roller: Creature<Stats>, world: World<Stats, Options>, isHindered?: boolean): Roll | null;
}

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
  /**
   * The ruleset's way out goes by `hold.grab.hinders`, and its `rolls.athletics` by `isHindered`. Otherwise Clinch has
   * the victim keep the worse of two rolls.
   */
  readonly hindersEscapes?: boolean;
  /** The ruleset's own rolls for these tests, in place of a d20 and a stat. Null fails with no roll. */
  readonly rolls?: {
    readonly [Test in MonsterTest]?: Roller<Stats, Options>["roll"];
  };
  /** Deals the riders of a turn. Clinch sets this on every ruleset. */
  riders?(event: GameEvent, context: Context<Stats, Options>): Exchange;
  /** Returns the refusal that keeps the victim out of this creature's grab, if these rules have one. */
  spares?(victim: Creature<Stats>, grabber: Creature<Stats>, world: World<Stats, Options>): Refusal | null;
  /** Makes the hold, where it needs data or changes others. */
  take?(grip: Grip, stage: string, context: Context<Stats, Options>): Outcome[];
}
