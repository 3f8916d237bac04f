/** Exalted's figures for a creature whose sheet is from another game. */
import { sizeNumber, type Traits } from "../../engine/index.ts";

/** The wound penalty of each of a mortal's health levels. */
const HEALTH_TRACK = [0, 1, 1, 2, 2, 4, 4];
const AVERAGE_DOTS = 2;

function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** A monster with no scores is as strong as it is big. */
export function strengthOf({ strength, size }: Traits): number {
  const modifier = strength ?? sizeNumber(size ?? "medium") - sizeNumber("medium");
  return clamp(AVERAGE_DOTS + modifier, 1, 10);
}

export function dexterityOf({ dexterity }: Traits): number {
  return clamp(AVERAGE_DOTS + (dexterity ?? 0), 1, 10);
}

/** Returns the one rating that stands in for every Ability. */
export function skillOf({ hitDice }: Traits): number {
  return clamp(1 + Math.floor((hitDice ?? 0) / 2), 1, 5);
}

export function nimblePool(traits: Traits): number {
  return dexterityOf(traits) + skillOf(traits);
}

export function strongPool(traits: Traits): number {
  return strengthOf(traits) + skillOf(traits);
}

export function betterPool(traits: Traits): number {
  return Math.max(nimblePool(traits), strongPool(traits));
}

/** Armour is soak in Exalted, so what Dexterity gives to Armour Class is left out. */
export function soakOf({ ac, dexterity }: Traits): number {
  return AVERAGE_DOTS + Math.max(0, (ac ?? 10) - 10 - (dexterity ?? 0));
}

export function hitPointsPerLevel({ maxHp }: Traits): number {
  return Math.max(1, Math.round((maxHp ?? 0) / HEALTH_TRACK.length));
}

export function woundPenaltyOf({ hp, maxHp }: Traits): number {
  if (hp === null || !maxHp) return 0;
  const levelsLost = Math.ceil((HEALTH_TRACK.length * (maxHp - hp)) / maxHp);
  return HEALTH_TRACK[clamp(levelsLost, 1, HEALTH_TRACK.length) - 1] ?? 0;
}
