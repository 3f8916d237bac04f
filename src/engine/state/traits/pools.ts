/** What a dice-pool game's sheet has ready. A pool is a number of dice, before any penalty. */
export interface PoolTraits {
  readonly attackPool: number | null;
  readonly controlPool: number | null;
  readonly thrownPool: number | null;
  readonly evadePool: number | null;
  readonly escapePool: number | null;
  readonly athleticsPool: number | null;
  readonly dodgePool: number | null;
  /** Strength and Athletics. */
  readonly haulPool: number | null;
  /** What it rolls for its first Initiative. */
  readonly joinBattlePool: number | null;
  /** Its attack pools have the weapon's accuracy in them already. */
  readonly accuracyIncluded: boolean;
  readonly strengthDots: number | null;
  readonly ride: number | null;
  /** How far Evasion is above Parry. The better of them is in `ac`, where Clinch's own effect is allowed for. */
  readonly evasionLead: number | null;
  readonly soak: number | null;
  readonly hardness: number | null;
  readonly woundPenalty: number | null;
  readonly baseInitiative: number | null;
  /** The game system's own count of rounds of control. */
  readonly controlRounds: number | null;
  /** Its hit points are health levels. */
  readonly hasHealthLevels: boolean;
}
