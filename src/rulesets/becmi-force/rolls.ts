/** Whatever lowers a foe's AC or FD is shown as the roller's bonus, so that the card can name it. */
import { check, damage, damageDiceOf, MAX_DICE, roll } from "../../engine/index.ts";
import type { Ask, Checked, Roll, Steps } from "../../engine/index.ts";
import { modifiers, words, type Bout, type Parts, type Ring, type Wrestler } from "./declarations.ts";
import { feintDropOn } from "./lingering.ts";
import { forceDefenseOf, totalOf } from "./ratings.ts";
import { exposureOf } from "./stages.ts";
import { DAMAGE, type Harm } from "./tables.ts";

export function rollOf({ id }: Wrestler, name: string, parts: readonly Parts[], dice: number[]): Roll {
  return { by: id, label: words(`rolls.${name}`), dice, modifiers: modifiers(...parts) };
}

/** The lowest total that succeeds against a number. */
export function toBeat(target: number, { options }: Ring): number {
  return options.tiesSucceed ? target : target + 1;
}

export function against(ring: Ring, target: number, dice: Roll): Ask<Checked> {
  return check(dice, toBeat(target, ring));
}

/** The usual roll: a d20, unless a house rule has another die. */
export function rollAgainst(
  ring: Ring,
  target: number,
  who: Wrestler,
  name: string,
  parts: readonly Parts[],
): Ask<Checked> {
  return against(ring, target, rollOf(who, name, parts, [ring.options.die]));
}

export function toHit(bout: Bout, name: string, ac: number, parts: Parts): Ask<Checked> {
  const { actor, foe } = bout;
  const eased = { exposed: -exposureOf(foe, bout), feinted: feintDropOn(foe, bout) };
  return rollAgainst(bout, ac, actor, name, [parts, eased]);
}

export function defenseOf(creature: Wrestler, ring: Ring): number {
  return totalOf(forceDefenseOf(creature, ring));
}

/** A d20 against the foe's FD, which it must beat by `margin`. */
export function forceCheck(bout: Bout, name: string, parts: readonly Parts[], margin = 0): Ask<Checked> {
  const { actor, foe } = bout;
  const feinted = feintDropOn(foe, bout);
  return rollAgainst(bout, defenseOf(foe, bout) + margin, actor, name, [...parts, { feinted }]);
}

export function marginOf({ roll: { total } }: Checked, bout: Bout): number {
  return total - toBeat(defenseOf(bout.foe, bout), bout);
}

export function save(
  ring: Ring,
  who: Wrestler,
  kind: "death" | "paralysis",
  parts: Parts = {},
): Ask<Checked> {
  return rollAgainst(ring, who.stats[kind === "death" ? "saveDeath" : "saveParalysis"], who, kind, [parts]);
}

/** The actor rolls the harm's dice, `times` over, and the foe takes the total. */
export function* hurt(bout: Bout, harm: Harm, parts: Parts = {}, times = 1): Steps<void> {
  const { dice, flat } = damageDiceOf(DAMAGE.read(bout.options, harm));
  const count = Math.min(times * dice.length, MAX_DICE);
  const all: number[] = [];
  while (all.length < count) all.push(...dice);
  const { total } = yield* roll(
    rollOf(bout.actor, "damage", [{ flat: flat * times }, parts], all.slice(0, count)),
  );
  bout.outcomes.push(damage(bout.foe, Math.max(bout.options.leastDamage, total), [words(`rows.${harm}`)]));
}
