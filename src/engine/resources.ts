/** What a stat may declare if play spends and restores it. */
export interface ResourceTerms {
  /** What Clinch has tallied of it is forgotten when the creature's combat ends. */
  readonly lastsOneFight?: boolean;
}
