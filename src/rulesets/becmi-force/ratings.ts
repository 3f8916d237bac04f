/** HR, FR, FD and Resist, each as its parts. A printed figure stands in for the formula. */
import type { Rating } from "../../engine/index.ts";
import { modifiers, words, type Fighter, type Parts, type RulesWorld } from "./declarations.ts";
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

function wrestlingMastery({ stats }: Fighter, { options }: RulesWorld, art: Art): number {
  return art === "wrestling" ? MASTERY_BONUS.read(options, stats.mastery) : 0;
}

export function hitRollOf(creature: Fighter, world: RulesWorld, art: Art = "wrestling"): Parts {
  const { hitRoll, levelBonus, strength, dexterity } = creature.stats;
  const shoveMastery = art === "shoving" ? SHOVE_HIT.read(world.options, shoveRankOf(creature)) : 0;
  if (hitRoll !== null) return { hitRoll, shoveMastery };
  const mastery = wrestlingMastery(creature, world, art);
  return dexterity > strength
    ? { levelBonus, dexterity, mastery, shoveMastery }
    : { levelBonus, strength, mastery, shoveMastery };
}

export function forceRatingOf(creature: Fighter, world: RulesWorld, art: Art = "wrestling"): Parts {
  const { stats, place } = creature;
  const { forceRating, levelBonus, strength } = stats;
  const swarm = stats.swarm ? (place?.allies ?? 0) * WRESTLING.read(world.options, "swarm") : 0;
  const shoveMastery = art === "shoving" ? SHOVE_BONUS.read(world.options, shoveRankOf(creature)) : 0;
  if (forceRating !== null) return { forceRating, shoveMastery, swarm };
  return { levelBonus, strength, mastery: wrestlingMastery(creature, world, art), shoveMastery, swarm };
}

export function forceDefenseOf(creature: Fighter, { options }: RulesWorld): Parts {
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

export function forceOf(creature: Fighter, world: RulesWorld): number {
  const { force, forceRating } = creature.stats;
  return world.options.shoveForce === "rating"
    ? totalOf(forceRatingOf(creature, world))
    : (force ?? forceRating ?? 0);
}

function armorResistOf({ stats }: Fighter, { options }: RulesWorld): number {
  if (!options.armorResists) return 0;
  return (
    ARMOR_DEFENSE.read(options, stats.armor) + (stats.shield ? ARMOR_DEFENSE.read(options, "shield") : 0)
  );
}

export function resistOf(creature: Fighter, world: RulesWorld): Parts {
  const { shoveResist, size, hitDice, strength, shieldAc } = creature.stats;
  const own: Parts =
    shoveResist === null
      ? {
          size: SIZE_RESIST.read(world.options, size),
          hitDice: Math.floor(hitDice / RATIO.read(world.options, "dicePerResist")),
          strength,
          force: forceOf(creature, world),
          armor: armorResistOf(creature, world),
        }
      : { shoveResist };
  return {
    ...own,
    minimum: Math.max(0, world.options.leastResist - totalOf(own)),
    shield: shovesAs(creature, "basic") ? shieldAc : 0,
  };
}

const RATINGS = {
  hitRoll: hitRollOf,
  forceRating: forceRatingOf,
  forceDefense: forceDefenseOf,
  shoveResist: resistOf,
};

export function ratings(creature: Fighter, world: RulesWorld): Rating[] {
  return Object.entries(RATINGS).map(([name, partsOf]) => {
    const parts = partsOf(creature, world);
    return { label: words(`ratings.${name}`), total: totalOf(parts), parts: modifiers(parts) };
  });
}
