import {
  askEach,
  choose,
  holdBetween,
  isDown,
  say,
  sharedRefusal,
  unique,
  verdict,
  type Exchange,
  type Steps,
  type Text,
} from "../../engine/index.ts";
import { combatRolls, outrolled, spentAnswerWarnings, type Clash } from "./combat-rolls.ts";
import { breakable, finish } from "./control.ts";
import {
  forbidden,
  impossible,
  option,
  words,
  type Fighter,
  type MoveContext,
  type RulesMove,
  type RulesRefusal,
} from "./declarations.ts";
import { gripsLeft } from "./fighter.ts";
import { overpoweringRolls, standingIn, type Struggle } from "./overpowering-roll.ts";
import { dropHold, holdsBack, keepHold, pairIn, withTheirSides, type Pair } from "./pairs.ts";
import { crowdRefusal, downRefusal } from "./refusals.ts";
import { readData } from "./stored.ts";
import { woundsFrom } from "./wounds.ts";

type Intent = "hold" | "escape" | "overpower";

function pairsOf(context: MoveContext, intent: Intent): Pair[] {
  const { by, on, holds } = context;
  const pairs: Pair[] = [];
  for (const actor of by) {
    for (const foe of on) {
      const hold = holdBetween(holds, actor.id, foe.id);
      if (!hold) continue;
      const phase = intent === "overpower" || hold.stage === "overpowering" ? "overpowering" : "holding";
      pairs.push(pairIn(hold, phase, context));
    }
  }
  return pairs;
}

function namesOf(pairs: readonly Pair[]): { holders: Fighter[]; held: Fighter[] } {
  return { holders: unique(pairs.map(({ holder }) => holder)), held: unique(pairs.map(({ held }) => held)) };
}

/** A held creature that outrolls a holder throws off all that it beat, or turns on all that hold it if it can grip. */
function* turnTheTables(
  context: MoveContext,
  holding: readonly Clash[],
): Steps<{ thrownOff: Clash[]; turned: Clash[] }> {
  const won = holding.filter((clash) => outrolled(clash, clash.held));
  if (won.length === 0) return { thrownOff: [], turned: [] };
  yield* say(words("said.outrolled", namesOf(won)));
  const choices = new Map(
    yield* askEach(namesOf(won).held, (held) =>
      choose(held, words("asks.turn"), [
        option("throw-off"),
        ...(gripsLeft(held, context) > 0 ? [option("overpower")] : []),
      ]),
    ),
  );
  return {
    thrownOff: won.filter(({ held }) => choices.get(held) === "throw-off"),
    turned: holding.filter(({ held }) => choices.get(held) === "overpower"),
  };
}

function wonStruggle(context: MoveContext, struggle: Struggle, clashes: Clash[] | null): boolean {
  const { pairs, holders, held } = struggle;
  const actor = context.by.includes(held) ? held : holders[0];
  if (standingIn(struggle, context) !== (actor === held ? "lose" : "win")) return false;
  return !clashes || breakable(actor, pairs, { context, clashes }).length > 0;
}

function hasChangedItsMind(context: MoveContext, pair: Pair): boolean {
  return (
    holdsBack(pair.holder, pair, context) !== readData(pair.hold, "holderHoldsBack") ||
    holdsBack(pair.held, pair, context) !== readData(pair.hold, "heldHoldsBack")
  );
}

function* runRound(context: MoveContext, intent: Intent): Exchange {
  const pairs = pairsOf(context, intent);
  // A subdued holder cannot resist, so whoever it held simply walks out.
  const limp = intent === "escape" ? pairs.filter(({ holder, held }) => isDown(holder) || isDown(held)) : [];
  const clashes = yield* combatRolls(
    context,
    pairs.filter((pair) => !limp.includes(pair)),
  );
  const holding = clashes.filter(({ phase }) => phase === "holding");
  const overpowering = clashes.filter(({ phase }) => phase === "overpowering");
  const slipped = (): boolean =>
    clashes.length === 0 || holding.some((clash) => outrolled(clash, clash.held));

  if (overpowering.length === 0) yield* verdict(intent === "escape" ? slipped() : !slipped());
  const { thrownOff, turned } = yield* turnTheTables(context, holding);
  const contested = clashes.filter((clash) => overpowering.includes(clash) || turned.includes(clash));
  // A holder that tries to get out does so alone.
  const isLeaving = intent === "escape" && contested.some(({ holder }) => context.by.includes(holder));
  const struggles = yield* overpoweringRolls(
    context,
    isLeaving ? contested : withTheirSides(context, contested),
    [],
  );
  if (overpowering.length > 0) {
    yield* verdict(
      slipped() || struggles.some((each) => wonStruggle(context, each, intent === "escape" ? clashes : null)),
    );
  }

  const kept = holding.filter((clash) => !thrownOff.includes(clash) && !turned.includes(clash));
  const summary: Text[] = [];
  if (limp.length > 0) summary.push(words("said.walkedOut", namesOf(limp)));
  if (thrownOff.length > 0) summary.push(words("said.threwOff", namesOf(thrownOff)));
  if (kept.length > 0) summary.push(words("said.keptHold", namesOf(kept)));
  const wounds = yield* woundsFrom(context, clashes);
  const outcomes = [
    ...[...limp, ...thrownOff].flatMap(dropHold),
    ...kept
      .filter((pair) => hasChangedItsMind(context, pair))
      .map((pair) => keepHold(context, pair, "holding")),
  ];
  return yield* finish({ context, clashes, wounds, outcomes, summary }, struggles);
}

function roundMove(
  intent: Intent,
  icon: string,
  refuse: (pair: Pair, context: MoveContext) => RulesRefusal | null,
): RulesMove {
  return {
    aim: "hold",
    icon,
    asSide: intent !== "escape",
    againstSide: true,
    switches: { holdBack: { type: "switch", default: false } },
    warnings: (context) => spentAnswerWarnings(context, pairsOf(context, intent)),
    refusal(context) {
      const refusals = pairsOf(context, intent)
        .map((pair) => refuse(pair, context))
        .filter((refusal) => refusal !== null);
      const subdued = intent === "escape" ? undefined : context.on.find(isDown);
      return (
        crowdRefusal(context) ??
        refusals.find((refusal) => refusal.impossible) ??
        (subdued ? impossible("foe-subdued", { who: subdued }) : null) ??
        downRefusal(context) ??
        refusals[0] ??
        null
      );
    },
    run: (context) => runRound(context, intent),
  };
}

export const hold = roundMove("hold", "hand-back-fist", ({ holder, phase }, { by }) => {
  if (!by.includes(holder)) return sharedRefusal("not-holder");
  return phase === "overpowering" ? impossible("past-holding") : null;
});

export const escape = roundMove("escape", "person-running", ({ held, phase }, { by }) =>
  phase === "holding" && !by.includes(held) ? impossible("not-held") : null,
);

export const overpower = roundMove("overpower", "dumbbell", ({ held, hold }, { by }) =>
  hold?.stage !== "overpowering" && by.includes(held) ? forbidden("win-first", { who: held }) : null,
);
