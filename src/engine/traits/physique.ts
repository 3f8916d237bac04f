/** The body and what it wears. */
export interface PhysiqueTraits {
  /** The modifier. */
  readonly constitution: number | null;
}
