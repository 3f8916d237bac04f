import {
  ARMS_LENGTH,
  check,
  endHold,
  holdFrom,
  isSuccess,
  moveBy,
  say,
  travel,
  verdict,
  type Exchange,
  type Roll,
} from "../../engine/index.ts";
import { ATTACK_SWITCHES, dcOfHold, graded, penaltyFor, rollFor } from "./checks.ts";
import {
  forbidden,
  impossible,
  words,
  type Fighter,
  type MoveContext,
  type RulesMove,
  type RulesRefusal,
} from "./declarations.ts";
import { bodyOf, ending, lettingGo } from "./movement.ts";
import { actorRefusal, alone, isHeldAt, oneOnOne, pairIn } from "./refusals.ts";
import { memoOn, readData } from "./stored.ts";
import { holdsOfMouth } from "./swallow.ts";
import { attackNumber, ONE_ACTION, spendAttack } from "./turns.ts";

const WAYS = ["athletics", "acrobatics", "unarmedAttack"] as const;
type Way = (typeof WAYS)[number];

export const ESCAPE_SWITCHES = {
  skill: { type: "choice", of: ["best", ...WAYS], default: "best" },
  ...ATTACK_SWITCHES,
} as const;

/** Returns the roll that was asked for, or else the best once each has its own attack penalty. */
export function escapeRoll(who: Fighter, dc: number, context: MoveContext): Roll {
  const skill = context.with.assurance ? "athletics" : context.with.skill;
  const attack = attackNumber(who, context);
  const isAgile = (way: Way): boolean => way === "unarmedAttack" && who.stats.unarmedAgile;
  const bonusOf = (way: Way): number => who.stats[way] + penaltyFor(attack, isAgile(way), context);
  const ways = WAYS.filter((way) => skill === "best" || skill === way);
  const statistic = ways.reduce((best, each) => (bonusOf(each) > bonusOf(best) ? each : best));
  return rollFor(who, { id: "escape", dc, statistic, attack, agile: isAgile(statistic) }, context);
}

export function escapeRefusal(who: Fighter, context: MoveContext): RulesRefusal | null {
  const isSpent = readData(memoOn("turn", who, context), "cannotEscape");
  return actorRefusal(who) ?? (isSpent ? forbidden("no-more-tries", { who }) : null);
}

export const escape: RulesMove = {
  ...ONE_ACTION,
  aim: "hold",
  icon: "person-running",
  singly: true,
  switches: ESCAPE_SWITCHES,
  refusal: oneOnOne((who, foe, context) =>
    holdFrom(context.holds, foe.id, who.id) ? escapeRefusal(who, context) : impossible("not-held"),
  ),
  *run(context): Exchange {
    const { who, foe } = pairIn(context);
    const hold = who && foe && holdFrom(context.holds, foe.id, who.id);
    if (!who || !foe || !hold) return [];
    const dc = dcOfHold(hold, "athletics", context);
    const { degree } = yield* graded(escapeRoll(who, dc, context), dc, context);
    yield* verdict(degree);
    const cannotEscape = degree === "criticalFailure";
    const spent = spendAttack(who, context, { cannotEscape });
    if (!isSuccess(degree)) {
      yield* say(
        words("said.notEscaped", { who, foe }),
        ...(cannotEscape ? [words("said.noMoreTries", { who })] : []),
      );
      return spent;
    }
    const spat = ending(hold.stage === "swallowed" ? yield* holdsOfMouth(foe, context) : [], "outOfMouth");
    const said = [words("said.escaped", { who, foe }), ...spat.said];
    const outcomes = [endHold(hold), ...spat.outcomes, ...spent];
    yield* say(...said);
    const isHeldStill = context.holds.some((each) => each !== hold && each.held === who.id);
    const canStride = !isHeldStill && hold.stage !== "swallowed" && !who.conditions.includes("prone");
    if (degree === "success" || !canStride) return outcomes;
    const stride = yield* travel(who, words("asks.stride"), bodyOf(who, context), ARMS_LENGTH);
    if (stride.feet === 0) return outcomes;
    const loosed = lettingGo(who, context);
    yield* say(...said, words("said.strode", { who, feet: stride.feet }), ...loosed.said);
    return [...outcomes, ...moveBy(bodyOf(who, context), stride), ...loosed.outcomes];
  },
};

/** The flat check that a Grabbed creature makes to keep an action that has the manipulate trait. */
export const manipulate: RulesMove = {
  aim: "self",
  icon: "hand-sparkles",
  free: true,
  asSide: false,
  isListed: ({ id }, { holds }) => holds.some(({ held }) => held === id),
  refusal: alone((who, context) => {
    if (!context.holds.some(({ held }) => held === who.id)) return impossible("not-held");
    return (
      actorRefusal(who) ?? (isHeldAt("restrained", who, context) ? forbidden("restrained", { who }) : null)
    );
  }),
  *run({ by: [who], options }): Exchange {
    if (!who) return [];
    const flat = { by: who.id, label: words("rolls.flat"), dice: [20], modifiers: [] };
    const { passed } = yield* check(flat, options.flatCheck);
    yield* verdict(passed);
    yield* say(words(passed ? "said.manipulated" : "said.notManipulated", { who }));
    return [];
  },
};
