/** The Gap and the Grip. */
import { feetBetween, holdBetween, pull, sizeGap, verdict } from "../../engine/index.ts";
import type { Steps, Text } from "../../engine/index.ts";
import { forbidden, impossible, words } from "./declarations.ts";
import type { Duel, Fighter, MoveContext, Parts, RulesRefusal } from "./declarations.ts";
import { defineMove } from "./define-move.ts";
import { between, tell } from "./duel.ts";
import { canStep, shift } from "./displacement.ts";
import { armorPenaltyOf, sizesAgainst } from "./mastery.ts";
import { forceRatingOf, hitRollOf } from "./ratings.ts";
import { seizingRefusal } from "./refusals.ts";
import { forceCheck, toHit } from "./rolls.ts";
import { stageOfGrip } from "./stages.ts";
import { writeHold, type StoredData } from "./stored.ts";
import { ARMOR_PENALTY, FEET, WRESTLING } from "./tables.ts";

export function isGreased({ stats }: Fighter): boolean {
  return stats.greased && (stats.armor === "none" || stats.armor === "leather");
}

/** Returns the modifiers that the Grip and the Grind share, with the roll's `own`. */
export function wrestlingParts(duel: Duel, own: Parts): Parts[] {
  const { actor, foe, options } = duel;
  const common = {
    leverage:
      sizesAgainst(actor, sizeGap(foe.stats.size, actor.stats.size), duel) *
      WRESTLING.read(options, "leverage"),
    armor: armorPenaltyOf(actor, duel),
    shield: actor.stats.shield ? ARMOR_PENALTY.read(options, "shield") : 0,
    prone: foe.conditions.includes("prone") ? -WRESTLING.read(options, "prone") : 0,
  };
  return [forceRatingOf(actor, duel), common, own];
}

/** Rolls the Gap, unless an attack has hit already, and the Grip. Gives what went wrong, or null. */
export function* tryGrip(duel: Duel, { hasHit = false } = {}): Steps<string | null> {
  const { actor, foe, options } = duel;
  if (!hasHit && !(yield* toHit(duel, "gap", foe.stats.ac, hitRollOf(actor, duel))).passed) return "missed";
  const greasedFoe = isGreased(foe) ? -WRESTLING.read(options, "greasedDefense") : 0;
  return (yield* forceCheck(duel, "grip", wrestlingParts(duel, { greasedFoe }))).passed ? null : "slipped";
}

export function* takeHold(duel: Duel, data?: StoredData): Steps<void> {
  const { actor, foe } = duel;
  const stage = stageOfGrip(actor, foe, duel);
  duel.outcomes.push(writeHold({ holder: actor.id, held: foe.id }, stage, data));
  yield* tell(duel, stage);
}

export function gripRefusal(duel: Duel): RulesRefusal | null {
  const { actor: who, foe, hold } = duel;
  if (hold) return impossible("already", { who, foe });
  return seizingRefusal(foe, who, duel) ?? (who.stats.shield ? forbidden("shield", { who }) : null);
}

function gripWarnings({ by, on }: MoveContext): Text[] {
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
function isTakedown({ by, on, inCombat, thisRound }: MoveContext): boolean {
  const hasShoved = ({ id }: Fighter): boolean =>
    !inCombat || thisRound.some((made) => made.move === "shove" && made.by.includes(id));
  return by.every(hasShoved) && on.every(({ conditions }) => conditions.includes("prone"));
}

function takedownReach(context: MoveContext): number {
  return isTakedown(context)
    ? FEET.read(context.options, "overwhelming") + FEET.read(context.options, "step")
    : 0;
}

function* closeIn(duel: Duel): Steps<void> {
  const { actor, foe } = duel;
  const feet = feetBetween(actor, foe) ?? Infinity;
  if (feet <= takedownReach(duel) && canStep(duel))
    yield* shift(duel, actor, (movers) => pull(foe, movers, feet));
}

/** Returns the actors that have no hold on the foe. The rest of a crowd sit the attempt out. */
function newcomersIn({ by, foe, holds }: Duel): Fighter[] {
  return by.filter(({ id }) => !holdBetween(holds, id, foe.id));
}

export const grapple = defineMove({
  aim: "foe",
  icon: "hand-fist",
  group: "wrestling",
  several: "by",
  refusal: (duel) => (duel.hold && newcomersIn(duel).length > 0 ? null : gripRefusal(duel)),
  warnings: gripWarnings,
  isFree: isTakedown,
  reach: takedownReach,
  *run(first): Steps<void> {
    let isSettled = false;
    const newcomers = newcomersIn(first);
    for (const actor of newcomers) {
      const duel = between(first, actor, first.foe);
      const failure = yield* tryGrip(duel);
      if (!isSettled && (!failure || actor === newcomers.at(-1))) yield* verdict(!failure);
      isSettled ||= !failure;
      if (!failure) yield* closeIn(duel);
      yield* failure ? tell(duel, failure) : takeHold(duel);
    }
  },
});
