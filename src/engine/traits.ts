export const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"] as const;
export type Size = (typeof SIZES)[number];

/** A kind of game system. A world's default ruleset is one of its own family. */
export type Family = "old-school" | "fifth-edition" | "dice-pools";

export interface Weapon {
  readonly name: string;
  readonly kind: "natural" | "small" | "medium" | "large";
  /** A formula that `parseFormula` reads, or null where the sheet has none. */
  readonly damage: string | null;
}

/** Facts from a sheet, the same in every game system. What the sheet does not have is null. */
export interface Traits {
  /** Unadjusted: 3 for 3+1, and 0.5 for half a die. A character's is its level. */
  readonly hitDice: number | null;
  /** Ascending. */
  readonly ac: number | null;
  readonly attackBonus: number | null;
  readonly thac0: number | null;
  /** The modifier, not the score; so is `dexterity`. */
  readonly strength: number | null;
  readonly dexterity: number | null;
  readonly size: Size | null;
  readonly hp: number | null;
  readonly maxHp: number | null;
  /** What it fights with at close quarters; null when unarmed. */
  readonly weapon: Weapon | null;
  readonly freeHands: number | null;
  /** Jaws, claws, coils and the like. */
  readonly graspingLimbs: number;
}
