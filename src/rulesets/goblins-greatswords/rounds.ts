import {
  askEach,
  choose,
  holdBetween,
  impossible,
  isDown,
  say,
  unique,
  verdict,
  type Exchange,
  type Refusal,
  type Steps,
  type Text,
} from "../../engine/index.ts";
import { combatRolls, outrolled, type Clash, type Pair } from "./combat-rolls.ts";
import { breakable, dropHold, finish } from "./control.ts";
import {
  forbidden,
  option,
  senseless,
  words,
  type Fight,
  type Fighter,
  type FightMove,
} from "./declarations.ts";
import { overpoweringRolls, standingIn, type Struggle } from "./overpowering-roll.ts";
import { crowdRefusal, downRefusal } from "./refusals.ts";
import { woundsFrom } from "./wounds.ts";

type Intent = "hold" | "escape" | "overpower";

function pairsOf({ by, on, holds, creature }: Fight, intent: Intent): Pair[] {
  const pairs: Pair[] = [];
  for (const actor of by) {
    for (const foe of on) {
      const hold = holdBetween(holds, actor.id, foe.id);
      if (!hold) continue;
      const phase = intent === "overpower" || hold.stage === "overpowering" ? "overpowering" : "holding";
      pairs.push({ holder: creature(hold.holder), held: creature(hold.held), hold, phase });
    }
  }
  return pairs;
}

function namesOf(pairs: readonly Pair[]): { holders: Fighter[]; held: Fighter[] } {
  return { holders: unique(pairs.map(({ holder }) => holder)), held: unique(pairs.map(({ held }) => held)) };
}

/** A held creature that outrolls a holder throws off all that it beat, or turns on all that hold it. */
function* turnTheTables(holding: readonly Clash[]): Steps<{ thrownOff: Clash[]; turned: Clash[] }> {
  const won = holding.filter((clash) => outrolled(clash, clash.held));
  if (won.length === 0) return { thrownOff: [], turned: [] };
  yield* say(words("said.outrolled", namesOf(won)));
  const choices = new Map(
    yield* askEach(namesOf(won).held, (held) =>
      choose(held, words("asks.turn"), [option("throw-off"), option("overpower")]),
    ),
  );
  return {
    thrownOff: won.filter(({ held }) => choices.get(held) === "throw-off"),
    turned: holding.filter(({ held }) => choices.get(held) === "overpower"),
  };
}

function wonStruggle(fight: Fight, struggle: Struggle, clashes: Clash[] | null): boolean {
  const { pairs, holders, held } = struggle;
  const actor = fight.by.includes(held) ? held : holders[0];
  if (standingIn(struggle, fight) !== (actor === held ? "lose" : "win")) return false;
  return !clashes || breakable(actor, pairs, { fight, clashes }).length > 0;
}

function* runRound(fight: Fight, intent: Intent): Exchange {
  const pairs = pairsOf(fight, intent);
  // A subdued holder cannot resist, so whoever it held simply walks out.
  const limp = intent === "escape" ? pairs.filter(({ holder, held }) => isDown(holder) || isDown(held)) : [];
  const clashes = yield* combatRolls(
    fight,
    pairs.filter((pair) => !limp.includes(pair)),
  );
  const holding = clashes.filter(({ phase }) => phase === "holding");
  const overpowering = clashes.filter(({ phase }) => phase === "overpowering");
  const slipped = (): boolean => limp.length > 0 || holding.some((clash) => outrolled(clash, clash.held));

  if (overpowering.length === 0) yield* verdict(intent === "escape" ? slipped() : !slipped());
  const { thrownOff, turned } = yield* turnTheTables(holding);
  const contested = clashes.filter((clash) => overpowering.includes(clash) || turned.includes(clash));
  const struggles = yield* overpoweringRolls(fight, contested, []);
  if (overpowering.length > 0) {
    yield* verdict(
      slipped() || struggles.some((each) => wonStruggle(fight, each, intent === "escape" ? clashes : null)),
    );
  }

  const kept = holding.filter((clash) => !thrownOff.includes(clash) && !turned.includes(clash));
  const summary: Text[] = [];
  if (limp.length > 0) summary.push(words("said.walkedOut", namesOf(limp)));
  if (thrownOff.length > 0) summary.push(words("said.threwOff", namesOf(thrownOff)));
  if (kept.length > 0) summary.push(words("said.keptHold", namesOf(kept)));
  const wounds = yield* woundsFrom(fight, clashes);
  const outcomes = [...limp, ...thrownOff].flatMap(dropHold);
  return yield* finish({ fight, clashes, wounds, outcomes, summary }, struggles);
}

function roundMove(
  intent: Intent,
  icon: string,
  refuse: (pair: Pair, fight: Fight) => Refusal | null,
): FightMove {
  return {
    aim: "hold",
    icon,
    asSide: intent !== "escape",
    againstSide: true,
    refusal(fight) {
      const refusals = pairsOf(fight, intent)
        .map((pair) => refuse(pair, fight))
        .filter((refusal) => refusal !== null);
      const subdued = intent === "escape" ? undefined : fight.on.find(isDown);
      return (
        crowdRefusal(fight) ??
        refusals.find((refusal) => refusal.impossible) ??
        (subdued ? senseless("foe-subdued", { who: subdued }) : null) ??
        downRefusal(fight) ??
        refusals[0] ??
        null
      );
    },
    run: (fight) => runRound(fight, intent),
  };
}

export const hold = roundMove("hold", "hand-back-fist", ({ holder, phase }, { by }) => {
  if (!by.includes(holder)) return impossible("not-holder");
  return phase === "overpowering" ? senseless("past-holding") : null;
});

export const escape = roundMove("escape", "person-running", ({ held, phase }, { by }) =>
  phase === "holding" && !by.includes(held) ? senseless("not-held") : null,
);

export const overpower = roundMove("overpower", "dumbbell", ({ held, hold }, { by }) =>
  hold?.stage !== "overpowering" && by.includes(held) ? forbidden("win-first", { who: held }) : null,
);
