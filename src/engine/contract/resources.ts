/** What a stat may declare if play spends and restores it. */
export interface ResourceTerms {
  /** What Clinch has tallied of it is forgotten when the creature's combat ends. */
  readonly lastsOneFight?: boolean;
  /** In a game system that spends initiative, it is the combatant's. */
  readonly isInitiative?: boolean;
}
