/** The listed damage of Constrict and Swallow Whole, which may be of two types. */
import {
  askEach,
  damageDiceOf,
  mixedDamage,
  roll,
  sum,
  type DamageShare,
  type Outcome,
  type Roll,
  type Steps,
} from "../../engine/index.ts";
import { modifiers, words, type Fighter } from "./declarations.ts";
import type { Ability } from "./stats.ts";

export function damageRoll({ id }: Fighter, formula: string): Roll {
  const { dice, flat } = damageDiceOf(formula);
  return { by: id, label: words("rolls.damage"), dice, modifiers: modifiers({ damage: flat }) };
}

export function* rollListed(who: Fighter, ability: Ability): Steps<DamageShare[]> {
  const parts = (["", "2"] as const)
    .map((part) => ({
      formula: who.stats[`${ability}Damage${part}`],
      type: who.stats[`${ability}Type${part}`],
    }))
    .filter(({ formula }) => formula);
  const rolled = yield* askEach(parts, ({ formula }) => roll(damageRoll(who, formula)));
  return rolled.map(([{ type }, { total }]) => ({ amount: Math.max(0, total), ...(type && { type }) }));
}

/** The whole is rounded down once, so the first share takes what rounding the others leaves over. */
export function dealt(victim: Fighter, shares: readonly DamageShare[], factor = 1): Outcome[] {
  const amounts = shares.map(({ amount }) => Math.floor(amount * factor));
  const whole = Math.floor(sum(shares.map(({ amount }) => amount)) * factor);
  const scaled = shares.map((share, index) => ({
    ...share,
    amount: (amounts[index] ?? 0) + (index === 0 ? whole - sum(amounts) : 0),
  }));
  return whole > 0 ? [mixedDamage(victim, scaled)] : [];
}
