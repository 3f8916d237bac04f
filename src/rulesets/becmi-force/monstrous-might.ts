/** The attacks that their targets roll against: FD against the monster's FR. */
import {
  askEach,
  endMemo,
  feetBetween,
  setCondition,
  sizeNumber,
  verdict,
  type Steps,
} from "../../engine/index.ts";
import { between, forceMove, settle, tell, type Terms } from "./bout.ts";
import { forbidden, senseless, words, type Bout, type ForceMove, type Wrestler } from "./declarations.ts";
import { floor, pushBack, topple } from "./displacement.ts";
import { feintDropOn, memosOn, remember, stuckWeaponOf } from "./lingering.ts";
import { canThrow } from "./manoeuvres.ts";
import { shovesAs, wrestlesAs } from "./mastery.ts";
import { forceRatingOf, resistOf, totalOf } from "./ratings.ts";
import { against, defenseOf, hurt, rollAgainst } from "./rolls.ts";
import { shoveRoll } from "./shove-roll.ts";
import { BASE, FEET } from "./tables.ts";

interface Might extends Omit<Terms, "aim" | "run"> {
  /** An Expert's shield helps against it. */
  readonly isShieldable?: boolean;
  /** The refusal's code for a creature that it cannot affect. */
  readonly spares?: (bout: Bout) => string | null;
  /** What it does to each who fails. */
  readonly strike: (bout: Bout) => Steps<unknown>;
  readonly afterwards?: (bout: Bout, struck: Wrestler[]) => Steps<unknown>;
}

function* failing(bout: Bout, foes: readonly Wrestler[], isShieldable: boolean): Steps<Wrestler[]> {
  const base = BASE.read(bout.options, "forceDefense");
  const target = base + totalOf(forceRatingOf(bout.actor, bout));
  const results = yield* askEach(foes, (foe) => {
    const isCovered = isShieldable && (wrestlesAs(foe, "expert") || shovesAs(foe, "expert"));
    const parts = {
      stance: defenseOf(foe, bout) - base,
      offGuard: -feintDropOn(foe, bout),
      shield: isCovered ? foe.stats.shieldAc : 0,
    };
    return rollAgainst(bout, target, foe, "defense", [parts]);
  });
  yield* verdict(results.some(([, { passed }]) => !passed));
  return results.filter(([, { passed }]) => !passed).map(([foe]) => foe);
}

function might({ isShieldable = false, spares, strike, afterwards, ...terms }: Might): ForceMove {
  const reasonToSpare = (bout: Bout, foe: Wrestler): string | null =>
    bout.holds.some(({ held, stage }) => held === foe.id && stage === "swallowed")
      ? "inside"
      : (spares?.(between(bout, bout.actor, foe)) ?? null);
  const exposed = (bout: Bout): Wrestler[] => bout.on.filter((foe) => !reasonToSpare(bout, foe));
  return forceMove({
    ...terms,
    aim: "foe",
    group: "monstrous",
    refusal(bout) {
      const code = reasonToSpare(bout, bout.foe);
      return code && exposed(bout).length === 0 ? forbidden(code, { foe: bout.foe }) : null;
    },
    *run(bout): Steps<void> {
      const { actor, on } = bout;
      // With nobody exposed, the GM has overridden the refusal.
      const foes = exposed(bout).length > 0 ? exposed(bout) : on;
      const struck = yield* failing(bout, foes, isShieldable);
      const unmoved = on.filter((foe) => !struck.includes(foe));
      if (unmoved.length > 0) yield* tell(bout, "withstood", { on: unmoved });
      // The furthest go first, to make room for the rest.
      const distance = (foe: Wrestler): number => feetBetween(actor, foe) ?? 0;
      for (const foe of struck.toSorted((a, b) => distance(b) - distance(a)))
        yield* strike(between(bout, actor, foe));
      if (afterwards) yield* afterwards(bout, struck);
    },
  });
}

function* knockDown(bout: Bout): Steps<void> {
  floor(bout);
  yield* tell(bout, "floored");
}

export const stomp = might({
  icon: "shoe-prints",
  several: "on",
  isShieldable: true,
  isListed: ({ stats }) => stats.stomps,
  area: (_creature, { options }) => ({ shape: "burst", feet: FEET.read(options, "stompRadius") }),
  spares: ({ foe }) => (sizeNumber(foe.stats.size) > sizeNumber("medium") ? "too-big" : null),
  strike: (bout) => pushBack(bout, FEET.read(bout.options, "stomp")),
  afterwards: topple,
});

export const tailSweep = might({
  icon: "dragon",
  several: "on",
  isListed: ({ stats }) => stats.tailSweep,
  area: (_creature, { options }) => ({ shape: "cone", feet: FEET.read(options, "tailLength") }),
  spares: (bout) => (canThrow(bout) ? null : "unthrowable"),
  *strike(bout): Steps<void> {
    yield* pushBack(bout, FEET.read(bout.options, "hip-throw"));
    yield* knockDown(bout);
    yield* hurt(bout, "hip-throw", { strength: bout.actor.stats.strength });
  },
});

export const boulder = might({
  icon: "hill-rockslide",
  several: "on",
  isShieldable: true,
  isListed: ({ stats }) => stats.boulders,
  reach: () => Infinity,
  *strike(bout): Steps<void> {
    yield* pushBack(bout, FEET.read(bout.options, "boulder"));
    yield* knockDown(bout);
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
  *strike(bout): Steps<void> {
    const { actor, foe, outcomes } = bout;
    // The ooze may be far from the rules' sight when the weapon is pulled, so its Resist is kept.
    const resist = totalOf(resistOf(actor, bout));
    outcomes.push(remember("stuck", actor, foe, { resist }), setCondition(foe, "disarmed"));
    yield* tell(bout, "stuck");
  },
});

export const pullFree = forceMove({
  aim: "self",
  icon: "hand-back-fist",
  group: "shoving",
  isListed: (creature, ring) => stuckWeaponOf(creature, ring) !== undefined,
  refusal: (bout) => (stuckWeaponOf(bout.actor, bout) ? null : senseless("not-stuck")),
  *run(bout): Steps<void> {
    const { actor, outcomes } = bout;
    const { passed } = yield* against(bout, Number(stuckWeaponOf(actor, bout)?.data.resist), shoveRoll(bout));
    if (!(yield* settle(bout, passed, "stillStuck"))) return;
    outcomes.push(...memosOn(actor, "stuck", bout).map(endMemo), setCondition(actor, "disarmed", false));
    yield* tell(bout, "pulledFree");
  },
});
