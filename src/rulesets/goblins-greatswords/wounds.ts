import {
  askEach,
  BLUDGEONING,
  damageDiceOf,
  mixedDamage,
  roll,
  unique,
  type DamageShare,
  type DamageSource,
  type Outcome,
  type Roll,
  type Steps,
  type Text,
} from "../../engine/index.ts";
import type { Blow, Clash } from "./combat-rolls.ts";
import { modifiers, words, type Fighter, type MoveContext } from "./declarations.ts";
import { armourAgainst, attackOf, damageSourceOf } from "./fighter.ts";
import { holdsBack } from "./pairs.ts";

interface Wound {
  readonly on: Fighter;
  readonly amount: number;
  readonly working: Text;
  readonly source?: DamageSource;
}

/** The damage of one exchange. It is dealt once, at the end, since a winner may still add to it or ward it off. */
export class Wounds {
  readonly #wounds: Wound[] = [];
  readonly #wards: { side: readonly Fighter[]; points: number }[] = [];

  add(on: Fighter, amount: number, working: Text, source = BLUDGEONING): void {
    if (amount > 0) this.#wounds.push({ on, amount, working, source });
  }

  /** The points go to the side's members in order, as far as they last. */
  ward(side: readonly Fighter[], points: number): void {
    this.#wards.push({ side, points });
  }

  takenBy(side: readonly Fighter[]): number {
    return totalFor(this.#wounds, side);
  }

  outcomes(): Outcome[] {
    const lines = [...this.#wounds];
    for (const { side, points } of this.#wards) {
      let left = points;
      for (const on of side) {
        const amount = Math.min(left, totalFor(lines, [on]));
        if (amount > 0) lines.push({ on, amount: -amount, working: words("working.warded", { amount }) });
        left -= amount;
      }
    }
    const outcomes: Outcome[] = [];
    for (const fighter of unique(lines.map(({ on }) => on))) {
      const amount = totalFor(lines, [fighter]);
      const own = lines.filter(({ on }) => on === fighter);
      if (amount > 0)
        outcomes.push(
          mixedDamage(
            fighter,
            sharesOf(own, amount),
            own.map(({ working }) => working),
          ),
        );
    }
    return outcomes;
  }
}

/** A ward takes from the last wounds first. */
function sharesOf(wounds: readonly Wound[], total: number): DamageShare[] {
  const shares: DamageShare[] = [];
  let left = total;
  for (const wound of wounds) {
    const amount = Math.min(left, wound.amount);
    if (amount <= 0) break;
    shares.push({ amount, ...wound.source });
    left -= amount;
  }
  return shares;
}

function totalFor(wounds: readonly Wound[], side: readonly Fighter[]): number {
  return wounds.reduce((total, { on, amount }) => (side.includes(on) ? total + amount : total), 0);
}

type Hit = Omit<Blow, "roll"> & { readonly total: number; readonly ac: number };

function hitsAmong(context: MoveContext, clashes: readonly Clash[]): Hit[] {
  const hits: Hit[] = [];
  for (const clash of clashes) {
    for (const {
      by,
      on,
      position,
      roll: { total },
    } of clash.blows) {
      const ac = armourAgainst(on, by, context);
      if (total >= ac && !holdsBack(by, clash, context)) hits.push({ by, on, position, total, ac });
    }
  }
  return hits;
}

function damageRoll(context: MoveContext, { by, position }: Hit): Roll {
  const attack = attackOf(by, context);
  const { dice, flat } = damageDiceOf(attack.dice);
  return {
    by: by.id,
    label: words("rolls.damage"),
    dice,
    ...(position === 0 ? {} : { keep: position > 0 ? "higher" : "lower" }),
    modifiers: modifiers({ weapon: flat }),
  };
}

/**
 * Returns the wounds that the combat rolls deal, whoever won the grip. Call it after the verdict, since it reads
 * totals.
 */
export function* woundsFrom(context: MoveContext, clashes: readonly Clash[]): Steps<Wounds> {
  const wounds = new Wounds();
  const hits = hitsAmong(context, clashes);
  if (context.options.damageMode === "dice") {
    for (const [{ by, on, total, ac }, dealt] of yield* askEach(hits, (hit) =>
      roll(damageRoll(context, hit)),
    )) {
      wounds.add(
        on,
        dealt.total,
        words("working.dice", { by, total, ac, amount: dealt.total }),
        damageSourceOf(by, context),
      );
    }
    return wounds;
  }
  for (const { by, on, total, ac } of hits) {
    const max = attackOf(by, context).maxDamage;
    const amount = Math.min(total - ac, max);
    wounds.add(
      on,
      amount,
      words("working.margin", { by, total, ac, max, amount }),
      damageSourceOf(by, context),
    );
  }
  return wounds;
}
