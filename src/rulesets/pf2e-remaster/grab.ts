/** A monster's Grab, and keeping a hold for another turn. */
import { holdFrom, say, type Exchange, type Hold } from "../../engine/index.ts";
import {
  forbidden,
  impossible,
  words,
  type Fighter,
  type MoveContext,
  type RulesMove,
  type RulesWorld,
} from "./declarations.ts";
import { grapple, grappleCheck, heldByGrab } from "./grapple.ts";
import { actorRefusal, attackRefusal, gripsOf, oneOnOne, sizeRefusal, pairIn } from "./refusals.ts";
import { amendHold, readData } from "./stored.ts";
import { actionWarnings, ONE_ACTION, spendAction } from "./turns.ts";

function* extend(who: Fighter, hold: Hold, world: RulesWorld): Exchange {
  yield* say(words("said.kept", { who, foe: { id: hold.held } }));
  return [amendHold(hold, { due: false }), ...spendAction(who, world)];
}

function isFreeAction(context: MoveContext): boolean {
  const { who, foe } = pairIn(context);
  return Boolean(who?.stats.improvedGrab && foe && !heldByGrab(who, foe, context));
}

export const grab: RulesMove = {
  ...ONE_ACTION,
  aim: "foe",
  icon: "hand-lizard",
  isListed: ({ stats }) => stats.hasGrab,
  reach: ({ by }) => Math.max(...by.map(({ stats }) => stats.grabReach)),
  warnings: (context) => (isFreeAction(context) ? [] : actionWarnings(context)),
  refusal: oneOnOne((who, foe, context) => {
    if (!who.stats.hasGrab) return impossible("no-grab", { who });
    if (heldByGrab(who, foe, context)) return actorRefusal(who);
    const kept = gripsOf(who, context).filter(({ held }) => heldByGrab(who, context.creature(held), context));
    const isFull = kept.length >= (who.stats.grabCapacity ?? Infinity);
    return (
      attackRefusal(who, foe, context) ??
      sizeRefusal(who, foe, context) ??
      (isFull ? forbidden("full", { who }) : null)
    );
  }),
  *run(context): Exchange {
    const { who, foe } = pairIn(context);
    if (!who || !foe) return [];
    const hold = heldByGrab(who, foe, context);
    if (hold) return yield* extend(who, hold, context);
    const outcomes = yield* grappleCheck(who, foe, "grab", context, { isGrab: true });
    return isFreeAction(context) ? outcomes : [...outcomes, ...spendAction(who, context)];
  },
};

/** Grab extends a hold with no roll. Any other holder must Grapple again. */
export const keepHold: RulesMove = {
  ...ONE_ACTION,
  aim: "hold",
  icon: "hourglass-half",
  singly: true,
  switches: grapple.switches,
  isListed: (who, world) => world.options.holdsRunOut && gripsOf(who, world).length > 0,
  refusal: oneOnOne((who, foe, context) => {
    const hold = holdFrom(gripsOf(who, context), who.id, foe.id);
    if (!hold) return impossible("not-holding", { who, foe });
    const refusal = heldByGrab(who, foe, context) ? actorRefusal(who) : grapple.refusal(context);
    return refusal ?? (context.inCombat && !readData(hold, "due") ? forbidden("lasts", { who }) : null);
  }),
  run(context) {
    const { who, foe } = pairIn(context);
    const hold = who && foe && heldByGrab(who, foe, context);
    return who && hold ? extend(who, hold, context) : grapple.run(context);
  },
};
