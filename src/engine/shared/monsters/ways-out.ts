/** The ways out that a stat block gives: cutting a limb, pulling free, and being let go. */
import type { Move } from "../../contract/move.ts";
import type { Refusal } from "../../contract/refusal.ts";
import type { Ruleset } from "../../contract/ruleset.ts";
import { sharedRefusal } from "../../play/refusals.ts";
import { asExchange } from "../../play/start.ts";
import { check, roll, say, verdict } from "../../questions/questions.ts";
import type { Exchange, Question } from "../../questions/shapes.ts";
import type { Hold } from "../../state/holds.ts";
import { endHold, setHold } from "../../state/outcomes.ts";
import { bondsOn } from "../../state/prisoners.ts";
import { isDown, type Context, type Creature, type World } from "../../state/world.ts";
import type { Roll } from "../../values/dice.ts";
import { text } from "../../values/text.ts";
import { d20, damageRoll, testRoll } from "./rolls.ts";
import { everyHold, forbidden, numberOf } from "./terms.ts";

/** The part that the actor plays in a hold. The victim and the holder aim at each other, and a friend at the victim. */
type Part = "victim" | "friend" | "holder";

interface Way {
  readonly icon: string;
  fits(hold: Hold): boolean;
  refusal?(hold: Hold, actor: Creature): Refusal | null;
  run(hold: Hold, actor: Creature, context: Context): Exchange;
}

/** Makes a move on one hold, which the ruleset may not see. */
export function moveOnHold(part: Part, way: Way): Move {
  const holdAt = (actor: Creature | undefined, other: Creature | undefined, world: World): Hold | undefined =>
    everyHold(world).find((hold) => {
      const [holder, held] = part === "victim" ? [other, actor] : [actor, other];
      return hold.held === held?.id && (hold.holder === holder?.id) === (part !== "friend") && way.fits(hold);
    });
  return {
    aim: part === "friend" ? "friend" : "either",
    icon: way.icon,
    free: part === "holder",
    isListed: (_creature, world) => everyHold(world).some((hold) => way.fits(hold)),
    offeredOn: (actor, other, world) => holdAt(actor, other, world) !== undefined,
    refusal(context) {
      const { by, on } = context;
      const [[who], hold] = [by, holdAt(by[0], on[0], context)];
      if (!who || by.length > 1 || on.length > 1) return sharedRefusal("one-alone");
      if (!hold) return sharedRefusal("no-such-hold");
      const isUnable = part !== "holder" && (isDown(who) || bondsOn(context, who.id));
      return way.refusal?.(hold, who) ?? (isUnable ? forbidden("no-state", { who }) : null);
    },
    run(context) {
      const [[actor], hold] = [context.by, holdAt(context.by[0], context.on[0], context)];
      return actor && hold ? way.run(hold, actor, context) : [];
    },
  };
}

function namesIn({ holder, held }: Hold, by: Creature): Record<"by" | "monster" | "who", { id: string }> {
  return { by, monster: { id: holder }, who: { id: held } };
}

export const CUTTING: Way = {
  icon: "scissors",
  fits: ({ grab }) => grab?.limb !== undefined,
  *run(hold, actor): Exchange {
    const { grab } = hold;
    if (!grab?.limb) return [];
    const names = namesIn(hold, actor);
    const { passed } = yield* check(d20(actor, "cut", numberOf(actor, "cutBonus")), grab.limb.ac);
    yield* verdict(passed);
    if (!passed) {
      yield* say(text("said.limbMissed", names));
      return [];
    }
    const { total } = yield* roll(
      damageRoll(actor, String(actor.stats.cutDamage), text("monsters.rolls.damage")),
    );
    const amount = Math.max(1, total);
    const hp = grab.limb.hp - amount;
    yield* say(text(hp > 0 ? "said.limbHurt" : "said.limbCut", { ...names, amount }));
    if (hp <= 0) return [endHold(hold)];
    return [setHold({ ...hold, grab: { ...grab, limb: { ...grab.limb, hp } } }, hold.stage, hold.data)];
  },
};

/** An attached monster with no DC comes off with no roll. A gullet with none cannot be left this way. */
export function pulling(ruleset: Ruleset, part: Part): Way {
  const dcOf = ({ grab }: Hold): number | undefined =>
    part === "friend" && grab?.inside ? grab.inside.rescueDc : grab?.escapeDc;
  const isSealed = (hold: Hold): boolean => hold.grab?.inside !== undefined && dcOf(hold) === undefined;
  return {
    icon: part === "friend" ? "handshake-angle" : "person-running",
    fits: (hold) => hold.grab?.kind !== undefined && (part === "victim" || !isSealed(hold)),
    refusal(hold, actor) {
      const key = hold.grab?.inside?.threshold === undefined ? "sealed-in" : "sealed-in-until-hurt";
      return isSealed(hold) ? forbidden(key, namesIn(hold, actor)) : null;
    },
    *run(hold, actor, context): Exchange {
      const dc = dcOf(hold);
      const dice = testRoll(
        ruleset,
        actor,
        "athletics",
        context,
        part === "victim" && hold.grab?.hinders === true,
      );
      const isFree = dc === undefined || (dice !== null && (yield* check(dice, dc)).passed);
      if (dc !== undefined) yield* verdict(isFree);
      yield* say(
        text(isFree ? "said.pulledFree" : "said.notPulledFree", namesIn(hold, actor)),
        dc === undefined ? text("said.pulledUnrolled") : text("said.checkDcWas", { dc }),
      );
      return isFree ? [endHold(hold)] : [];
    },
  };
}

export const LETTING_GO: Way = {
  icon: "hand",
  fits: ({ grab }) => grab?.kind !== undefined,
  *run(hold, by): Exchange {
    yield* say(text("said.released", { by, on: { id: hold.held } }));
    return [endHold(hold)];
  },
};

function hindered(question: Question, victims: readonly string[]): Question {
  if (question.type !== "check" && question.type !== "contest") return question;
  const worse = question.type === "contest" && question.lowWins ? "higher" : "lower";
  const hinder = (each: Roll): Roll =>
    victims.includes(each.by)
      ? { ...each, keep: each.keep && each.keep !== worse ? undefined : worse }
      : each;
  return question.type === "check"
    ? { ...question, rolls: [hinder(question.rolls[0])] }
    : { ...question, rolls: [hinder(question.rolls[0]), hinder(question.rolls[1])] };
}

function* withDisadvantage(exchange: Exchange, victims: readonly string[]): Exchange {
  let next = exchange.next([]);
  while (!next.done) {
    const step = next.value;
    next = exchange.next(
      yield step.type === "ask"
        ? { ...step, questions: step.questions.map((each) => hindered(each, victims)) }
        : step,
    );
  }
  return next.value;
}

/** Has the victim of a hindering grab roll its way out twice, and keep the worse. */
export function hinderable(wayOut: Move): Move {
  return {
    ...wayOut,
    run(context) {
      const { by, on } = context;
      const victims = everyHold(context)
        .filter(({ holder, grab }) => grab?.hinders && on.some(({ id }) => id === holder))
        .flatMap(({ held }) => (by.some(({ id }) => id === held) ? [held] : []));
      const run = wayOut.run(context);
      return victims.length > 0 ? withDisadvantage(asExchange(run), victims) : run;
    },
  };
}
