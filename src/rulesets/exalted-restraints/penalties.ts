/** The penalties to Defense and dice from holds, wounds and the last turn's actions. */
import { isDown } from "../../engine/index.ts";
import { numberOr, type Duel, type Fighter, type Part, type Parts, type RulesWorld } from "./declarations.ts";
import { clinchesOf, clinchesOn, isBoundBy, isNetted, worstPenaltyOn } from "./holds.ts";
import { countIn, EXPOSURES, memoOn } from "./stored.ts";
import { DEFENSE_PENALTY, DICE_PENALTY, EVASION_PENALTY, PARRY_PENALTY } from "./options.ts";

export function totalOfParts(parts: Parts): number {
  let total = 0;
  for (const part of parts) for (const name in part) total += part[name] ?? 0;
  return total;
}

export function isProne({ conditions }: Fighter): boolean {
  return conditions.includes("prone");
}

/** Books print the penalty as −2, and the game system stores it as 2. */
export function wounds({ stats }: Fighter): Part {
  return { wounds: -Math.abs(stats.woundPenalty) };
}

export function defenseOf(world: RulesWorld, fighter: Fighter): Parts {
  const { options } = world;
  const parry = {
    parry: fighter.stats.parry,
    prone: isProne(fighter) ? -PARRY_PENALTY.read(options, "prone") : 0,
    arms: isBoundBy(world, fighter, "arms") ? -PARRY_PENALTY.read(options, "arms") : 0,
  };
  const evasion = {
    evasion: fighter.stats.evasion,
    prone: isProne(fighter) ? -EVASION_PENALTY.read(options, "prone") : 0,
    legs: isBoundBy(world, fighter, "legs") ? -EVASION_PENALTY.read(options, "legs") : 0,
  };
  const held = {
    clinch: clinchesOf(world, fighter).length > 0 ? -DEFENSE_PENALTY.read(options, "clinch") : 0,
    net: isNetted(world, fighter) ? -DEFENSE_PENALTY.read(options, "net") : 0,
  };
  const parts: Part[] = [
    totalOfParts([parry]) >= totalOfParts([evasion]) ? parry : evasion,
    wounds(fighter),
    held,
  ];
  const exposure = memoOn(world, fighter, "exposure");
  for (const kind of exposure ? EXPOSURES : [])
    parts.push({ [kind]: -countIn(exposure, kind) * DEFENSE_PENALTY.read(options, kind) });
  return parts;
}

/** Returns the penalty to anything that a creature does with its arms. */
export function armPenalty(world: RulesWorld, fighter: Fighter, isAwkward = false): Part {
  const { options } = world;
  if (isBoundBy(world, fighter, "arms")) return { arms: -DICE_PENALTY.read(options, "arms") };
  if (!isBoundBy(world, fighter, "arm")) return {};
  return { arm: -DICE_PENALTY.read(options, isAwkward ? "armTwoHanded" : "arm") };
}

/** Returns a creature's pool for a control roll, which uses its arms. One that has fallen rolls nothing. */
export function controlParts(
  world: RulesWorld,
  fighter: Fighter,
  stat: "controlPool" | "thrownPool" | "evadePool",
): Parts {
  if (isDown(fighter)) return [];
  const arms = world.options.armsHinderControl ? armPenalty(world, fighter) : {};
  return [{ [stat]: fighter.stats[stat] }, wounds(fighter), arms];
}

/** Returns the penalties to a creature's attacks from holds alone. */
export function hindrances(
  world: RulesWorld,
  fighter: Fighter,
  { twoHanded = false, stunted = false } = {},
): Parts {
  const grappled = DICE_PENALTY.read(world.options, twoHanded ? "grappledTwoHanded" : "grappled");
  return [
    {
      grappled: clinchesOn(world, fighter).length > 0 ? -grappled : 0,
      net: isNetted(world, fighter) ? -DICE_PENALTY.read(world.options, "net") : 0,
    },
    armPenalty(world, fighter, twoHanded && !stunted),
  ];
}

export function isStunted(duel: Duel): boolean {
  return numberOr(duel.with.stunt, 0) > 0;
}

/** An escape that is made together with rising is a flurry. */
export function isFlurry(duel: Duel): boolean {
  return duel.with.flurry === true || duel.with.rise === true;
}

/** Returns the modifiers to the first roll of any action. */
export function actionParts(duel: Duel): Part[] {
  const flurry = isFlurry(duel) ? -DICE_PENALTY.read(duel.options, "flurry") : 0;
  return [{ stunt: numberOr(duel.with.stunt, 0), flurry }, wounds(duel.who)];
}

/** A bound creature that flurries an attack is taken to flurry it with an escape. */
export function attackParts(duel: Duel, twoHanded = false): Parts {
  const { who, holds, options } = duel;
  const parts = actionParts(duel);
  if (isProne(who)) parts.push({ prone: -DICE_PENALTY.read(options, "prone") });
  if (!holds.some(({ held }) => held === who.id)) return parts;
  parts.push(...hindrances(duel, who, { twoHanded, stunted: isStunted(duel) }));
  if (isFlurry(duel)) parts.push({ restraint: -worstPenaltyOn(duel, who) });
  return parts;
}
