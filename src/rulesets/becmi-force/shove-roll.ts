/** The shove die, and the Resist that it is rolled against. */
import { feetBetween, SIZES, type Roll } from "../../engine/index.ts";
import type { Bout, ForceContext } from "./declarations.ts";
import { isBraced } from "./lingering.ts";
import { shoveRankOf, shovesAs } from "./mastery.ts";
import { forceOf, resistOf, sizesOver, totalOf } from "./ratings.ts";
import { rollOf } from "./rolls.ts";
import { FEET, RATIO, SHOVE_BONUS, SHOVING, SIZE_DIE, SIZE_GAP, SIZE_RESIST } from "./tables.ts";

export function weaponReach({ by, options }: ForceContext): number {
  return by[0]?.stats.shoveWeapon === "polearm" ? FEET.read(options, "polearmReach") : 0;
}

/** With no map to say otherwise, a polearm is used at its length. */
export function isAtPoleLength({ actor, foe, hold }: Bout): boolean {
  const isClose = hold !== undefined || (feetBetween(actor, foe) ?? Infinity) <= (actor.place?.space ?? 0);
  return actor.stats.shoveWeapon === "polearm" && !isClose;
}

export function isOutmuscled(bout: Bout): boolean {
  return forceOf(bout.foe, bout) > forceOf(bout.actor, bout);
}

export function shoveRoll(bout: Bout): Roll {
  const { actor, foe, hold, options, with: given } = bout;
  const force = forceOf(actor, bout);
  const steps =
    Math.max(0, Math.floor(force / RATIO.read(options, "forcePerStep"))) +
    (actor.stats.shoveWeapon === "shield" ? SHOVING.read(options, "shieldSteps") : 0);
  const rung = SIZES[Math.max(0, SIZES.indexOf(actor.stats.size) + steps)] ?? "gargantuan";
  const parts = {
    force,
    shoveMastery: SHOVE_BONUS.read(options, shoveRankOf(actor)),
    runUp: given.runUp ? SHOVING.read(options, "runUp") : 0,
    highGround: given.highGround ? SHOVING.read(options, "highGround") : 0,
    stronger: hold?.held === actor.id && force > forceOf(foe, bout) ? SHOVING.read(options, "stronger") : 0,
  };
  const dice = rollOf(actor, "shove", [parts], [SIZE_DIE.read(options, rung)]);
  return given.runUp && shovesAs(actor, "expert") ? { ...dice, keep: "higher" } : dice;
}

export function resistAgainst(bout: Bout): number {
  const { actor, foe, options } = bout;
  const gap = sizesOver(foe, actor);
  const isCutDown = shovesAs(actor, "grand-master") && gap > 0 && gap <= SIZE_GAP.read(options, "ignored");
  return Math.max(
    options.leastResist,
    totalOf(resistOf(foe, bout)) +
      (isCutDown
        ? SIZE_RESIST.read(options, actor.stats.size) - SIZE_RESIST.read(options, foe.stats.size)
        : 0) +
      (bout.with.uphill ? SHOVING.read(options, "uphill") : 0) +
      (isBraced(foe, bout) ? SHOVING.read(options, "braced") : 0) +
      (isAtPoleLength(bout) ? SHOVING.read(options, "polearmResist") : 0),
  );
}
