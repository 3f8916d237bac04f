import type { Status } from "../statuses.ts";

/** `both` is advantage and disadvantage at once, which no more of either can tip. */
export const EDGES = ["normal", "advantage", "disadvantage", "both"] as const;
export type Edge = (typeof EDGES)[number];

/** A creature's own grapple DC, and the features that change how it grapples. */
export interface GrapplingFeatures {
  /** The DC of its grapple or shove, and of an escape from it. */
  readonly grappleDc: number | null;
  /** That DC is only 8 + Strength + proficiency, so a ruleset may work it out from its own stats. */
  readonly isGrappleDcUsual: boolean;
  /** The creature has advantage on attacks against those that it grapples. */
  readonly grappler: boolean;
  /** The creature drags one of its own size or smaller at full speed. */
  readonly fastWrestler: boolean;
  /** The creature has advantage on checks to escape a grapple. */
  readonly powerfulBuild: boolean;
}

export type D20Test = "athletics" | "acrobatics" | "strengthSave" | "dexteritySave";

/** The parts of a check or a save besides its total and its edge. */
export interface TestDice {
  /** Bonus dice, such as `+1d4-1d4`, or an empty string. */
  readonly bonus: string;
  /** The least and the most that the d20 counts for. */
  readonly min: number | null;
  readonly max: number | null;
}

/** Totals from a sheet that has skills and saves, and what else such a sheet says of grappling. */
export interface FifthEditionTraits {
  readonly athletics: number | null;
  readonly acrobatics: number | null;
  readonly strengthSave: number | null;
  readonly dexteritySave: number | null;
  readonly constitutionSave: number | null;
  readonly proficiency: number | null;
  readonly edges: Readonly<Record<D20Test, Edge>>;
  readonly testDice: Readonly<Record<D20Test, TestDice>>;
  /** The creature rolls a 1 on a d20 again. */
  readonly lucky: boolean;
  /** Exhaustion's penalty to every d20 roll, beyond what the totals include. */
  readonly exhaustion: number | null;
  readonly incapacitated: boolean;
  /** The creature is paralysed, petrified or the like. */
  readonly failsSaves: boolean;
  readonly immunities: readonly Status[];
}
