/** Shove, Trip and Reposition. */
import {
  choose,
  damage,
  holdFrom,
  isDown,
  isSuccess,
  moveBy,
  pull,
  push,
  roll,
  say,
  setCondition,
  travel,
  verdict,
  type Degree,
  type Exchange,
  type Steps,
  type Text,
} from "../../engine/index.ts";
import { HAND_SWITCHES, attempt, dcOf, dcOfHold } from "./checks.ts";
import { damageRoll } from "./damage.ts";
import { forbidden, option, words, type Fighter, type MoveContext, type RulesMove } from "./declarations.ts";
import { bodyOf, lettingGo, tornBy } from "./movement.ts";
import { attackRefusal, gripsOf, handRefusal, oneOnOne, sizeRefusal, pairIn } from "./refusals.ts";
import { ONE_ACTION, spendAttack } from "./turns.ts";

type Manoeuvre = "shove" | "trip" | "reposition";
type Effect = (who: Fighter, foe: Fighter, isCritical: boolean, context: MoveContext) => Exchange;
type Mishap = (who: Fighter, foe: Fighter, missed: Text, context: MoveContext) => Exchange;

/** Moving a creature that others hold takes a second check, against the strongest of their holds. */
function* settle(
  id: Manoeuvre,
  who: Fighter,
  foe: Fighter,
  context: MoveContext,
): Steps<Degree | "heldFast"> {
  const dc = dcOf(foe, id === "trip" ? "reflex" : "fortitude", context);
  const { degree } = yield* attempt(who, { id, dc }, context);
  const others = context.holds.filter(({ holder, held }) => held === foe.id && holder !== who.id);
  if (id === "trip" || others.length === 0 || !isSuccess(degree)) return degree;
  const hardest = Math.max(...others.map((hold) => dcOfHold(hold, "fortitude", context)));
  return (yield* attempt(who, { id, dc: hardest }, context)).passed ? degree : "heldFast";
}

function manoeuvre(id: Manoeuvre, icon: string, effect: Effect, mishap: Mishap): RulesMove {
  return {
    ...ONE_ACTION,
    aim: "either",
    icon,
    singly: true,
    switches: HAND_SWITCHES,
    reach: ({ by }) => Math.max(...by.map(({ stats }) => stats.reach)),
    refusal: oneOnOne((who, foe, context) => {
      const needsHand = id !== "reposition" || !holdFrom(context.holds, who.id, foe.id);
      return (
        attackRefusal(who, foe, context) ??
        sizeRefusal(who, foe, context) ??
        (id === "trip" && foe.stats.immuneProne ? forbidden("cannot-fall", { foe }) : null) ??
        (needsHand ? handRefusal(who, context) : null)
      );
    }),
    *run(context): Exchange {
      const { who, foe } = pairIn(context);
      if (!who || !foe) return [];
      const result = yield* settle(id, who, foe, context);
      yield* verdict(result === "heldFast" ? "failure" : result);
      const spent = spendAttack(who, context);
      if (result !== "heldFast" && isSuccess(result))
        return [...(yield* effect(who, foe, result === "criticalSuccess", context)), ...spent];
      const missed = words(result === "heldFast" ? "said.heldFast" : `said.missed.${id}`, { who, foe });
      yield* say(missed);
      return result === "criticalFailure" ? [...(yield* mishap(who, foe, missed, context)), ...spent] : spent;
    },
  };
}

const fall: Mishap = function* (who, _foe, missed) {
  if (who.stats.immuneProne) return [];
  yield* say(missed, words("said.fell", { who }));
  return [setCondition(who, "prone")];
};

const pushAway: Effect = function* (who, foe, isCritical, context) {
  const step = context.options.shoveFeet;
  const distances = [option("far", { feet: 2 * step }), option("near", { feet: step })];
  yield* say(words("said.shoved", { who, foe }));
  const isFar = isCritical && (yield* choose(who, words("asks.distance"), distances, "far")) === "far";
  const pushed = yield* push(who, bodyOf(foe, context), isFar ? 2 * step : step);
  const { feet } = pushed;
  const torn = tornBy(feet, foe, context);
  const said = [words(feet > 0 ? "said.pushed" : "said.noRoom", { who, foe, feet }), ...torn.said];
  const outcomes = [...moveBy(bodyOf(foe, context), pushed), ...torn.outcomes];
  yield* say(...said);

  const canStride = !who.conditions.includes("prone") && !context.holds.some(({ held }) => held === who.id);
  if (feet === 0 || !canStride) return outcomes;
  const usual = gripsOf(who, context).length > 0 ? "stay" : "follow";
  if ((yield* choose(who, words("asks.follow"), [option("follow"), option("stay")], usual)) === "stay")
    return outcomes;
  const followed = yield* pull(foe, bodyOf(who, context), feet);
  if (followed.feet === 0) return outcomes;
  const loosed = lettingGo(who, {
    ...context,
    holds: context.holds.filter((hold) => !torn.holds.includes(hold)),
  });
  yield* say(...said, words("said.followed", { who }), ...loosed.said);
  return [...outcomes, ...moveBy(bodyOf(who, context), followed), ...loosed.outcomes];
};

const topple: Effect = function* (who, foe, isCritical, { options }) {
  yield* say(words("said.tripped", { who, foe }));
  const prone = setCondition(foe, "prone");
  if (!isCritical) return [prone];
  const { total } = yield* roll(damageRoll(who, `1d${options.tripDie}`));
  return [prone, damage(foe, Math.max(0, total), [], { type: "bludgeoning" })];
};

function* relocate(who: Fighter, foe: Fighter, most: number, said: Text[], context: MoveContext): Exchange {
  const within = {
    creature: who.id,
    feet: Math.max(who.stats.reach, holdFrom(context.holds, who.id, foe.id)?.grab?.reach ?? 0),
  };
  const moved = yield* travel(who, words("asks.reposition", { foe }), bodyOf(foe, context), most, within);
  const { feet } = moved;
  const torn = tornBy(feet, foe, context, who);
  yield* say(
    ...said,
    words(feet > 0 ? "said.repositioned" : "said.leftThere", { who, foe, feet }),
    ...torn.said,
  );
  return [...moveBy(bodyOf(foe, context), moved), ...torn.outcomes];
}

export const shove = manoeuvre("shove", "person-walking-arrow-right", pushAway, fall);
export const trip = manoeuvre("trip", "person-falling", topple, fall);
export const reposition = manoeuvre(
  "reposition",
  "arrows-up-down-left-right",
  (who, foe, isCritical, context) =>
    relocate(who, foe, context.options.shoveFeet * (isCritical ? 2 : 1), [], context),
  function* (who, foe, missed, context) {
    const isHeldFast = context.holds.some(({ holder, held }) => held === who.id && holder !== foe.id);
    return isHeldFast || isDown(foe)
      ? []
      : yield* relocate(foe, who, context.options.shoveFeet, [missed], context);
  },
);
