import { describe, expect, test } from "vitest";
import { parseLineup, sparrersOf } from "../../../scripts/sparring/lineup.ts";
import * as engine from "../../../src/engine/index.ts";
import { seededRandom } from "../../../src/engine/odds/random.ts";
import { diceFrom } from "../../../src/engine/sparring/dice.ts";
import { KnownRounds } from "../../../src/engine/sparring/known-rounds.ts";
import { playRound } from "../../../src/engine/sparring/round.ts";
import { matchOf } from "../../../src/engine/sparring/sparring.ts";
import { BUILT_IN_RULESETS } from "../../../src/rulesets/index.ts";
import { dice, move, stage } from "./toy.ts";

const { check, damage, endHold, setCondition, setHold, verdict } = engine;

const startOf = ({ snapshot, attackers, defenders }) => ({
  snapshot,
  attackers,
  defenders,
  exchanges: 0,
  isOver: false,
});

/** Every round of some fights, without the ids of holds. */
function roundsOf(start, fights: number, play): string[] {
  const seen = [];
  for (let fight = 0; fight < fights; fight++) {
    for (let round = 0, now = start; round < 6 && !now.isOver; round++) {
      const { position, hasGripped } = play(now);
      const { creatures, holds, memos } = position.snapshot;
      const unnamed = holds.map((hold) => ({ ...hold, id: undefined }));
      seen.push(
        JSON.stringify([creatures, unnamed, memos, position.attackers, position.defenders, hasGripped]),
      );
      now = position;
    }
  }
  return seen;
}

function remembered(match, fights: number): string[] {
  const start = startOf(match);
  const rounds = new KnownRounds(match.ruleset, start, seededRandom(7));
  return roundsOf(start, fights, (position) => rounds.play(position));
}

function playedOut(match, fights: number): string[] {
  const seeded = diceFrom(seededRandom(7));
  return roundsOf(startOf(match), fights, (position) => playRound(match.ruleset, position, seeded));
}

describe.each(BUILT_IN_RULESETS.filter(({ family }) => family !== "diceless"))("under $id", (entry) => {
  test.each([
    ["a duel", 1, {}],
    ["three on one", 3, {}],
    ["a monster's fight", 1, { grab: "restrained", grabDamage: "1d6", swallow: "swallow", hasGrab: true }],
  ])("the remembered rounds of %s go as if each were played out", async (_name, count, more) => {
    const ruleset = await engine.completeRuleset(await entry.load());
    const entrant = { name: "any", hp: 30, traits: { hitDice: 4, thac0: 16, attackBonus: 4, ac: 13 } };
    const lineup = parseLineup({ title: "", attackers: [{ ...entrant, count }], defenders: [entrant] });
    const match = matchOf(
      ruleset,
      engine.filledOptions(ruleset),
      sparrersOf(ruleset, lineup.attackers, "attacker").map(({ id, stats }) => ({
        id,
        stats: { ...stats, ...more },
      })),
      sparrersOf(ruleset, lineup.defenders, "defender"),
    );
    const expected = playedOut(match, 150);
    expect(new Set(expected).size).toBeGreaterThan(1);
    expect(remembered(match, 150)).toEqual(expected);
  });
});

/** The attacker takes hold on a d4, and `outcomesOf` says what else comes of that. */
function toyMatch(outcomesOf) {
  const grab = move(function* ({ by: [who], on: [foe] }) {
    const result = yield* check(dice(who, [4]), 2);
    yield* verdict(result.passed);
    const more = outcomesOf(foe, result);
    return result.passed ? [setHold({ holder: who.id, held: foe.id }, "held"), ...more] : [];
  });
  const escape = move(({ holds }) => holds.map((hold) => endHold(hold)), { aim: "hold" });
  const ruleset = {
    id: "toy",
    stats: {},
    options: {},
    stages: { held: stage },
    opening: "grab",
    moves: { grab, escape },
  };
  return matchOf(ruleset, {}, [{ id: "a", stats: { hp: 9 } }], [{ id: "z", stats: { hp: 9 } }]);
}

test("a round that has been seen is not played again", () => {
  let plays = 0;
  const match = toyMatch(() => {
    plays++;
    return [];
  });
  expect(remembered(match, 100)).toHaveLength(600);
  expect(plays).toBe(2);
});

test.each([
  ["a total", (foe, { roll }) => [damage(foe, roll.total)]],
  ["a face", (foe, { roll }) => [damage(foe, roll.faces[0])]],
  ["a condition", (foe) => [setCondition(foe, "prone", !foe.conditions.includes("prone"))]],
  ["a wound from before", (foe) => [damage(foe, Math.ceil(foe.stats.hp / 2))]],
])("a round that turns on %s is not taken for another", (_name, outcomesOf) => {
  const match = toyMatch(outcomesOf);
  expect(remembered(match, 50)).toEqual(playedOut(match, 50));
});
