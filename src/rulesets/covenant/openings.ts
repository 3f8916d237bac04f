import {
  askEach,
  choose,
  holdBetween,
  holdsOf,
  moveBy,
  pull,
  say,
  setHold,
  sum,
  tangleOf,
  travel,
  verdict,
  type Exchange,
  type Outcome,
  type Steps,
  type Text,
} from "../../engine/index.ts";
import { impossible, option, words, type Fighter, type MoveContext, type RulesMove } from "./declarations.ts";
import { Ledger, prevails, usualRefusal, winners } from "./ledger.ts";

const SWITCHES: RulesMove["switches"] = { landed: { type: "switch", default: false } };

/** The close attack that must land first. Gives those who landed it, and what there is to say of it. */
function* closeAttack(ledger: Ledger, target: Fighter): Steps<{ landed: readonly Fighter[]; said: Text[] }> {
  const { by } = ledger.context;
  if (ledger.context.with.landed) return { landed: by, said: [] };
  const landed = winners(yield* ledger.opposed(by, target, ["attack", "defence"]), "attack", ledger.context);
  if (landed.length === 0) return { landed, said: [words("said.missed", { by, on: target })] };

  yield* say(words("said.landed", { by: landed, on: target }));
  const choices = yield* askEach(landed, (attacker) =>
    choose(attacker, words("asks.attack"), [
      option("damage", { amount: attacker.stats.unarmedDamage }),
      option("spare"),
    ]),
  );
  const strikers = choices.filter(([, choice]) => choice === "damage").map(([attacker]) => attacker);
  const amount = sum(strikers.map(({ stats }) => ledger.resist(target, stats.unarmedDamage)));
  return {
    landed,
    said: strikers.length > 0 ? [words("said.struck", { by: strikers, on: target, amount })] : [],
  };
}

export const restrain: RulesMove = {
  aim: "foe",
  icon: "hand-fist",
  free: true,
  switches: SWITCHES,
  refusal(context) {
    const { by, on, holds } = context;
    const who = by.find(({ id }) => on.some((foe) => holdBetween(holds, id, foe.id)));
    return who ? impossible("already-in-hold", { who }) : usualRefusal(context);
  },
  *run(context): Exchange {
    const [target] = context.on;
    if (!target) return [];
    const ledger = new Ledger(context);
    const { landed, said } = yield* closeAttack(ledger, target);
    const holders =
      landed.length > 0
        ? winners(yield* ledger.opposed(landed, target, ["restraining", "escape"]), "restrain", context)
        : [];
    yield* verdict(holders.length > 0);
    if (holders.length > 0) said.push(words("said.restrained", { by: holders, on: target }));
    else if (landed.length > 0) said.push(words("said.slipped", { by: landed, on: target }));
    return yield* ledger.close(
      said,
      holders.map(({ id }) => setHold({ holder: id, held: target.id }, "restrained")),
    );
  },
};

/** The winner picks the way, and may follow. Those in a hold with the loser go with it. */
function* pushAway(
  { holds, options }: MoveContext,
  winner: Fighter,
  loser: Fighter,
): Steps<[Text, Outcome[]]> {
  const { creatures } = tangleOf(holds, [loser.id]);
  yield* say(words("said.stronger", { winner, loser }));
  const pushed = yield* travel(winner, words("asks.push"), creatures, options.areaFeet);
  const outcomes = moveBy(creatures, pushed);
  const mayFollow = pushed.feet > 0 && holdsOf(holds, winner.id).length === 0;
  if (
    mayFollow &&
    (yield* choose(winner, words("asks.follow"), [option("stay"), option("follow")], "stay")) === "follow"
  ) {
    outcomes.push(...moveBy([winner.id], yield* pull(loser, [winner.id], pushed.feet)));
  }
  return [words("said.pushed", { winner, loser, feet: pushed.feet }), outcomes];
}

export const push: RulesMove = {
  aim: "foe",
  icon: "person-walking-arrow-right",
  free: true,
  switches: SWITCHES,
  refusal: (context) => (context.by.length > 1 ? impossible("alone") : usualRefusal(context)),
  *run(context): Exchange {
    const [[pusher], [target]] = [context.by, context.on];
    if (!pusher || !target) return [];
    const ledger = new Ledger(context);
    const { landed, said } = yield* closeAttack(ledger, target);
    const lead =
      landed.length > 0
        ? (yield* ledger.opposed(landed, target, ["strength", "strength"])).get(pusher)
        : undefined;
    const won = lead !== undefined && prevails(lead, "push", context);
    yield* verdict(won);
    if (!won && !lead)
      return yield* ledger.close(
        lead === 0 ? [...said, words("said.even", { by: pusher, on: target })] : said,
      );
    const [pushed, outcomes] = yield* won
      ? pushAway(context, pusher, target)
      : pushAway(context, target, pusher);
    return yield* ledger.close([...said, pushed], outcomes);
  },
};
