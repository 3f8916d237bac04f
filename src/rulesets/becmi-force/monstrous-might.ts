/** The attacks that their targets roll against: FD against the monster's FR. */
import { endMemo, feetBetween, setCondition, sizeNumber, verdict, type Steps } from "../../engine/index.ts";
import { forbidden, impossible, words, type Duel, type Fighter, type RulesMove } from "./declarations.ts";
import { defineMove, type MoveTerms } from "./define-move.ts";
import { between, settle, tell } from "./duel.ts";
import { canFell, floor, pushBack, topple } from "./displacement.ts";
import { feintDropOn, memosOn, stuckWeaponOf } from "./lingering.ts";
import { canThrow } from "./manoeuvres.ts";
import { shovesAs, wrestlesAs } from "./mastery.ts";
import { holdsOn, isRestrained } from "./mobility.ts";
import { forceRatingOf, resistOf, totalOf } from "./ratings.ts";
import { against, defenseOf, hurt, rollAgainst, thoseFailing } from "./rolls.ts";
import { shoveRoll } from "./shove-roll.ts";
import { readData, remember } from "./stored.ts";
import { BASE, FEET } from "./tables.ts";

interface Might extends Omit<MoveTerms, "aim" | "run"> {
  /** An Expert's shield helps against it. */
  readonly isShieldable?: boolean;
  /** The refusal's code for a creature that it cannot affect. */
  readonly spares?: (duel: Duel) => string | null;
  /** Applies the move's effect to one foe that fails. */
  readonly strike: (duel: Duel) => Steps<unknown>;
  readonly afterwards?: (duel: Duel, struck: Fighter[]) => Steps<unknown>;
}

function* failing(duel: Duel, foes: readonly Fighter[], isShieldable: boolean): Steps<Fighter[]> {
  const base = BASE.read(duel.options, "forceDefense");
  const target = base + totalOf(forceRatingOf(duel.actor, duel));
  const struck = yield* thoseFailing(duel, foes, (foe) => {
    const isCovered = isShieldable && (wrestlesAs(foe, "expert") || shovesAs(foe, "expert"));
    const parts = {
      stance: defenseOf(foe, duel) - base,
      offGuard: -feintDropOn(foe, duel),
      shield: isCovered ? foe.stats.shieldAc : 0,
    };
    return rollAgainst(duel, target, foe, "defense", [parts]);
  });
  yield* verdict(struck.length > 0);
  return struck;
}

/** A creature with no movement cannot shift its holder. */
function heldFast(duel: Duel): string | null {
  const { actor, hold } = duel;
  return hold?.held === actor.id && isRestrained(actor, duel) ? "held-fast" : null;
}

function might({ isShieldable = false, spares, strike, afterwards, ...terms }: Might): RulesMove {
  const reasonToSpare = (duel: Duel, foe: Fighter): string | null =>
    holdsOn(foe, duel).some(({ stage }) => stage === "swallowed")
      ? "inside"
      : (spares?.(between(duel, duel.actor, foe)) ?? null);
  const exposed = (duel: Duel): Fighter[] => duel.on.filter((foe) => !reasonToSpare(duel, foe));
  return defineMove({
    ...terms,
    aim: "foe",
    group: "monstrous",
    refusal(duel) {
      const code = reasonToSpare(duel, duel.foe);
      if (!code || exposed(duel).length > 0) return null;
      const sizesOf = { "too-big": [duel.foe.id], unthrowable: [duel.actor.id, duel.foe.id] }[code];
      return { ...forbidden(code, { foe: duel.foe }), ...(sizesOf && { sizesOf }) };
    },
    *run(duel): Steps<void> {
      const { actor, on } = duel;
      // If nobody is exposed, the GM has overridden the refusal.
      const foes = exposed(duel).length > 0 ? exposed(duel) : on;
      const struck = yield* failing(duel, foes, isShieldable);
      const unmoved = on.filter((foe) => !struck.includes(foe));
      if (unmoved.length > 0) yield* tell(duel, "withstood", { on: unmoved });
      // The furthest go first, to make room for the rest.
      const distance = (foe: Fighter): number => feetBetween(actor, foe) ?? 0;
      for (const foe of struck.toSorted((a, b) => distance(b) - distance(a)))
        yield* strike(between(duel, actor, foe));
      if (afterwards) yield* afterwards(duel, struck);
    },
  });
}

function* knockDown(duel: Duel): Steps<void> {
  const falls = canFell(duel, duel.foe);
  if (falls) floor(duel);
  yield* tell(duel, falls ? "floored" : "stood");
}

export const stomp = might({
  icon: "shoe-prints",
  several: "on",
  isShieldable: true,
  isListed: ({ stats }) => stats.stomps,
  area: (_creature, { options }) => ({ shape: "burst", feet: FEET.read(options, "stompRadius") }),
  spares: (duel) => (sizeNumber(duel.foe.stats.size) > sizeNumber("medium") ? "too-big" : heldFast(duel)),
  strike: (duel) => pushBack(duel, FEET.read(duel.options, "stomp")),
  afterwards: topple,
});

export const tailSweep = might({
  icon: "dragon",
  several: "on",
  isListed: ({ stats }) => stats.tailSweep,
  area: (_creature, { options }) => ({ shape: "cone", feet: FEET.read(options, "tailLength") }),
  spares: (duel) => (canThrow(duel) ? heldFast(duel) : "unthrowable"),
  *strike(duel): Steps<void> {
    yield* pushBack(duel, FEET.read(duel.options, "hip-throw"));
    floor(duel);
    yield* tell(duel, "floored");
    yield* hurt(duel, "hip-throw", { strength: duel.actor.stats.strength });
  },
});

export const boulder = might({
  icon: "hill-rockslide",
  several: "on",
  isShieldable: true,
  isListed: ({ stats }) => stats.boulders,
  reach: () => Infinity,
  spares: heldFast,
  *strike(duel): Steps<void> {
    yield* pushBack(duel, FEET.read(duel.options, "boulder"));
    yield* knockDown(duel);
  },
});

export const clubSmash = might({
  icon: "gavel",
  free: true,
  isListed: ({ stats }) => stats.clubSmash,
  warnings: ({ by }) => [words("warnings.afterHit", { by })],
  strike: knockDown,
});

export const adhere = might({
  icon: "droplet",
  free: true,
  isListed: ({ stats }) => stats.adhesive,
  *strike(duel): Steps<void> {
    const { actor, foe, outcomes } = duel;
    // The ooze may be far from the rules' sight when the weapon is pulled, so its Resist is kept.
    const resist = totalOf(resistOf(actor, duel));
    outcomes.push(remember("stuck", actor, foe, { resist }), setCondition(foe, "disarmed"));
    yield* tell(duel, "stuck");
  },
});

export const pullFree = defineMove({
  aim: "self",
  icon: "hand-back-fist",
  group: "shoving",
  isListed: (creature, world) => stuckWeaponOf(creature, world) !== undefined,
  refusal: (duel) => (stuckWeaponOf(duel.actor, duel) ? null : impossible("not-stuck")),
  *run(duel): Steps<void> {
    const { actor, outcomes } = duel;
    const { passed } = yield* against(duel, readData(stuckWeaponOf(actor, duel), "resist"), shoveRoll(duel));
    if (!(yield* settle(duel, passed, "stillStuck"))) return;
    outcomes.push(...memosOn(actor, "stuck", duel).map(endMemo), setCondition(actor, "disarmed", false));
    yield* tell(duel, "pulledFree");
  },
});
