import { holdsOf, isDown, type Text } from "../../engine/index.ts";
import { words, type Fighter, type FightWorld, type Stats } from "./declarations.ts";

const USUAL_MAX_DAMAGE = { none: 2, natural: 4, small: 4, medium: 6, large: 8 } as const;

/** Read from the hit points and not stored, so that healing or an outsider's blow counts at once. */
export function isSubdued(fighter: Fighter, { holds }: FightWorld): boolean {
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

export function heldBy(fighter: Fighter, { holds }: FightWorld): string[] {
  return holds.filter(({ holder }) => holder === fighter.id).map(({ held }) => held);
}

/** How many more creatures it could take hold of. */
export function gripsLeft(fighter: Fighter, world: FightWorld): number {
  const { grasps, limbs } = fighter.stats;
  return freeHandsOf(fighter) + (grasps ? Math.max(1, limbs) : 0) - heldBy(fighter, world).length;
}

export function armourAgainst(defender: Fighter, attacker: Fighter): number {
  const exposed = weaponOf(defender) === "none" && weaponOf(attacker) !== "none";
  return defender.stats.ac - (exposed ? 2 : 0);
}

/** Holding leaves no room for a large weapon, and overpowering none for a medium one either. */
function isCramped(fighter: Fighter, { holds }: FightWorld): boolean {
  const weapon = weaponOf(fighter);
  return holdsOf(holds, fighter.id).some(
    ({ stage }) => weapon === "large" || (weapon === "medium" && stage === "overpowering"),
  );
}

export interface Attack {
  readonly maxDamage: number;
  readonly dice: string;
}

export function attackOf(fighter: Fighter, world: FightWorld): Attack {
  const { weapon, damageDice } = fighter.stats;
  if (hasDroppedWeapon(fighter) || isCramped(fighter, world)) {
    return { maxDamage: USUAL_MAX_DAMAGE.none, dice: `1d${USUAL_MAX_DAMAGE.none}` };
  }
  const maxDamage = fighter.stats.maxDamage ?? USUAL_MAX_DAMAGE[weapon];
  return { maxDamage, dice: damageDice || (maxDamage > 0 ? `1d${maxDamage}` : "0") };
}

export function caption(fighter: Fighter, world: FightWorld): Text {
  const weapon = fighter.stats.weaponName;
  if (weaponOf(fighter) === "none") return words("captions.unarmed");
  return words(isCramped(fighter, world) ? "captions.cramped" : "captions.armed", { weapon });
}
