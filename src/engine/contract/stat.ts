import type { Traits } from "../state/traits.ts";
import type { Field, Value, Values } from "../values/fields.ts";

/** The extra terms of a stat that play spends and restores. */
export interface ResourceTerms {
  /** Play spends this stat, so the GM may have it spent from a field of the sheet. The two below imply it. */
  readonly isSpent?: boolean;
  /** Clinch forgets its tally of this resource when the creature's combat ends. */
  readonly lastsOneFight?: boolean;
  /** The resource is the combatant's initiative, in a game system that spends initiative. */
  readonly isInitiative?: boolean;
}

/** One input of a ruleset, which each creature has a value for. */
export type Stat<T extends Value = Value> = Field<T> &
  ResourceTerms & {
    /** Returns the value that a sheet gives, or undefined where the sheet lacks it. */
    readonly read?: (traits: Traits, options: Readonly<Values>) => T | undefined;
    /** The traits that give this stat as it is. If the sheet has none of them, what `read` returns is a substitute. */
    readonly ownTraits?: readonly (keyof Traits)[];
    /** The option that gives the stat's default. */
    readonly defaultOption?: string;
    /** Stands in for a value that a sheet ought to have. The GM is told when it is used. */
    readonly fallback?: T;
    /** Marks a stat with no override of its own, because it repeats a trait that the GM edits or that play changes. */
    readonly mirrorsTrait?: boolean;
    /** The stat's heading in the stats window, from `statGroups` in the strings. */
    readonly group?: string;
    /** The stats window folds the stat away under its heading, and the mapping window leaves it out. */
    readonly folded?: boolean;
    /** The choice that this stat is a detail of. While that is `none`, the sheet is not read for this one, and sparring leaves it out. */
    readonly partOf?: string;
    /** The only moves that read the stat, with an empty id for reactions. Other cards neither keep it nor warn of it. */
    readonly onlyFor?: readonly string[];
    /** Marks a stat that means the same under every ruleset, so that one override serves them all. */
    readonly shared?: boolean;
    /** Marks the result of `read` as a guess, made from prose or names. */
    readonly guess?: boolean;
  };

/** Whether the stat is a detail of something that the creature does not have, such as a second grab. */
export function isIdleDetail({ partOf }: Stat, values: Readonly<Values>): boolean {
  return partOf !== undefined && values[partOf] === "none";
}
