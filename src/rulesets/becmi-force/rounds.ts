/** The effects of holds as turns and rounds pass. */
import {
  BLUDGEONING,
  damage,
  isDown,
  type Exchange,
  type GameEvent,
  type Hold,
  type Outcome,
  type Steps,
} from "../../engine/index.ts";
import { words, type Duel, type MoveContext } from "./declarations.ts";
import { between, duelOf, tell } from "./duel.ts";
import { letGo } from "./displacement.ts";
import { releaseByFallen } from "./fallen.ts";
import { agedMemos, COUNTDOWN, hasLapsed, type Beat } from "./lingering.ts";
import { hasSpikes } from "./mastery.ts";
import { forceRatingOf, totalOf } from "./ratings.ts";
import { hurt, saves } from "./rolls.ts";
import { amendHold, readData } from "./stored.ts";

function* crush(duel: Duel): Steps<void> {
  const { actor, foe, outcomes } = duel;
  const { size, constrictor } = actor.stats;
  if (!constrictor && size !== "huge" && size !== "gargantuan") return;
  outcomes.push(
    damage(
      foe,
      Math.max(duel.options.leastDamage, totalOf(forceRatingOf(actor, duel))),
      [words("crushingWeight")],
      BLUDGEONING,
    ),
  );
  yield* tell(duel, "crushed");
}

function* contact(duel: Duel): Steps<void> {
  const { contactHazard } = duel.foe.stats;
  if (contactHazard === "none" || isDown(duel.actor) || isDown(duel.foe)) return;
  yield* tell(duel, "touching");
  yield* tell(duel, (yield* saves(duel, duel.actor, contactHazard)) ? "contactSaved" : "contactFailed");
}

function* endRound(duel: Duel): Steps<void> {
  const turned = between(duel, duel.foe, duel.actor);
  if (hasSpikes(duel.foe) && !isDown(duel.foe)) {
    yield* tell(turned, "spiked");
    yield* hurt(turned, "spikes");
  }
  yield* contact(duel);
  yield* contact(turned);
}

function* passTime(event: Beat, duel: Duel, hold: Hold): Steps<void> {
  if (isDown(duel.actor)) return;
  const isTimed = readData(hold, "manoeuvre") === "shield-pin";
  if (isTimed && hasLapsed(event, hold)) {
    yield* tell(duel, "pinLapsed");
    return yield* letGo(duel, hold);
  }
  const mark = isTimed && COUNTDOWN[event];
  if (mark) duel.outcomes.push(amendHold(hold, mark));
  if (event === "turnStart") yield* crush(duel);
  if (event === "roundEnd") yield* endRound(duel);
}

function* passTimeInHolds(event: Beat, context: MoveContext, holds: readonly Hold[]): Exchange {
  const { creature } = context;
  const whole = duelOf(context);
  for (const hold of holds)
    yield* passTime(event, between(whole, creature(hold.holder), creature(hold.held)), hold);
  yield* releaseByFallen(whole);
  return whole.outcomes.concat(agedMemos(event, context));
}

export function react(event: GameEvent, context: MoveContext): Exchange | Outcome[] {
  if (event !== "turnStart" && event !== "turnEnd" && event !== "roundEnd") return [];
  const own = context.holds.filter(({ holder }) => context.by.some(({ id }) => id === holder));
  return own.length > 0 ? passTimeInHolds(event, context, own) : agedMemos(event, context);
}
