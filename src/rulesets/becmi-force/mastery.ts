import { MASTERIES, type Mastery } from "../../engine/index.ts";
import type { Fighter, RulesWorld } from "./declarations.ts";
import { ARMOR_PENALTY, SIZE_GAP, WRESTLING } from "./tables.ts";

function reaches(rank: Mastery, wanted: Mastery): boolean {
  return MASTERIES.indexOf(rank) >= MASTERIES.indexOf(wanted);
}

/** A rank has the perks of those below it. */
export function wrestlesAs({ stats }: Fighter, wanted: Mastery): boolean {
  return reaches(stats.mastery, wanted);
}

/** Shove mastery counts only with a weapon to shove with. */
export function shoveRankOf({ stats }: Fighter): Mastery {
  return stats.shoveWeapon === "none" ? "none" : stats.shoveMastery;
}

export function shovesAs(creature: Fighter, wanted: Mastery): boolean {
  return reaches(shoveRankOf(creature), wanted);
}

/** Only a Grand Master trips the gargantuan. `rank` is the mastery of the art that would do it. */
export function canTrip({ stats }: Fighter, rank: Mastery): boolean {
  return stats.size !== "gargantuan" || rank === "grand-master";
}

export function isIronJuggernaut(creature: Fighter): boolean {
  return creature.stats.armor === "plate" && wrestlesAs(creature, "grand-master");
}

/** Returns how much of a foe's lead in size counts against a wrestler. */
export function sizesAgainst(creature: Fighter, gap: number, { options }: RulesWorld): number {
  const ignored = SIZE_GAP.read(options, "ignored");
  const isEased = wrestlesAs(creature, "grand-master") || (wrestlesAs(creature, "master") && gap <= ignored);
  return Math.max(0, isEased ? gap - ignored : gap);
}

export function armorPenaltyOf(creature: Fighter, { options }: RulesWorld): number {
  if (isIronJuggernaut(creature)) return 0;
  const relief = wrestlesAs(creature, "skilled") ? WRESTLING.read(options, "armorRelief") : 0;
  return Math.min(0, ARMOR_PENALTY.read(options, creature.stats.armor) + relief);
}

export function hasSpikes(creature: Fighter): boolean {
  return wrestlesAs(creature, "master") && !["none", "natural"].includes(creature.stats.armor);
}
