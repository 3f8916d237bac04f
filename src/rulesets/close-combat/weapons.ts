import {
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
import { modifiers, words, type Brawler, type BrawlMove } from "./declarations.ts";
import { actorRefusal } from "./refusals.ts";

const USUAL_DAMAGE = { none: "1d2", natural: "1d4", small: "1d4", medium: "1d6", large: "1d8" } as const;

/** Natural weapons do not count. */
export function isArmed({ stats, conditions }: Brawler): boolean {
  return stats.weapon !== "none" && stats.weapon !== "natural" && !conditions.includes("disarmed");
}

export function weaponDamageOf({ stats }: Brawler): string {
  return stats.weaponDamage || USUAL_DAMAGE[stats.weapon];
}

/** Rolls damage with the Strength bonus. A blow that lands deals at least 1. */
export function* wound(by: Brawler, on: Brawler, formula: string): Steps<Outcome> {
  const { dice, flat } = damageDiceOf(formula);
  const added = modifiers({ weapon: flat, strength: by.stats.strengthDamage });
  const { total } = yield* roll({ by: by.id, label: words("rolls.damage"), dice, modifiers: added });
  return damage(on, Math.max(1, total), [words("working", { by })]);
}

export function caption(brawler: Brawler): Text {
  const hasWeapon = isArmed(brawler) || brawler.stats.weapon === "natural";
  return hasWeapon
    ? words("captions.armed", { weapon: brawler.stats.weaponName })
    : words("captions.unarmed");
}

export const recover: BrawlMove = {
  aim: "self",
  icon: "hand-holding",
  free: true,
  isListed: ({ conditions }) => conditions.includes("disarmed"),
  refusal: (brawl) => actorRefusal(brawl),
  *run({ by }): Exchange {
    yield* say(words("said.recovered", { by }));
    return by.map((brawler) => setCondition(brawler, "disarmed", false));
  },
};
