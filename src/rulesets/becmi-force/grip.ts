/** The Gap and the Grip. */
import { feetBetween, holdBetween, pull, setHold, verdict } from "../../engine/index.ts";
import type { Refusal, Steps, Text, Values } from "../../engine/index.ts";
import { between, forceMove, tell } from "./bout.ts";
import { forbidden, senseless, words } from "./declarations.ts";
import type { Bout, ForceContext, Parts, Wrestler } from "./declarations.ts";
import { isOtherwiseHeld, shift } from "./displacement.ts";
import { armorPenaltyOf, sizesAgainst } from "./mastery.ts";
import { forceRatingOf, hitRollOf, sizesOver } from "./ratings.ts";
import { seizingRefusal } from "./refusals.ts";
import { forceCheck, toHit } from "./rolls.ts";
import { stageOfGrip } from "./stages.ts";
import { ARMOR_PENALTY, FEET, WRESTLING } from "./tables.ts";

export function isGreased({ stats }: Wrestler): boolean {
  return stats.greased && (stats.armor === "none" || stats.armor === "leather");
}

/** What the Grip and the Grind have in common, with the roll's `own` modifiers. */
export function wrestlingParts(bout: Bout, own: Parts): Parts[] {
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
  return seizingRefusal(foe, who, bout) ?? (who.stats.shield ? forbidden("shield", { who }) : null);
}

function gripWarnings({ by, on }: ForceContext): Text[] {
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

/** In a crowd, those who have a hold already sit the attempt out. */
function newcomersIn({ by, foe, holds }: Bout): Wrestler[] {
  return by.filter(({ id }) => !holdBetween(holds, id, foe.id));
}

export const grapple = forceMove({
  aim: "foe",
  icon: "hand-fist",
  group: "wrestling",
  several: "by",
  refusal: (bout) => (bout.hold && newcomersIn(bout).length > 0 ? null : gripRefusal(bout)),
  warnings: gripWarnings,
  isFree: isTakedown,
  reach: takedownReach,
  *run(first): Steps<void> {
    let isSettled = false;
    const newcomers = newcomersIn(first);
    for (const actor of newcomers) {
      const bout = between(first, actor, first.foe);
      const failure = yield* tryGrip(bout);
      if (!isSettled && (!failure || actor === newcomers.at(-1))) yield* verdict(!failure);
      isSettled ||= !failure;
      if (!failure) yield* closeIn(bout);
      yield* failure ? tell(bout, failure) : takeHold(bout);
    }
  },
});
