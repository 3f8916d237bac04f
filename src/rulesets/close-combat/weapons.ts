import {
  BLUDGEONING,
  damage,
  damageDiceOf,
  roll,
  say,
  setCondition,
  type Exchange,
  type Outcome,
  type Steps,
  type Text,
} from "../../engine/index.ts";
import { modifiers, words, type Fighter, type MoveContext, type RulesMove } from "./declarations.ts";
import { WEAPON_DIE } from "./options.ts";
import { actorRefusal } from "./refusals.ts";

/** Natural weapons do not count. */
export function isArmed({ stats, conditions }: Fighter): boolean {
  return stats.weapon !== "none" && stats.weapon !== "natural" && !conditions.includes("disarmed");
}

/** Returns the damage formula of an armed creature's weapon. */
export function weaponDamageOf({ stats }: Fighter, { options }: MoveContext): string {
  return stats.weaponDamage || `1d${WEAPON_DIE.read(options, stats.weapon)}`;
}

/** Rolls damage with the Strength bonus. */
export function* wound(
  { options }: MoveContext,
  by: Fighter,
  on: Fighter,
  formula: string,
  source = BLUDGEONING,
): Steps<Outcome> {
  const { dice, flat } = damageDiceOf(formula);
  const added = modifiers({ weapon: flat, strength: by.stats.strengthDamage });
  const { total } = yield* roll({ by: by.id, label: words("rolls.damage"), dice, modifiers: added });
  return damage(on, Math.max(options.leastDamage, total), [words("working", { by })], source);
}

export function caption(brawler: Fighter): Text {
  const hasWeapon = isArmed(brawler) || brawler.stats.weapon === "natural";
  return hasWeapon
    ? words("captions.armed", { weapon: brawler.stats.weaponName })
    : words("captions.unarmed");
}

export const recover: RulesMove = {
  aim: "self",
  icon: "hand-holding",
  free: true,
  isListed: ({ conditions }) => conditions.includes("disarmed"),
  refusal: (context) => actorRefusal(context),
  *run({ by }): Exchange {
    yield* say(words("said.recovered", { by }));
    return by.map((brawler) => setCondition(brawler, "disarmed", false));
  },
};
