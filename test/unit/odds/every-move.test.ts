import { expect, test } from "vitest";
import * as engine from "../../../src/engine/index.ts";
import { seededRandom } from "../../../src/engine/odds/random.ts";
import { diceFrom, playUnattended } from "../../../src/engine/sparring/dice.ts";
import { BUILT_IN_RULESETS } from "../../../src/rulesets/index.ts";
import { bruteForce } from "./brute-force.ts";

const NAMES = ["a", "b", "c"];
const CHECKS_A_MOVE = 3;

/** Small numbers keep pools of dice small. */
function smallValues(fields = {}, random) {
  const pick = (all) => all[Math.floor(random() * all.length)];
  const valueOf = (name, field) => {
    if (field.type === "switch") return random() < 0.3 ? !field.default : field.default;
    if (field.type === "choice") return random() < 0.5 ? pick(field.of) : field.default;
    if (field.type !== "number" || name === "hp") return field.default;
    return Math.min(field.max, Math.max(field.min, pick([0, 1, 1, 2, 3])));
  };
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, valueOf(name, field)]));
}

/** Every attempt that a GM could make in the course of many seeded fights, in which every roll is lucky or not alike. */
function* positionsUnder(ruleset) {
  const random = seededRandom(1);
  const options = engine.filledOptions(ruleset);
  for (let fight = 0; fight < 150; fight++) {
    const creatures = NAMES.map((id) => ({ id, stats: smallValues(ruleset.stats, random), conditions: [] }));
    let snapshot = { options, creatures, holds: [] };
    for (let turn = 0; turn < 12; turn++) {
      const [creature, target] = NAMES.map((id) => ({ id, order: random() })).sort(
        (x, y) => x.order - y.order,
      );
      const attempts = engine
        .offersTo(ruleset, snapshot, { creature: creature.id, allies: [], targets: [target.id] })
        .map(({ move, attempt }) => ({ ...attempt, with: smallValues(move.switches, random) }))
        .filter((attempt) => !engine.refusalOf(ruleset, snapshot, attempt)?.impossible);
      for (const attempt of attempts) yield { snapshot, attempt };
      const attempt = attempts[Math.floor(random() * attempts.length)];
      if (!attempt) continue;
      // Every other exchange is rolled high, or small pools would hardly ever take hold.
      const dice = turn % 2 ? random : () => random() ** 0.2;
      const { outcomes } = playUnattended(engine.startMove(ruleset, snapshot, attempt), diceFrom(dice));
      snapshot = engine.snapshotAfter(snapshot, outcomes, { ruleset: ruleset.id, exchange: `turn${turn}` });
    }
  }
}

test.each(BUILT_IN_RULESETS.filter(({ family }) => family !== "diceless"))(
  "under $id, the odds of every move that turns on dice match playing every face",
  async (entry) => {
    const ruleset = await entry.load();
    const checks = new Map<string, number>();
    const chancy = new Set<string>();
    for (const { snapshot, attempt } of positionsUnder(ruleset)) {
      const done = checks.get(attempt.move) ?? 0;
      if (done >= CHECKS_A_MOVE) continue;
      const odds = engine.oddsOf(ruleset, snapshot, attempt);
      if (!odds || odds.chance === 0 || odds.chance === 1) continue;
      chancy.add(attempt.move);
      // One check of each move may be large, and one has a modifier and a bonus die.
      const adjustment = done === 1 ? { modifier: -1, bonusDice: "1d2" } : {};
      const maxThrows = done === 0 ? 10_000 : 1000;
      const expected = bruteForce(ruleset, snapshot, attempt, { adjustment, maxThrows });
      if (Number.isNaN(expected)) continue;
      expect(
        engine.oddsOf(ruleset, snapshot, attempt, { adjustment }),
        JSON.stringify(attempt),
      ).toMatchObject({
        chance: expect.closeTo(expected, 10),
        approximate: false,
      });
      checks.set(attempt.move, done + 1);
    }
    expect([...chancy]).toContain(ruleset.opening);
    expect([...checks.keys()].sort()).toEqual([...chancy].sort());
  },
);
