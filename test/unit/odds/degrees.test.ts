import { expect, test } from "vitest";
import * as engine from "../../../src/engine/index.ts";

const attempt = { move: "try", by: ["a"], on: [], with: {} };
const snapshot = { options: {}, holds: [], creatures: [{ id: "a", stats: {}, conditions: [] }] };

function checkOf(bonus: number, dc: number, more = {}, grading = {}) {
  const modifiers = [{ label: { key: "bonus" }, value: bonus }];
  const roll = { by: "a", label: { key: "roll" }, dice: [20], modifiers, ...more };
  function* run() {
    yield* engine.verdict((yield* engine.gradedCheck(roll, dc, grading)).degree);
    return [];
  }
  return {
    id: "toy",
    stats: {},
    options: {},
    stages: {},
    moves: { try: { aim: "self", refusal: () => null, run } },
  };
}
const recordingOf = (thrown) => ({
  snapshot,
  attempt,
  answers: [{ number: 0, answer: { type: "roll", faces: [], ...thrown } }],
});
const degreeOf = (ruleset, thrown) => engine.replay(ruleset, recordingOf(thrown)).report.dice[0].degree;

test.each([
  [9, 19, 10, "success"],
  [9, 19, 9, "failure"],
  [9, 18, 19, "criticalSuccess"],
  [9, 19, 19, "success"],
  [0, 19, 9, "criticalFailure"],
  [0, 19, 10, "failure"],
  [2, 33, 20, "failure"],
  [9, 19, 1, "criticalFailure"],
  [30, 19, 1, "success"],
  [0, 19, 1, "criticalFailure"],
  [30, 19, 20, "criticalSuccess"],
])("+%i against DC %i on a %i is a %s", (bonus, dc, face, degree) =>
  expect(degreeOf(checkOf(bonus, dc), { faces: [face] })).toBe(degree),
);

test("a total from elsewhere takes a step only from a die that it reports", () => {
  const system = { formula: "1d20", natural: 20 };
  expect(degreeOf(checkOf(0, 19), { total: 20 })).toBe("success");
  expect(degreeOf(checkOf(0, 19), { total: 20, system })).toBe("criticalSuccess");
});

test("a game system's own degree counts until the total changes", () => {
  const system = { formula: "1d20", natural: 9, graded: { total: 9, degree: "failure" } };
  expect(degreeOf(checkOf(0, 19), { total: 9, system })).toBe("failure");
  expect(degreeOf(checkOf(0, 19), { total: 19, system })).toBe("success");
});

test("the total that would pass allows for the die's step", () => {
  const toWin = (bonus, face) =>
    engine.rollsMade(checkOf(bonus, 40), recordingOf({ faces: [face] }))[0].toWin;
  expect([toWin(0, 20), toWin(0, 10), toWin(40, 1)]).toEqual([31, 40, 50]);
});

test("the odds of each degree match playing every face, with two dice, a bonus die and other margins", () => {
  for (const grading of [{}, { margin: 4, naturalSteps: false }]) {
    const ruleset = checkOf(3, 17, { keep: "lower", extra: [{ sides: 4, sign: -1 }] }, grading);
    const counted = Object.fromEntries(engine.DEGREES.map((degree) => [degree, 0]));
    for (let each = 0; each < 1600; each++) {
      const faces = [each % 20, Math.floor(each / 20) % 20, Math.floor(each / 400)].map((face) => face + 1);
      counted[degreeOf(ruleset, { faces, modifier: 2 })] += 1 / 1600;
    }
    const odds = engine.oddsOf(ruleset, snapshot, attempt, { adjustment: { modifier: 2 } });
    for (const degree of engine.DEGREES) expect(odds.degrees[degree]).toBeCloseTo(counted[degree], 10);
    expect(odds.chance).toBeCloseTo(counted.success + counted.criticalSuccess, 10);
  }
});
