/** A creature's Strikes, from the list that the system prepares, which has every bonus and penalty in it. */
import type { Traits } from "../../../engine/index.ts";
import type { Sheet, SheetItem } from "../../adapter.ts";
import { plainArm, type Arm } from "../../arms.ts";
import { at, listAt, numberAt, textAt } from "../../reading.ts";

const USUAL_REACH = 5;

interface Strike {
  readonly item: SheetItem;
  readonly bonus: number;
}

export function hasTrait({ system }: Pick<SheetItem, "system">, trait: string): boolean {
  return listAt(system, "traits.value").includes(trait);
}

function feetIn({ system }: SheetItem, pattern: RegExp): number | undefined {
  const feet = pattern.exec(listAt(system, "traits.value").join(" "))?.[1];
  return feet === undefined ? undefined : Number(feet);
}

/** A monster's Strike gives its whole reach, and a weapon with the reach trait adds to its wielder's. */
export function reachOf(item: SheetItem, ownReach = USUAL_REACH): number {
  return feetIn(item, /\breach-(\d+)/) ?? ownReach + (hasTrait(item, "reach") ? USUAL_REACH : 0);
}

/** A monster has a Strike of its own for throwing a weapon, where a character's dagger serves for both. */
function isMelee(item: SheetItem): boolean {
  return !at(item.system, "range") && (item.type !== "melee" || !feetIn(item, /\bthrown-(\d+)/));
}

/** The melee Strikes that the creature can make as it stands, best first. */
function meleeStrikes({ system }: Sheet): Strike[] {
  return listAt(system, "actions")
    .filter((strike) => at(strike, "type") === "strike" && at(strike, "ready") === true)
    .map((strike) => ({
      item: at(strike, "item") as SheetItem,
      bonus: numberAt(strike, "totalModifier") ?? 0,
    }))
    .filter(({ item }) => isMelee(item))
    .sort((a, b) => b.bonus - a.bonus);
}

export function isHeld({ system }: SheetItem): boolean {
  return (numberAt(system, "equipped.handsHeld") ?? 0) > 0;
}

function armOf({ name, type, system }: SheetItem): Arm {
  if (type === "melee") {
    const rolls = Object.values(at(system, "damageRolls") ?? {}).filter((roll) => !at(roll, "category"));
    return plainArm(name, rolls.map((roll) => textAt(roll, "damage")).join("+"), true);
  }
  const damage = `${textAt(system, "damage.dice")}${textAt(system, "damage.die")}`;
  return plainArm(name, damage, false, numberAt(system, "equipped.handsHeld") === 2);
}

export function armsOf(sheet: Sheet): Arm[] {
  return meleeStrikes(sheet).flatMap(({ item }) =>
    item.type === "melee" || isHeld(item) ? armOf(item) : [],
  );
}

export function strikeTraits(sheet: Sheet): Partial<Traits> & Pick<Traits, "attackBonus"> {
  const strikes = meleeStrikes(sheet);
  const withTrait = (trait: string): Strike | undefined => strikes.find(({ item }) => hasTrait(item, trait));
  const [unarmed, grappling] = [withTrait("unarmed"), withTrait("grapple")?.item];
  const meleeReach = numberAt(sheet.system, "attributes.reach.base") ?? USUAL_REACH;
  return {
    attackBonus: strikes[0]?.bonus ?? null,
    unarmedAttack: unarmed?.bonus ?? null,
    unarmedAgile: unarmed !== undefined && hasTrait(unarmed.item, "agile"),
    meleeReach,
    grappleWeapon: grappling
      ? {
          bonus: numberAt(grappling.system, "runes.potency") ?? 0,
          reach: reachOf(grappling, meleeReach),
          agile: hasTrait(grappling, "agile"),
        }
      : null,
  };
}
