/** The traits of a sheet whose checks are graded against DCs. All the numbers are whole modifiers. */
export interface ProficiencyTraits {
  readonly fortitude: number | null;
  readonly reflex: number | null;
  readonly thievery: number | null;
  readonly unarmedAttack: number | null;
  /** That unarmed attack is agile, as a fist is. */
  readonly unarmedAgile: boolean;
  /** The proficiency bonus in Athletics, for a creature that has Assurance in that skill. */
  readonly assurance: number | null;
  readonly titanWrestler: boolean;
  readonly legendaryAthletics: boolean;
  /** The creature has no body, so no check of Strength can be made between it and one that has. */
  readonly incorporeal: boolean;
  /** The creature's own reach, in feet. */
  readonly meleeReach: number | null;
  /** A weapon in hand that has the grapple trait. `bonus` is its item bonus, and `reach` is in feet. */
  readonly grappleWeapon: { readonly bonus: number; readonly reach: number; readonly agile: boolean } | null;
}
