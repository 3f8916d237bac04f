/** HR, FR, FD and Resist, each as its parts. A printed figure stands in for the formula. */
import { sizeNumber, type Rating } from "../../engine/index.ts";
import { modifiers, words, type Parts, type Ring, type Wrestler } from "./declarations.ts";
import { shoveRankOf, shovesAs } from "./mastery.ts";
import {
  ARMOR_DEFENSE,
  BASE,
  MASTERY_BONUS,
  MASTERY_DEFENSE,
  RATIO,
  SHOVE_BONUS,
  SHOVE_HIT,
  SIZE_DEFENSE,
  SIZE_RESIST,
  WRESTLING,
} from "./tables.ts";

type Art = "wrestling" | "shoving";

export function totalOf(parts: Parts): number {
  let total = 0;
  for (const name in parts) total += parts[name] ?? 0;
  return total;
}

/** By how many sizes `one` is larger than `other`. */
export function sizesOver(one: Wrestler, other: Wrestler): number {
  return sizeNumber(one.stats.size) - sizeNumber(other.stats.size);
}

function wrestlingMastery({ stats }: Wrestler, { options }: Ring, art: Art): number {
  return art === "wrestling" ? MASTERY_BONUS.read(options, stats.mastery) : 0;
}

export function hitRollOf(creature: Wrestler, ring: Ring, art: Art = "wrestling"): Parts {
  const { hitRoll, levelBonus, strength, dexterity } = creature.stats;
  const shoveMastery = art === "shoving" ? SHOVE_HIT.read(ring.options, shoveRankOf(creature)) : 0;
  if (hitRoll !== null) return { hitRoll, shoveMastery };
  const mastery = wrestlingMastery(creature, ring, art);
  return dexterity > strength
    ? { levelBonus, dexterity, mastery, shoveMastery }
    : { levelBonus, strength, mastery, shoveMastery };
}

export function forceRatingOf(creature: Wrestler, ring: Ring, art: Art = "wrestling"): Parts {
  const { stats, place } = creature;
  const { forceRating, levelBonus, strength } = stats;
  const swarm = stats.swarm ? (place?.allies ?? 0) * WRESTLING.read(ring.options, "swarm") : 0;
  const shoveMastery = art === "shoving" ? SHOVE_BONUS.read(ring.options, shoveRankOf(creature)) : 0;
  if (forceRating !== null) return { forceRating, shoveMastery, swarm };
  return { levelBonus, strength, mastery: wrestlingMastery(creature, ring, art), shoveMastery, swarm };
}

export function forceDefenseOf(creature: Wrestler, { options }: Ring): Parts {
  const { forceDefense, strength, constitution, size, armor, shield, mastery } = creature.stats;
  if (forceDefense !== null) return { forceDefense };
  return {
    base: BASE.read(options, "forceDefense"),
    strength: constitution > strength ? 0 : strength,
    constitution: constitution > strength ? constitution : 0,
    size: SIZE_DEFENSE.read(options, size),
    armor: ARMOR_DEFENSE.read(options, armor),
    shield: shield ? ARMOR_DEFENSE.read(options, "shield") : 0,
    mastery: MASTERY_DEFENSE.read(options, mastery),
  };
}

export function forceOf(creature: Wrestler, ring: Ring): number {
  return ring.options.shoveForce === "rating" ? totalOf(forceRatingOf(creature, ring)) : creature.stats.force;
}

export function resistOf(creature: Wrestler, ring: Ring): Parts {
  const { shoveResist, size, hitDice, strength, shieldAc } = creature.stats;
  const own: Parts =
    shoveResist === null
      ? {
          size: SIZE_RESIST.read(ring.options, size),
          hitDice: Math.floor(hitDice / RATIO.read(ring.options, "dicePerResist")),
          strength,
          force: forceOf(creature, ring),
        }
      : { shoveResist };
  return {
    ...own,
    minimum: Math.max(0, ring.options.leastResist - totalOf(own)),
    shield: shovesAs(creature, "basic") ? shieldAc : 0,
  };
}

const RATINGS = {
  hitRoll: hitRollOf,
  forceRating: forceRatingOf,
  forceDefense: forceDefenseOf,
  shoveResist: resistOf,
};

export function ratings(creature: Wrestler, ring: Ring): Rating[] {
  return Object.entries(RATINGS).map(([name, partsOf]) => {
    const parts = partsOf(creature, ring);
    return { label: words(`ratings.${name}`), total: totalOf(parts), parts: modifiers(parts) };
  });
}
