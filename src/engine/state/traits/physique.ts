/** `natural` is a monster's hide. */
export const ARMORS = ["none", "leather", "chain", "plate", "natural"] as const;
export type Armor = (typeof ARMORS)[number];

export const MASTERIES = ["none", "basic", "skilled", "expert", "master", "grand-master"] as const;
export type Mastery = (typeof MASTERIES)[number];

/** The body and what it wears. */
export interface PhysiqueTraits {
  /** The modifier; so are `wisdom` and `charisma`. */
  readonly constitution: number | null;
  readonly wisdom: number | null;
  readonly charisma: number | null;
  /** To be met on a d20, against death or poison. */
  readonly saveDeath: number | null;
  readonly armor: Armor | null;
  /** What armour or hide adds to AC, without any magic. AC less this is touch AC. */
  readonly armorAc: number | null;
  readonly shield: boolean | null;
  /** What its shield adds to AC. */
  readonly shieldAc: number | null;
  readonly wrestlingMastery: Mastery | null;
  /** It has a dagger or the like, in hand or not, or natural weapons. */
  readonly lightWeapon: boolean | null;
  /** A monster's name and those of its attacks and abilities, from which a ruleset may guess what it can do. */
  readonly keywords: string | null;
}
