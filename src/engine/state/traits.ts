import type { Size } from "./size.ts";
import type { FifthEditionTraits, GrapplingFeatures } from "./traits/fifth-edition.ts";
import type { GrabTraits } from "./traits/grabs.ts";
import type { PhysiqueTraits } from "./traits/physique.ts";
import type { PoolTraits } from "./traits/pools.ts";
import type { ProficiencyTraits } from "./traits/proficiencies.ts";

/** The kinds of game system. A world's default ruleset is one of its own family. */
export const FAMILIES = [
  "old-school",
  "fifth-edition",
  "fifth-edition-2024",
  "four-degrees",
  "dice-pools",
  "diceless",
] as const;
export type Family = (typeof FAMILIES)[number];

export interface Weapon {
  readonly name: string;
  readonly kind: "natural" | "small" | "medium" | "large";
  /** The number of hands on the weapon. */
  readonly hands: number;
  /** A formula that `parseFormula` reads, or null where the sheet has none. */
  readonly damage: string | null;
}

/** The traits that are plain numbers, each with the range outside which a value is taken for a mistake. */
export const NUMBER_TRAITS = {
  /** Hit Dice are unadjusted: 3 for 3+1, 0.5 for half a die, 0 for one hit point. A character's are its level. */
  hitDice: [0, 200],
  /** Armour Class is ascending. */
  ac: [1, 60],
  /** The bonus that is added to a d20 against `ac`. */
  attackBonus: [-10, 60],
  thac0: [-40, 30],
  /** The modifier, not the score; so is `dexterity`. */
  strength: [-10, 30],
  dexterity: [-10, 30],
  /** Exceptional Strength is the fraction: 18/76 is 18.76, and 18/00 is 18.999. */
  strengthScore: [1, 70],
  dexterityScore: [1, 70],
  /** The sheet's own first-edition figures, where it has them. */
  strengthToHit: [-10, 30],
  strengthDamage: [-10, 30],
  dexterityReaction: [-10, 30],
  /** The number to meet on a d20, against paralysis or petrification. */
  saveParalysis: [-20, 30],
  /** Separate attacks in a round. */
  attacks: [0, 100],
  legs: [0, 1000],
  freeHands: [0, 2],
  /** Jaws, claws, coils and the like. */
  graspingLimbs: [0, 100],
  hp: [-1e6, 1e6],
  maxHp: [0, 1e6],
} as const;
export type NumberTrait = keyof typeof NUMBER_TRAITS;

/** Facts from a sheet, the same in every game system. What the sheet does not have is null, or for the rarer ones absent. */
export type Traits = Readonly<Record<NumberTrait, number | null>> & {
  readonly size: Size | null;
  /** The creature's weapon at close quarters, or null when it is unarmed. */
  readonly weapon: Weapon | null;
} & Partial<
    PhysiqueTraits & PoolTraits & FifthEditionTraits & GrapplingFeatures & ProficiencyTraits & GrabTraits
  >;
