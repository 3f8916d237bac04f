/** The shove die, and the Resist that it is rolled against. */
import { feetBetween, sizeGap, SIZES, type Roll } from "../../engine/index.ts";
import type { Duel, MoveContext } from "./declarations.ts";
import { isBraced } from "./lingering.ts";
import { shoveRankOf, shovesAs } from "./mastery.ts";
import { forceOf, resistOf, totalOf } from "./ratings.ts";
import { rollOf } from "./rolls.ts";
import { FEET, RATIO, SHOVE_BONUS, SHOVING, SIZE_DIE, SIZE_GAP, SIZE_RESIST } from "./tables.ts";

export function weaponReach({ by, options }: MoveContext): number {
  return by[0]?.stats.shoveWeapon === "polearm" ? FEET.read(options, "polearmReach") : 0;
}

/** A polearm is used at its length, unless a map says otherwise. */
export function isAtPoleLength({ actor, foe, hold }: Duel): boolean {
  const isClose = hold !== undefined || (feetBetween(actor, foe) ?? Infinity) <= (actor.place?.space ?? 0);
  return actor.stats.shoveWeapon === "polearm" && !isClose;
}

export function isOutmuscled(duel: Duel): boolean {
  return forceOf(duel.foe, duel) > forceOf(duel.actor, duel);
}

export function shoveRoll(duel: Duel): Roll {
  const { actor, foe, hold, options, with: given } = duel;
  const force = forceOf(actor, duel);
  const steps =
    Math.max(0, Math.floor(force / RATIO.read(options, "forcePerStep"))) +
    (actor.stats.shoveWeapon === "shield" ? SHOVING.read(options, "shieldSteps") : 0);
  const rung = SIZES[Math.max(0, SIZES.indexOf(actor.stats.size) + steps)] ?? "gargantuan";
  const parts = {
    force,
    shoveMastery: SHOVE_BONUS.read(options, shoveRankOf(actor)),
    runUp: given.runUp ? SHOVING.read(options, "runUp") : 0,
    highGround: given.highGround ? SHOVING.read(options, "highGround") : 0,
    stronger: hold?.held === actor.id && force > forceOf(foe, duel) ? SHOVING.read(options, "stronger") : 0,
  };
  const dice = rollOf(actor, "shove", [parts], [SIZE_DIE.read(options, rung)]);
  return given.runUp && shovesAs(actor, "expert") ? { ...dice, keep: "higher" } : dice;
}

export function resistAgainst(duel: Duel): number {
  const { actor, foe, options } = duel;
  const gap = sizeGap(foe.stats.size, actor.stats.size);
  const isCutDown = shovesAs(actor, "grand-master") && gap > 0 && gap <= SIZE_GAP.read(options, "ignored");
  return Math.max(
    options.leastResist,
    totalOf(resistOf(foe, duel)) +
      (isCutDown
        ? SIZE_RESIST.read(options, actor.stats.size) - SIZE_RESIST.read(options, foe.stats.size)
        : 0) +
      (duel.with.uphill ? SHOVING.read(options, "uphill") : 0) +
      (isBraced(foe, duel) ? SHOVING.read(options, "braced") : 0) +
      (isAtPoleLength(duel) ? SHOVING.read(options, "polearmResist") : 0),
  );
}
