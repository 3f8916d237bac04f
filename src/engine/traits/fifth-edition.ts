/** Totals from a sheet that has skills and saves. */
export interface FifthEditionTraits {
  readonly athletics: number | null;
}
