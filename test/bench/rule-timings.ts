/** The benchmark's figures for the rules alone. The engine keeps no odds or distributions between calls, so every call is cold. */
import { parseLineup, sparrersOf } from "../../scripts/sparring/lineup.ts";
import * as engine from "../../src/engine/index.ts";
import { seededRandom } from "../../src/engine/odds/random.ts";
import { diceFrom, playUnattended } from "../../src/engine/sparring/dice.ts";
import { matchOf, matchRefusal, Sparring } from "../../src/engine/sparring/sparring.ts";
import { BUILT_IN_RULESETS } from "../../src/rulesets/index.ts";

const FIGHTS_A_BATCH = 250;
const WARM_BATCHES = 10;
const BATCHES = 31;

const wrestler = (name: string, level: number) => ({
  name,
  hp: 100,
  traits: {
    hitDice: level,
    thac0: 20 - level,
    attackBonus: level,
    ac: 14,
    strength: level >> 2,
    size: "medium",
  },
});
/** An even fight and a one-sided one, which make different moves. Hit points are enough that few fights end early. */
const LINEUPS = [8, 1].map((level) =>
  parseLineup({
    title: "",
    attackers: [wrestler("a", 8), wrestler("ally", 8)],
    defenders: [wrestler("b", level)],
  }),
);

const median = (times: number[]) => times.sort((a, b) => a - b)[times.length >> 1];

/** The median time of one call, in milliseconds, once the first calls have warmed the compiler. */
function medianMs(work: () => unknown, calls: number): number {
  const times = Array.from({ length: 2 * calls }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return median(times.slice(calls));
}

function matchUnder(ruleset, lineup, attackers: number) {
  return matchOf(
    ruleset,
    engine.filledOptions(ruleset),
    sparrersOf(ruleset, lineup.attackers.slice(0, attackers), "attacker"),
    sparrersOf(ruleset, lineup.defenders, "defender"),
  );
}

function oddsMs(ruleset): number {
  const creature = (id, stats) => ({ id, stats: engine.readFields(ruleset.stats, stats).values });
  const { snapshot } = matchOf(
    ruleset,
    engine.filledOptions(ruleset),
    [creature("a", { attackPool: 20, initiative: 30, controlPool: 20 })],
    [creature("b", { controlPool: 18, parry: 6, evasion: 6 })],
  );
  const odds = () => engine.oddsOf(ruleset, snapshot, { move: "grapple", by: ["a"], on: ["b"], with: {} });
  const { chance, approximate } = odds();
  if (approximate || chance <= 0 || chance >= 1) throw new Error("The Exalted odds are not exact and open.");
  return medianMs(odds, 51);
}

/** Every switch among its stats is on, so that it has each special move that the ruleset lists. */
function withEveryMove(ruleset, snapshot) {
  const switches = Object.keys(ruleset.stats).filter((name) => ruleset.stats[name].type === "switch");
  const listed = (stats) =>
    engine.offersTo(ruleset, withStats(stats), { creature: first.id, allies: [], targets: [rest.at(-1).id] });
  const [first, ...rest] = snapshot.creatures;
  const withStats = (stats) => ({ ...snapshot, creatures: [{ ...first, stats }, ...rest] });
  const richest = (stats, change) =>
    listed({ ...stats, ...change }).length > listed(stats).length ? { ...stats, ...change } : stats;
  const choices = Object.entries(ruleset.stats).flatMap(([name, { of = [] }]) =>
    of.map((id) => ({ [name]: id })),
  );
  const changes = [...switches.map((name) => ({ [name]: true })), ...choices];
  return withStats([...changes, ...changes].reduce(richest, first.stats));
}

/** The slowest palette among the positions of a seeded run of moves between three creatures. */
function paletteMs(ruleset): number {
  const match = matchUnder(ruleset, LINEUPS[0], 2);
  const [[first, ally], [foe]] = [match.attackers, match.defenders];
  const selections = [
    { creature: first, allies: [], targets: [foe] },
    { creature: ally, allies: [first], targets: [foe] },
    { creature: foe, allies: [], targets: [first] },
  ];
  const allowed = (snapshot, selection) =>
    engine.offersTo(ruleset, snapshot, selection).filter(({ refusal }) => !refusal);
  const random = seededRandom(1);
  const start = withEveryMove(ruleset, match.snapshot);
  let [snapshot, slowest] = [start, 0];
  for (let turn = 0; turn < 60; turn++) {
    if (turn % 12 === 0) snapshot = start;
    const selection = selections[turn % selections.length];
    const palette = () =>
      allowed(snapshot, selection).map(({ attempt }) => engine.oddsOf(ruleset, snapshot, attempt));
    slowest = Math.max(slowest, medianMs(palette, 5));
    const offers = allowed(snapshot, selection);
    const opening = offers.find(({ attempt }) => attempt.move === ruleset.opening);
    const offer = opening ?? offers[Math.floor(random() * offers.length)];
    if (!offer) continue;
    const { outcomes } = playUnattended(engine.startMove(ruleset, snapshot, offer.attempt), diceFrom(random));
    snapshot = engine.snapshotAfter(snapshot, outcomes, { ruleset: ruleset.id, exchange: String(turn) });
  }
  return slowest;
}

/** The matches take turns, a batch at a time, so that a shared machine's slow spell falls on them all alike. */
function fightRates(rulesets): { ruleset: string; perSecond: number }[] {
  const runs = rulesets.flatMap((ruleset) =>
    LINEUPS.map((lineup) => {
      const match = matchUnder(ruleset, lineup, 1);
      return { match, sparring: new Sparring(match, 1), times: [] };
    }),
  );
  for (let batch = 0; batch < WARM_BATCHES + BATCHES; batch++) {
    for (const { sparring, times } of runs) {
      const start = performance.now();
      for (let count = 0; count < FIGHTS_A_BATCH; count++) sparring.fight();
      times.push(performance.now() - start);
    }
  }
  return runs.map(({ match, sparring, times }) => {
    const ruleset = match.ruleset.id;
    if (matchRefusal(match) || sparring.result.grip === 0) throw new Error(`Nobody fought under ${ruleset}.`);
    const rates = times.slice(WARM_BATCHES).map((ms) => Math.round((1000 * FIGHTS_A_BATCH) / ms));
    return { ruleset, perSecond: median(rates) };
  });
}

export async function timeRules() {
  const all = await Promise.all(BUILT_IN_RULESETS.map((entry) => entry.load().then(engine.completeRuleset)));
  const withDice = all.filter((_, index) => BUILT_IN_RULESETS[index].family !== "diceless");
  return {
    oddsMs: oddsMs(all.find(({ id }) => id === "exalted-restraints")),
    paletteMs: Math.max(...all.map(paletteMs)),
    slowestFights: fightRates(withDice).sort((a, b) => a.perSecond - b.perSecond)[0],
  };
}
