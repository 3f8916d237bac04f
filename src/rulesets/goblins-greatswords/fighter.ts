import {
  BLUDGEONING,
  holdsOf,
  isDown,
  weaponOfSheet,
  type DamageSource,
  type StandingLine,
  type Text,
} from "../../engine/index.ts";
import { words, type Fighter, type RulesWorld, type Stats } from "./declarations.ts";
import { LARGEST_WEAPON, USUAL_MAX_DAMAGE, WEAPON_SIZES } from "./options.ts";
import { readData } from "./stored.ts";

/** Being subdued is read from the hit points and not stored, so that healing or an outsider's blow counts at once. */
export function isSubdued(fighter: Fighter, { holds }: RulesWorld): boolean {
  return isDown(fighter) && holdsOf(holds, fighter.id).length > 0;
}

function carriesWeapon({ stats }: Fighter): boolean {
  return stats.weapon !== "none" && stats.weapon !== "natural";
}

export function hasDroppedWeapon(fighter: Fighter): boolean {
  return carriesWeapon(fighter) && fighter.conditions.includes("disarmed");
}

export function holdsWeapon(fighter: Fighter): boolean {
  return carriesWeapon(fighter) && !hasDroppedWeapon(fighter);
}

export function weaponOf(fighter: Fighter): Stats["weapon"] {
  return hasDroppedWeapon(fighter) ? "none" : fighter.stats.weapon;
}

export function freeHandsOf(fighter: Fighter): number {
  const freed = fighter.stats.weapon === "large" ? 2 : 1;
  return Math.min(2, fighter.stats.freeHands + (hasDroppedWeapon(fighter) ? freed : 0));
}

export function heldBy(fighter: Fighter, { holds }: RulesWorld): string[] {
  return holds.filter(({ holder }) => holder === fighter.id).map(({ held }) => held);
}

/** Returns how many more creatures a fighter could take hold of. */
export function gripsLeft(fighter: Fighter, world: RulesWorld): number {
  const { grasps, limbs } = fighter.stats;
  const gripsBack = world.holds.some((hold) => hold.held === fighter.id && readData(hold, "mutual"));
  const inUse = heldBy(fighter, world).length + Number(gripsBack);
  return freeHandsOf(fighter) + (grasps ? Math.max(1, limbs) : 0) - inUse;
}

export function armourAgainst(defender: Fighter, attacker: Fighter, world: RulesWorld): number {
  const exposed = !isArmed(defender, world) && isArmed(attacker, world);
  return defender.stats.ac - (exposed ? world.options.unarmedPenalty : 0);
}

/** Each stage leaves room for weapons up to some size. */
function isCramped(fighter: Fighter, { holds, options }: RulesWorld): boolean {
  const rankOf = (weapon: string): number => WEAPON_SIZES.findIndex((size) => size === weapon);
  const rank = rankOf(weaponOf(fighter));
  return holdsOf(holds, fighter.id).some(({ stage }) => rank > rankOf(LARGEST_WEAPON.read(options, stage)));
}

/** A weapon that has no room does not count. */
function isArmed(fighter: Fighter, world: RulesWorld): boolean {
  return weaponOf(fighter) !== "none" && !isCramped(fighter, world);
}

export interface Attack {
  readonly maxDamage: number;
  readonly dice: string;
}

function attackUpTo(maxDamage: number, dice = ""): Attack {
  return { maxDamage, dice: dice || (maxDamage > 0 ? `1d${maxDamage}` : "0") };
}

export function attackOf(fighter: Fighter, world: RulesWorld): Attack {
  const { weapon, maxDamage, damageDice } = fighter.stats;
  return hasDroppedWeapon(fighter) || isCramped(fighter, world)
    ? attackUpTo(USUAL_MAX_DAMAGE.read(world.options, "none"))
    : attackUpTo(maxDamage ?? USUAL_MAX_DAMAGE.read(world.options, weapon), damageDice);
}

export function damageSourceOf(fighter: Fighter, world: RulesWorld): DamageSource {
  const isUnarmed = weaponOf(fighter) === "none" || isCramped(fighter, world);
  return isUnarmed ? BLUDGEONING : weaponOfSheet(fighter, fighter.stats.weaponName);
}

export function caption(fighter: Fighter, world: RulesWorld): Text {
  const weapon = fighter.stats.weaponName;
  if (weaponOf(fighter) === "none") return words("captions.unarmed");
  return words(isCramped(fighter, world) ? "captions.cramped" : "captions.armed", { weapon });
}

/** A system's own attack knows nothing of the hold, so the status says when a weapon has no room. */
export function standing(fighter: Fighter, world: RulesWorld): StandingLine[] {
  if (!isCramped(fighter, world)) return [];
  const most = USUAL_MAX_DAMAGE.read(world.options, "none");
  return [{ text: words("standing.cramped", { most }), statusOnly: true }];
}
