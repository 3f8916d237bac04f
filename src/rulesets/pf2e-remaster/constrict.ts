import {
  askEach,
  holdFrom,
  isDown,
  isSuccess,
  say,
  setCondition,
  verdict,
  type Exchange,
  type Outcome,
  type Text,
} from "../../engine/index.ts";
import { attempt } from "./checks.ts";
import { dealt, rollListed } from "./damage.ts";
import { forbidden, impossible, words, type RulesMove } from "./declarations.ts";
import { actorRefusal, alone, gripsOf } from "./refusals.ts";
import { memoKey, memoOn, writeMemo } from "./stored.ts";
import { ONE_ACTION, spendAction } from "./turns.ts";

/** The share of the damage that each degree of a basic save lets through. */
const BASIC_SAVE = { criticalSuccess: 0, success: 0.5, failure: 1, criticalFailure: 2 };
const ROUNDS_A_MINUTE = 10;

export const constrict: RulesMove = {
  ...ONE_ACTION,
  aim: "hold",
  icon: "compress",
  singly: true,
  isListed: ({ stats }) => stats.constrictDamage !== "",
  refusal: alone((who, context) => {
    if (!who.stats.constrictDamage) return impossible("no-constrict", { who });
    const foe = context.on.find(({ id }) => !holdFrom(gripsOf(who, context), who.id, id));
    if (foe) return impossible("not-holding", { who, foe });
    const dead = context.on.find(({ conditions }) => conditions.includes("dead"));
    return actorRefusal(who) ?? (dead ? forbidden("dead", { who: dead }) : null);
  }),
  *run(context): Exchange {
    const [who] = context.by;
    if (!who) return [];
    const { constrictDc: dc, greaterConstrict } = who.stats;
    const saves = yield* askEach(context.on, (victim) =>
      attempt(victim, { id: "constrict", dc, statistic: "fortitude", attack: 1 }, context),
    );
    yield* verdict(saves.some(([, { passed }]) => !passed));
    const shares = yield* rollListed(who, "constrict");
    const said: Text[] = [];
    const outcomes: Outcome[] = spendAction(who, context);
    for (const [foe, { degree }] of saves) {
      said.push(words(`said.constricted.${degree}`, { who, foe }));
      outcomes.push(...dealt(foe, shares, BASIC_SAVE[degree]));
      if (!greaterConstrict || isDown(foe) || foe.stats.immuneUnconscious || memoOn("hardened", foe, context))
        continue;
      if (isSuccess(degree)) {
        if (context.inCombat) outcomes.push(writeMemo(memoKey("hardened", foe), { rounds: ROUNDS_A_MINUTE }));
      } else {
        said.push(words("said.knockedOut", { foe }));
        outcomes.push(setCondition(foe, "unconscious"));
      }
    }
    yield* say(...said);
    return outcomes;
  },
};
