import { describe, expect, test } from "vitest";
import * as engine from "../../src/engine/index.ts";
import { afterEarlierDamage, isBeyondReturn } from "../../src/foundry/referee/changes/earlier-damage.ts";
import { BUILT_IN_RULESETS } from "../../src/rulesets/index.ts";

const { check, choose, contest, damage, roll, rollsMade, verdict, withRollReplaced } = engine;

function seeded(seed: number) {
  return (sides: number) => 1 + ((seed = (seed * 48271) % 2147483647) % sides);
}

function answerFor(prompt, die) {
  if (prompt.type === "roll") return { type: "roll", faces: engine.diceToThrow(prompt).map(die) };
  if (prompt.type === "choice")
    return { type: "choice", id: prompt.options[die(prompt.options.length) - 1].id };
  return prompt.type === "bid" ? { type: "bid", amount: 0 } : engine.unhindered(prompt);
}

/** Finished exchanges from a long fight between two ordinary creatures. */
function* exchangesOf(ruleset, die) {
  const stats = engine.readFields(ruleset.stats, {}).values;
  const creatures = ["a", "b"].map((id) => ({ id, stats, conditions: [] }));
  const start = { options: engine.filledOptions(ruleset), holds: [], creatures };
  let snapshot = start;
  for (let turn = 0; turn < 48; turn++) {
    if (turn % 6 === 0) snapshot = start;
    const [creature, target] = die(2) === 1 ? "ab" : "ba";
    const offers = engine.offersTo(ruleset, snapshot, { creature, allies: [], targets: [target] });
    const allowed = offers.filter(({ refusal }) => !refusal);
    if (allowed.length === 0) continue;
    const recording = { snapshot, attempt: allowed[die(allowed.length) - 1].attempt, answers: [] };
    const { outcomes } = engine.play(engine.exchangeOf(ruleset, recording), ({ number, prompt }) => {
      recording.answers.push({ number, answer: answerFor(prompt, die) });
      return recording.answers.at(-1).answer;
    });
    yield recording;
    snapshot = engine.snapshotAfter(snapshot, outcomes, { ruleset: ruleset.id, exchange: `turn${turn}` });
  }
}

describe.each(BUILT_IN_RULESETS)("$id", async (entry) => {
  const ruleset = await entry.load();
  if (entry.id === "covenant") {
    test("has no roll to change", () => {
      expect([...exchangesOf(ruleset, seeded(1))].flatMap((each) => rollsMade(ruleset, each))).toEqual([]);
    });
    return;
  }

  test("any roll can be made again, added to or made to win, and what is stored replays the same", () => {
    const die = seeded(1);
    let [won, turned] = [0, 0];
    for (const recording of exchangesOf(ruleset, die)) {
      const before = engine.replay(ruleset, recording);
      for (const made of rollsMade(ruleset, recording)) {
        const changedTo = (thrown) => {
          const { answers, report, outcomes } = withRollReplaced(ruleset, recording, [], made.number, thrown);
          const stored = JSON.parse(JSON.stringify({ ...recording, answers }));
          expect(engine.replay(ruleset, stored)).toEqual({ report, outcomes });
          const now = rollsMade(ruleset, stored).find(({ number }) => number === made.number);
          return { played: { report, outcomes }, now };
        };
        expect(changedTo(made.thrown).played.outcomes).toEqual(before.outcomes);
        const fresh = changedTo({ faces: engine.diceToThrow(made.roll).map(die) });
        if (fresh.played.report.success !== before.report.success) turned++;
        const added = changedTo(engine.withDie(made, { sides: 10, sign: 1, face: 8 }));
        expect(added.now.total).toBe(made.total + (made.roll.pool ? 1 : 8));
        if (made.toWin === null) continue;
        expect(changedTo({ faces: [], total: made.toWin }).now.toWin).toBeNull();
        won++;
      }
    }
    expect(Math.min(won, turned)).toBeGreaterThan(0);
  });
});

describe("later answers", () => {
  const dice = (by, key, sides) => ({ by, label: { key }, dice: [sides], modifiers: [] });
  const option = (id) => ({ id, label: { key: id }, hint: { key: id } });
  const rulesetOf = (run) => ({ id: "toy", stats: {}, options: {}, stages: {}, moves: { go: { run } } });
  const snapshot = {
    options: {},
    holds: [],
    creatures: ["a", "b"].map((id) => ({ id, stats: {}, conditions: [] })),
  };
  const recordingOf = (...answers) => ({
    snapshot,
    attempt: { move: "go", by: ["a"], on: ["b"], with: {} },
    answers: answers.map((given, number) => ({
      number,
      answer: typeof given === "number" ? { type: "roll", faces: [given] } : { type: "choice", id: given },
    })),
  });
  const strike = rulesetOf(function* ({ by, on }) {
    const { passed } = yield* check(dice("a", "attack", 20), 10);
    yield* verdict(passed);
    if (passed) yield* choose(by[0], { key: "where" }, [option("high"), option("low")]);
    return [damage(on[0], (yield* roll(dice("a", "damage", 6))).total * (passed ? 2 : 1))];
  });

  test("are kept where they still apply", () => {
    const { outcomes } = withRollReplaced(strike, recordingOf(12, "low", 5), [], 0, { faces: [19] });
    expect(outcomes).toMatchObject([{ amount: 10 }]);
  });

  test("keep their dice past a question that the new course asks first", () => {
    const course = withRollReplaced(strike, recordingOf(2, 5), [], 0, { faces: [19] });
    expect(course.report.waitingFor).toMatchObject([{ number: 1, prompt: { type: "choice" } }]);
    const { outcomes, spareRolls } = engine.playOn(strike, recordingOf(19, "high"), course.spareRolls);
    expect([outcomes, spareRolls]).toMatchObject([[{ amount: 10 }], []]);
  });

  test("half a contest cannot be changed, and a low-wins contest is won from below", () => {
    const race = rulesetOf(function* () {
      yield* contest(dice("a", "run", 6), dice("b", "run", 6), { lowWins: true });
      return [];
    });
    expect(rollsMade(race, recordingOf(5))).toEqual([]);
    expect(rollsMade(race, recordingOf(5, 3)).map(({ toWin }) => toWin)).toEqual([2, null]);
  });
});

test("a reroll keeps what the roller had added", () => {
  const old = { faces: [2], modifier: 2, bonus: [{ sides: 6, sign: 1, face: 4 }] };
  expect(engine.rerolled(old, { faces: [9] })).toEqual({ ...old, faces: [9] });
  expect(engine.rerolled(old, { faces: [], total: 11 })).toEqual({ faces: [], total: 17 });
  const system = { formula: "1d20 + 2", natural: 9 };
  expect(engine.rerolled(old, { faces: [9], modifier: 1, system }).modifier).toBe(3);
  expect(engine.rerolled({ ...old, system }, { faces: [], total: 11, system }).total).toBe(11);
});

test.each(["doubtful", "skipped", "reported"])("%s damage is never dealt again unasked", (state) => {
  const entry = (amount, now, creature = "a") => ({ creature, amount, state: now, working: [], shifts: [] });
  const earlier = entry(4, state);
  expect(isBeyondReturn(earlier)).toBe(true);
  expect(afterEarlierDamage([entry(4, "begun")], [earlier])).toEqual({ damage: [earlier], left: [] });
  expect(afterEarlierDamage([entry(6, "begun"), entry(4, "begun", "b")], [earlier])).toEqual({
    damage: [entry(6, "waiting"), entry(4, "begun", "b")],
    left: [earlier],
  });
});
