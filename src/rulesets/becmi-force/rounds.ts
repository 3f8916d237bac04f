/** What holds do as time passes. */
import {
  damage,
  isDown,
  setHold,
  type Exchange,
  type GameEvent,
  type Hold,
  type Outcome,
  type Steps,
} from "../../engine/index.ts";
import { between, boutOf, tell } from "./bout.ts";
import { words, type Bout, type ForceContext } from "./declarations.ts";
import { letGo } from "./displacement.ts";
import { agedMemos, countDown, type Beat } from "./lingering.ts";
import { hasSpikes } from "./mastery.ts";
import { forceRatingOf, totalOf } from "./ratings.ts";
import { hurt, save } from "./rolls.ts";

function* crush(bout: Bout): Steps<void> {
  const { actor, foe, outcomes } = bout;
  const { size, constrictor } = actor.stats;
  if (!constrictor && size !== "huge" && size !== "gargantuan") return;
  outcomes.push(
    damage(foe, Math.max(bout.options.leastDamage, totalOf(forceRatingOf(actor, bout))), [
      words("crushingWeight"),
    ]),
  );
  yield* tell(bout, "crushed");
}

function* contact(bout: Bout): Steps<void> {
  const { contactHazard } = bout.foe.stats;
  if (contactHazard === "none" || isDown(bout.actor)) return;
  yield* tell(bout, "touching");
  yield* tell(bout, (yield* save(bout, bout.actor, contactHazard)).passed ? "contactSaved" : "contactFailed");
}

function* endRound(bout: Bout): Steps<void> {
  const turned = between(bout, bout.foe, bout.actor);
  if (hasSpikes(bout.foe)) {
    yield* tell(turned, "spiked");
    yield* hurt(turned, "spikes");
  }
  yield* contact(bout);
  yield* contact(turned);
}

function* passTime(event: Beat, bout: Bout, hold: Hold): Steps<void> {
  const isFallen = isDown(bout.actor);
  const data = hold.data.manoeuvre === "shield-pin" ? countDown(event, hold.data) : hold.data;
  if (isFallen || !data) {
    yield* tell(bout, isFallen ? "collapsed" : "pinLapsed");
    return yield* letGo(bout, hold);
  }
  if (data !== hold.data) bout.outcomes.push(setHold(hold, hold.stage, data));
  if (event === "turnStart") yield* crush(bout);
  if (event === "roundEnd") yield* endRound(bout);
}

function* passTimeInHolds(event: Beat, context: ForceContext, holds: readonly Hold[]): Exchange {
  const { creature } = context;
  const whole = boutOf(context);
  for (const hold of holds)
    yield* passTime(event, between(whole, creature(hold.holder), creature(hold.held)), hold);
  return whole.outcomes.concat(agedMemos(event, context));
}

export function react(event: GameEvent, context: ForceContext): Exchange | Outcome[] {
  if (event !== "turnStart" && event !== "turnEnd" && event !== "roundEnd") return [];
  const own = context.holds.filter(({ holder }) => context.by.some(({ id }) => id === holder));
  return own.length > 0 ? passTimeInHolds(event, context, own) : agedMemos(event, context);
}
