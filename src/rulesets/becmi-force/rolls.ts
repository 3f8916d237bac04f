/** A penalty to a foe's AC or FD is shown as the roller's bonus, so that the card can name it. */
import { BLUDGEONING, askEach, check, damage, damageDiceOf, MAX_DICE, roll } from "../../engine/index.ts";
import type { Ask, Checked, Roll, Steps } from "../../engine/index.ts";
import { modifiers, words, type Duel, type Fighter, type Parts, type RulesWorld } from "./declarations.ts";
import { feintDropOn } from "./lingering.ts";
import { isHelpless } from "./mobility.ts";
import { forceDefenseOf, totalOf } from "./ratings.ts";
import { exposureOf } from "./stages.ts";
import { DAMAGE, type Harm } from "./tables.ts";

export function rollOf({ id }: Fighter, name: string, parts: readonly Parts[], dice: number[]): Roll {
  return { by: id, label: words(`rolls.${name}`), dice, modifiers: modifiers(...parts) };
}

/** The lowest total that succeeds against a number. */
export function toBeat(target: number, { options }: RulesWorld): number {
  return options.tiesSucceed ? target : target + 1;
}

export function against(world: RulesWorld, target: number, dice: Roll): Ask<Checked> {
  return check(dice, toBeat(target, world));
}

/** The usual roll: a d20, unless a house rule has another die. */
export function rollAgainst(
  world: RulesWorld,
  target: number,
  who: Fighter,
  name: string,
  parts: readonly Parts[],
): Ask<Checked> {
  return against(world, target, rollOf(who, name, parts, [world.options.die]));
}

export function toHit(duel: Duel, name: string, ac: number, parts: Parts): Ask<Checked> {
  const { actor, foe } = duel;
  const eased = { exposed: -exposureOf(foe, duel), feinted: feintDropOn(foe, duel) };
  return rollAgainst(duel, ac, actor, name, [parts, eased]);
}

export function defenseOf(creature: Fighter, world: RulesWorld): number {
  return totalOf(forceDefenseOf(creature, world));
}

/** A d20 against the foe's FD, which it must beat by `margin`. */
export function forceCheck(duel: Duel, name: string, parts: readonly Parts[], margin = 0): Ask<Checked> {
  const { actor, foe } = duel;
  const feinted = feintDropOn(foe, duel);
  return rollAgainst(duel, defenseOf(foe, duel) + margin, actor, name, [...parts, { feinted }]);
}

export function marginOf({ roll: { total } }: Checked, duel: Duel): number {
  return total - toBeat(defenseOf(duel.foe, duel), duel);
}

export function save(
  world: RulesWorld,
  who: Fighter,
  kind: "death" | "paralysis",
  parts: Parts = {},
): Ask<Checked> {
  return rollAgainst(world, who.stats[kind === "death" ? "saveDeath" : "saveParalysis"], who, kind, [parts]);
}

/** Has each creature roll to resist, and returns those that fail. The Helpless and the fallen fail with no roll. */
export function* thoseFailing(
  world: RulesWorld,
  creatures: readonly Fighter[],
  resist: (creature: Fighter) => Ask<Checked>,
): Steps<Fighter[]> {
  const results = yield* askEach(
    creatures.filter((creature) => !isHelpless(creature, world)),
    resist,
  );
  return creatures.filter((creature) => !results.some(([who, { passed }]) => who === creature && passed));
}

export function* saves(world: RulesWorld, who: Fighter, kind: "death" | "paralysis"): Steps<boolean> {
  return (yield* thoseFailing(world, [who], () => save(world, who, kind))).length === 0;
}

/** The foe takes the harm's dice, `times` over. The actor rolls them, unless it cannot and the foe can. */
export function* hurt(duel: Duel, harm: Harm, parts: Parts = {}, times = 1): Steps<void> {
  const { dice, flat } = damageDiceOf(DAMAGE.read(duel.options, harm));
  const count = Math.min(times * dice.length, MAX_DICE);
  const all: number[] = [];
  while (all.length < count) all.push(...dice);
  const roller = isHelpless(duel.actor, duel) && !isHelpless(duel.foe, duel) ? duel.foe : duel.actor;
  const { total } = yield* roll(
    rollOf(roller, "damage", [{ flat: flat * times }, parts], all.slice(0, count)),
  );
  const source = harm === "spikes" ? { type: "piercing" } : BLUDGEONING;
  duel.outcomes.push(
    damage(duel.foe, Math.max(duel.options.leastDamage, total), [words(`rows.${harm}`)], source),
  );
}
