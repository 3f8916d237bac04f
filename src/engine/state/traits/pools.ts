/** The figures that a dice-pool game's sheet has ready. A pool is a number of dice, before any penalty. */
export interface PoolTraits {
  readonly attackPool: number | null;
  readonly controlPool: number | null;
  readonly thrownPool: number | null;
  readonly evadePool: number | null;
  readonly escapePool: number | null;
  readonly athleticsPool: number | null;
  readonly dodgePool: number | null;
  /** The pool of Strength and Athletics. */
  readonly haulPool: number | null;
  /** The pool that the creature rolls for its first Initiative. */
  readonly joinBattlePool: number | null;
  /** The attack pools already include the weapon's accuracy. */
  readonly accuracyIncluded: boolean;
  readonly strengthDots: number | null;
  readonly ride: number | null;
  /** Evasion's lead over Parry. The better of the two is in `ac`, where Clinch's own effect is allowed for. */
  readonly evasionLead: number | null;
  readonly soak: number | null;
  readonly hardness: number | null;
  readonly woundPenalty: number | null;
  readonly baseInitiative: number | null;
  /** The game system's own count of rounds of control. */
  readonly controlRounds: number | null;
  /** The creature's hit points are health levels. */
  readonly hasHealthLevels: boolean;
}
