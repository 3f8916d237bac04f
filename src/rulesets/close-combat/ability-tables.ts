import type { Traits } from "../../engine/index.ts";

/** Each row applies from its score upward. Exceptional Strength is the fraction of 18. */
const STRENGTH = [
  { from: 0, toHit: -3, damage: -1 },
  { from: 4, toHit: -2, damage: -1 },
  { from: 6, toHit: -1, damage: 0 },
  { from: 8, toHit: 0, damage: 0 },
  { from: 16, toHit: 0, damage: 1 },
  { from: 17, toHit: 1, damage: 1 },
  { from: 18, toHit: 1, damage: 2 },
  { from: 18.005, toHit: 1, damage: 3 },
  { from: 18.505, toHit: 2, damage: 3 },
  { from: 18.755, toHit: 2, damage: 4 },
  { from: 18.905, toHit: 2, damage: 5 },
  { from: 18.995, toHit: 3, damage: 6 },
];

/** The scores at which the reaction bonus, which starts at −3, goes up by one. */
const REACTION_STEPS = [4, 5, 6, 16, 17, 18];

/** A sheet with a modifier and no score gives the modifier, and a monster with neither gives 0. */
export function strengthBonus({ strengthScore, strength }: Traits, column: "toHit" | "damage"): number {
  if (strengthScore === null) return strength ?? 0;
  return STRENGTH.findLast(({ from }) => strengthScore >= from)?.[column] ?? 0;
}

export function reactionBonus({ dexterityScore, dexterity }: Traits): number {
  if (dexterityScore === null) return dexterity ?? 0;
  return REACTION_STEPS.filter((step) => dexterityScore >= step).length - 3;
}
