import {
  choose,
  endHold,
  holdFrom,
  moveBy,
  pull,
  say,
  tangleOf,
  travel,
  verdict,
  whoDeclines,
} from "../../engine/index.ts";
import type { Exchange, Hold, Outcome, Steps, Text } from "../../engine/index.ts";
import { forbidden, impossible, option, words } from "./declarations.ts";
import type { Fighter, MoveContext, RulesMove } from "./declarations.ts";
import { Ledger, prevails, usualRefusal } from "./ledger.ts";
import { closeAttack, SWITCHES } from "./openings.ts";
import { isPinned } from "./stages.ts";

const DESTINATIONS = ["area", "into", "out-of", "onto", "off"] as const;

/** Returns the holds of those who hold the loser with the winner, and would rather let go than be moved. */
function* holdsGivenUp({ holds, creature }: MoveContext, winner: Fighter, loser: Fighter): Steps<Hold[]> {
  if (!holdFrom(holds, winner.id, loser.id)) return [];
  const theirs = holds.filter(({ holder, held }) => held === loser.id && holder !== winner.id);
  const staying = yield* whoDeclines(
    theirs.map(({ holder }) => creature(holder)),
    words("asks.goAlong", { winner, loser }),
    [option("go-along"), option("let-go")],
  );
  return theirs.filter(({ holder }) => staying.some(({ id }) => id === holder));
}

/** The winner says where to, picks the way, and may follow. Those in a hold with either go with it. */
function* pushAway(context: MoveContext, winner: Fighter, loser: Fighter): Steps<[Text[], Outcome[]]> {
  const stronger = words("said.stronger", { winner, loser });
  if (isPinned(winner, context)) return [[words("said.pinnedWinner", { winner, loser })], []];
  yield* say(stronger);
  const offered = [...DESTINATIONS, "nowhere" as const].map((id) => option(id));
  const destination = yield* choose(winner, words("asks.destination"), offered, "area");
  if (destination === "nowhere") return [[stronger], []];

  const givenUp = yield* holdsGivenUp(context, winner, loser);
  const holds = context.holds.filter((hold) => !givenUp.includes(hold));
  const { creatures } = tangleOf(holds, [loser.id]);
  const pushed = yield* travel(winner, words("asks.push"), creatures, context.options.areaFeet);
  const outcomes = [...givenUp.map(endHold), ...moveBy(creatures, pushed)];
  const mayFollow = pushed.feet > 0 && !creatures.includes(winner.id);
  if (
    mayFollow &&
    (yield* choose(winner, words("asks.follow"), [option("stay"), option("follow")], "stay")) === "follow"
  ) {
    const followers = tangleOf(holds, [winner.id]).creatures;
    outcomes.push(...moveBy(followers, yield* pull(loser, followers, pushed.feet)));
  }
  const key = destination === "area" ? "said.pushed" : `said.pushedFeature.${destination}`;
  const released = givenUp.map(({ holder }) => words("said.stayedBehind", { who: { id: holder }, loser }));
  return [[...released, words(key, { winner, loser, feet: pushed.feet })], outcomes];
}

export const push: RulesMove = {
  aim: "foe",
  icon: "person-walking-arrow-right",
  free: true,
  switches: SWITCHES,
  refusal(context) {
    if (context.by.length > 1) return impossible("alone");
    const who = context.by.find((pusher) => isPinned(pusher, context));
    return usualRefusal(context) ?? (who ? forbidden("pinned", { who }) : null);
  },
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
    return yield* ledger.close([...said, ...pushed], outcomes);
  },
};
