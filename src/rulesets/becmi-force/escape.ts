import { choose, travel, type Option, type Steps } from "../../engine/index.ts";
import { option, words, type Duel, type Parts } from "./declarations.ts";
import { defineMove } from "./define-move.ts";
import { settle, tell } from "./duel.ts";
import { canStep, floor, letGo, shift } from "./displacement.ts";
import { takeHold } from "./grip.ts";
import { canTrip, wrestlesAs } from "./mastery.ts";
import { holdsOn } from "./mobility.ts";
import { forceRatingOf } from "./ratings.ts";
import { canBeWrestled, captiveRefusal } from "./refusals.ts";
import { forceCheck, marginOf } from "./rolls.ts";
import { isAloft, isRestraining } from "./stages.ts";
import { readData } from "./stored.ts";
import { ESCAPE, ESCAPE_MARGIN, FEET } from "./tables.ts";

function escapeParts(duel: Duel): Parts {
  const { actor, creature, options } = duel;
  const holds = holdsOn(actor, duel);
  const { armor, dexterity, strength, slippery } = actor.stats;
  const isTinCan =
    armor === "plate" &&
    holds.some((hold) => isRestraining(hold) && wrestlesAs(creature(hold.holder), "expert"));
  const isTakenDown = holds.some((hold) => readData(hold, "manoeuvre") === "double-leg");
  return {
    nimble: Math.max(0, dexterity - strength),
    unarmored: armor === "none" ? ESCAPE.read(options, "unarmored") : 0,
    slippery: slippery ? ESCAPE.read(options, "slippery") : 0,
    tinCan: isTinCan ? ESCAPE.read(options, "tinCan") : 0,
    takenDown: isTakenDown ? ESCAPE.read(options, "double-leg") : 0,
  };
}

/** Plays the follow-up to a clean escape. Below Expert there is only the step, so nothing is asked. */
function* followUp(duel: Duel, margin: number): Steps<void> {
  const { actor, foe, options } = duel;
  const feet = FEET.read(options, "step");
  const mayCounter = wrestlesAs(actor, "expert") && canBeWrestled(foe, actor);
  const offered: Option[] = [];
  if (mayCounter && margin >= ESCAPE_MARGIN.read(options, "reverse")) offered.push(option("reverse"));
  if (mayCounter) offered.push(option("headlock"));
  if (mayCounter && canTrip(foe, actor.stats.mastery)) offered.push(option("single-leg"));
  if (canStep(duel)) offered.push(option("step", { feet }));
  if (offered.length === 0) return;
  const chosen = yield* choose(actor, words("asks.followUp"), offered);
  if (chosen === "step") {
    yield* shift(duel, actor, (movers) => travel(actor, words("asks.step"), movers, feet));
    return;
  }
  yield* tell(duel, chosen);
  if (chosen === "single-leg") floor(duel);
  else yield* takeHold(duel, chosen === "headlock" ? { manoeuvre: chosen } : {});
}

export const escape = defineMove({
  aim: "hold",
  icon: "person-running",
  group: "wrestling",
  singly: true,
  struggles: true,
  isListed: ({ id }, { holds }) => holds.some(({ held, stage }) => held === id && stage !== "swallowed"),
  refusal: captiveRefusal,
  *run(duel): Steps<void> {
    const { hold, options } = duel;
    const result = yield* forceCheck(duel, "escape", [forceRatingOf(duel.actor, duel), escapeParts(duel)]);
    if (!(yield* settle(duel, result.passed, "stillHeld")) || !hold) return;
    yield* tell(duel, "escaped");
    yield* letGo(duel, hold);
    const margin = marginOf(result, duel);
    if (margin >= ESCAPE_MARGIN.read(options, "step") && !isAloft(hold)) yield* followUp(duel, margin);
  },
});
