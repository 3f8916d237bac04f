import { check, choose, isDown, weaponOfSheet, type Outcome, type Steps } from "../../engine/index.ts";
import { modifiers, option, words, type Fighter, type MoveContext } from "./declarations.ts";
import { engagedWith, type Side } from "./sides.ts";
import { isArmed, weaponDamageOf, wound } from "./weapons.ts";

/** The one free attack of an armed defender that is not yet engaged. A hit takes nobody out of the check. */
export function* freeAttack(context: MoveContext, defender: Fighter, attackers: Side): Steps<Outcome[]> {
  if (!isArmed(defender) || isDown(defender) || engagedWith(defender, context).length > 0) return [];
  if ((yield* choose(defender, words("asks.strike"), [option("strike"), option("pass")])) === "pass")
    return [];
  const options = attackers.map((foe, index) => ({
    ...option("victim", { foe, place: index + 1 }),
    id: foe.id,
  }));
  const victim = context.creature(yield* choose(defender, words("asks.victim"), options, attackers[0]?.id));

  const { thac0, strengthToHit } = defender.stats;
  const attack = {
    by: defender.id,
    label: words("rolls.attack"),
    dice: [context.options.attackDie],
    modifiers: modifiers({ strength: strengthToHit }),
  };
  const { passed } = yield* check(attack, thac0 - victim.stats.descendingAc);
  const weapon = weaponOfSheet(defender, defender.stats.weaponName);
  return passed ? [yield* wound(context, defender, victim, weaponDamageOf(defender, context), weapon)] : [];
}
