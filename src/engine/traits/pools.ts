/** What a dice-pool game's sheet has ready. */
export interface PoolTraits {
  readonly attackPool: number | null;
}
