/** `natural` is a monster's hide. */
export const ARMORS = ["none", "leather", "chain", "plate", "natural"] as const;
export type Armor = (typeof ARMORS)[number];

export const MASTERIES = ["none", "basic", "skilled", "expert", "master", "grand-master"] as const;
export type Mastery = (typeof MASTERIES)[number];

/** The traits of a creature's body and outfit. */
export interface PhysiqueTraits {
  /** The modifier; so are `wisdom` and `charisma`. */
  readonly constitution: number | null;
  readonly wisdom: number | null;
  readonly charisma: number | null;
  /** The number to meet on a d20, against death or poison. */
  readonly saveDeath: number | null;
  readonly armor: Armor | null;
  /** The bonus to AC from armour or hide, without any magic. AC less this bonus is touch AC. */
  readonly armorAc: number | null;
  readonly shield: boolean | null;
  /** The shield's bonus to AC. */
  readonly shieldAc: number | null;
  readonly wrestlingMastery: Mastery | null;
  /** The creature has a dagger or the like, in hand or not, or natural weapons. */
  readonly lightWeapon: boolean | null;
  /** A monster's name and those of its attacks and abilities, from which a ruleset may guess what it can do. */
  readonly keywords: string | null;
}
