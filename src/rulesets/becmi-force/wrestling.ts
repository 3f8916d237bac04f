/** The Gap, the Grip and the Grind. */
import { choose, feetBetween, pull, release as letsGo, setHold, verdict } from "../../engine/index.ts";
import type { Exchange, Refusal, Steps, Text, Values } from "../../engine/index.ts";
import { between, boutOf, forceMove, settle, tell, type Bout } from "./bout.ts";
import { forbidden, senseless, SWITCH, words } from "./declarations.ts";
import type { ForceContext, ForceMove, Parts, Ring, Wrestler } from "./declarations.ts";
import { isOtherwiseHeld, letGo, shift } from "./displacement.ts";
import { memosOn } from "./lingering.ts";
import { manoeuvreOption, marginsNeeded, perform } from "./manoeuvres.ts";
import { armorPenaltyOf, sizesAgainst } from "./mastery.ts";
import { forceRatingOf, hitRollOf, sizesOver } from "./ratings.ts";
import { holderRefusal, immunityRefusal } from "./refusals.ts";
import { forceCheck, marginOf, toHit } from "./rolls.ts";
import { stageOfGrip } from "./stages.ts";
import { ARMOR_PENALTY, FEET, WRESTLING } from "./tables.ts";

function isGreased({ stats }: Wrestler): boolean {
  return stats.greased && (stats.armor === "none" || stats.armor === "leather");
}

/** What the Grip and the Grind have in common. */
function wrestlingParts(bout: Bout, own: Parts): Parts[] {
  const { actor, foe, options } = bout;
  const common = {
    leverage: sizesAgainst(actor, sizesOver(foe, actor), bout) * WRESTLING.read(options, "leverage"),
    armor: armorPenaltyOf(actor, bout),
    shield: actor.stats.shield ? ARMOR_PENALTY.read(options, "shield") : 0,
    prone: foe.conditions.includes("prone") ? -WRESTLING.read(options, "prone") : 0,
  };
  return [forceRatingOf(actor, bout), common, own];
}

/** Rolls the Gap, unless an attack has hit already, and the Grip. Gives what went wrong, or null. */
export function* tryGrip(bout: Bout, { hasHit = false } = {}): Steps<string | null> {
  const { actor, foe, options } = bout;
  if (!hasHit && !(yield* toHit(bout, "gap", foe.stats.ac, hitRollOf(actor, bout))).passed) return "missed";
  const greasedFoe = isGreased(foe) ? -WRESTLING.read(options, "greasedDefense") : 0;
  return (yield* forceCheck(bout, "grip", wrestlingParts(bout, { greasedFoe }))).passed ? null : "slipped";
}

export function* takeHold(bout: Bout, data?: Values): Steps<void> {
  const { actor, foe } = bout;
  const stage = stageOfGrip(actor, foe, bout);
  bout.outcomes.push(setHold({ holder: actor.id, held: foe.id }, stage, data));
  yield* tell(bout, stage);
}

export function gripRefusal(bout: Bout): Refusal | null {
  const { actor: who, foe, hold } = bout;
  if (hold) return senseless("already", { who, foe });
  const isShovedOff = memosOn(foe, "shoved-off", bout).some(({ by }) => by === who.id);
  return (
    immunityRefusal(bout) ??
    (who.stats.shield
      ? forbidden("shield", { who })
      : isShovedOff
        ? forbidden("shoved-off", { who, foe })
        : null)
  );
}

export function gripWarnings({ by, on }: ForceContext): Text[] {
  const cautions = {
    armed: on.some(({ stats }) => stats.weapon !== "none" && stats.weapon !== "natural"),
    mindless: by.some(({ stats }) => stats.weapon === "natural"),
    contact: on.some(({ stats }) => stats.contactHazard !== "none"),
  };
  return Object.entries(cautions).flatMap(([key, applies]) =>
    applies ? words(`warnings.${key}`, { by, on }) : [],
  );
}

/** A grapple straight after a shove that floored the foe. Outside combat nothing counts the rounds. */
function isTakedown({ by, on, inCombat, thisRound }: ForceContext): boolean {
  const hasShoved = ({ id }: Wrestler): boolean =>
    !inCombat || thisRound.some((made) => made.move === "shove" && made.by.includes(id));
  return by.every(hasShoved) && on.every(({ conditions }) => conditions.includes("prone"));
}

function takedownReach(context: ForceContext): number {
  return isTakedown(context)
    ? FEET.read(context.options, "overwhelming") + FEET.read(context.options, "step")
    : 0;
}

function* closeIn(bout: Bout): Steps<void> {
  const { actor, foe } = bout;
  const feet = feetBetween(actor, foe) ?? Infinity;
  if (feet <= takedownReach(bout) && !isOtherwiseHeld(bout))
    yield* shift(bout, actor, (movers) => pull(foe, movers, feet));
}

export const grapple = forceMove({
  aim: "foe",
  icon: "hand-fist",
  group: "wrestling",
  several: "by",
  refusal: gripRefusal,
  warnings: gripWarnings,
  isFree: isTakedown,
  reach: takedownReach,
  *run(first): Steps<void> {
    let isSettled = false;
    for (const actor of first.by) {
      const bout = between(first, actor, first.foe);
      const failure = yield* tryGrip(bout);
      if (!isSettled && (!failure || actor === first.by.at(-1))) yield* verdict(!failure);
      isSettled ||= !failure;
      if (!failure) yield* closeIn(bout);
      yield* failure ? tell(bout, failure) : takeHold(bout);
    }
  },
});

function isHolder({ id }: Wrestler, { holds }: Ring): boolean {
  return holds.some(({ holder }) => holder === id);
}

export const grind = forceMove({
  aim: "hold",
  icon: "arrows-spin",
  group: "wrestling",
  switches: { charged: SWITCH },
  isListed: isHolder,
  refusal: holderRefusal,
  *run(bout): Steps<void> {
    const { actor, hold, options } = bout;
    if (!hold) return;
    const parts = wrestlingParts(bout, {
      mesh: actor.stats.armor === "chain" ? WRESTLING.read(options, "mesh") : 0,
      greased: isGreased(actor) ? WRESTLING.read(options, "greasedGrind") : 0,
    });
    const needs = marginsNeeded(bout);
    const result = yield* forceCheck(bout, "grind", parts, Math.min(...needs.map(([, needed]) => needed)));
    const isKept = options.failedGrind === "keep";
    if (!(yield* settle(bout, result.passed, isKept ? "stalled" : "lostHold"))) {
      if (isKept) bout.outcomes.push(setHold(hold, hold.stage, { ...hold.data, manoeuvre: null }));
      else yield* letGo(bout, hold);
      return;
    }
    const margin = marginOf(result, bout);
    yield* tell(bout, "ground", { margin });
    const earned = needs.filter(([, needed]) => margin >= needed).map(([id]) => manoeuvreOption(id, bout));
    yield* perform(yield* choose(actor, words("asks.manoeuvre"), earned), bout, hold);
  },
});

/** As under any ruleset, but a creature that is let go in the air falls. */
export const release: ForceMove = {
  ...letsGo,
  isListed: isHolder,
  group: "wrestling",
  *run(context): Exchange {
    const bout = boutOf(context);
    const { by, on } = context;
    yield* tell(bout, "released", { by, on });
    for (const actor of by) for (const foe of on) yield* letGo(bout, between(bout, actor, foe).hold);
    return bout.outcomes;
  },
};
