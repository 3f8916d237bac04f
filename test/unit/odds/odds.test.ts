import { describe, expect, test } from "vitest";
import * as engine from "../../../src/engine/index.ts";
import { bruteForce } from "./brute-force.ts";
import { dice, label, move, option, pool } from "./toy.ts";

const { askEach, bid, check, choose, contest, roll, verdict } = engine;

const moves = {
  pools: move(function* ({ by: [a], on: [b] }) {
    yield* verdict(
      (yield* check(pool(a, 1), 1)).passed && (yield* contest(pool(a, 1), pool(b, 1))).standing === "win",
    );
    return [];
  }),
  low: move(function* ({ by: [a], on: [b] }) {
    const { total } = yield* roll(dice(a, [3], { keep: "lower" }));
    const mine = dice(a, [4], { keep: "higher", modifiers: [{ label, value: -total }] });
    yield* verdict((yield* contest(mine, dice(b, [6]), { lowWins: true })).standing === "win");
    return [];
  }),
  riposte: move(function* ({ by: [a], on: [b] }) {
    const { passed } = yield* check(dice(b, [4]), 3);
    const target = { duck: 4, weave: 6 }[yield* choose(b, label, [option("duck"), option("weave")])];
    yield* verdict((yield* check(dice(a, [6, 4]), target + (passed ? 3 : 0))).passed);
    return [];
  }),
  fumble: move(function* ({ by: [a] }) {
    yield* verdict((yield* check(dice(a, [6]), 2, { natural: true })).passed);
    return [];
  }),
  auction: move(function* ({ by: [a] }) {
    const terms = { by: a.id, label, currency: label, purse: 9, edges: [], rates: { ahead: 1, behind: 1 } };
    yield* verdict((yield* bid(terms)).amount > 3);
    return [];
  }),
  blow: move(function* ({ by: [a], on: [b] }) {
    return [engine.damage(b, (yield* roll(dice(a, [6]))).total)];
  }),
  majority: move(function* ({ by: [a] }) {
    const rolls = yield* askEach(Array(15).fill(a), () => check(dice(a, [10]), 5));
    yield* verdict(rolls.filter(([, { passed }]) => passed).length > 7);
    return [];
  }),
};
const toy = { id: "toy", stats: {}, options: {}, stages: {}, opening: "pools", moves };
const snapshot = {
  creatures: ["a", "b"].map((id) => ({ id, stats: {}, conditions: [] })),
  holds: [],
  options: {},
};
const attempt = (id: string) => ({ move: id, by: ["a"], on: ["b"], with: {} });
const oddsOf = (id: string, known = {}) => engine.oddsOf(toy, snapshot, attempt(id), known);
const exactly = (chance: number) => ({ chance: expect.closeTo(chance, 12), approximate: false });

describe.each(["pools", "low", "riposte", "fumble"])("the odds of %s match playing every face", (id) => {
  test.each([{}, { modifier: 1 }, { bonusDice: "1d10 - 1" }, { modifier: 2, bonusDice: "-1d10" }])(
    "with %j added to the actor's first roll",
    (adjustment) => {
      expect(oddsOf(id, { adjustment })).toEqual(
        exactly(bruteForce(toy, snapshot, attempt(id), { adjustment })),
      );
    },
  );

  test("after each answer of an exchange in progress", () => {
    const answers = [];
    for (;;) {
      expect(oddsOf(id, { answers })).toEqual(exactly(bruteForce(toy, snapshot, attempt(id), { answers })));
      // The last open prompt is answered first, as when the GM rolls before the player.
      const open = engine.replay(toy, { snapshot, attempt: attempt(id), answers }).report.waitingFor.at(-1);
      if (!open) break;
      const { number, prompt } = open;
      const faces = prompt.dice && engine.diceToThrow(prompt).map((sides) => sides - 1);
      answers.push({ number, answer: faces ? { type: "roll", faces } : { type: "choice", id: "duck" } });
    }
  });
});

test("a total rolled elsewhere settles the first roll, and is no fumble", () => {
  expect(oddsOf("pools", { adjustment: { total: 0 } }).chance).toBe(0);
  expect(oddsOf("fumble", { adjustment: { total: 1 } }).chance).toBe(1);
});

test("what is planned for one roll goes on that roll alone, whoever makes it", () => {
  const plan = (number, modifier) => ({ planned: [{ number, adjustment: { modifier } }] });
  // The defender's d4 meets 3 half the time, and then weaving needs a 9 on d6 + d4, where it otherwise needs a 6.
  const [nine, six] = [3 / 24, 14 / 24];
  expect(oddsOf("riposte")).toEqual(exactly((nine + six) / 2));
  expect(oddsOf("riposte", plan(0, 2))).toEqual(exactly(nine));
  expect(oddsOf("riposte", plan(0, -2))).toEqual(exactly(six));
  expect(oddsOf("riposte", { ...plan(2, 1), adjustment: { modifier: -9 } })).toEqual(
    oddsOf("riposte", { adjustment: { modifier: 1 } }),
  );
});

test("the largest bonus that can be typed is still exact", () => {
  expect(oddsOf("riposte", { adjustment: { bonusDice: "100d1000" } })).toEqual({
    chance: 1,
    approximate: false,
  });
});

test("a bid, and a move with no verdict, have no odds", () => {
  expect([oddsOf("auction"), oddsOf("blow")]).toEqual([null, null]);
  expect(engine.chanceOf(toy, snapshot, attempt("auction"))).toBeNull();
  expect(engine.chanceOf(toy, snapshot, attempt("blow"))).toBe(1);
});

test("too many branches are sampled, the same way each time, and marked", () => {
  const atLeastEightOfFifteenAtSixInTen = 0.786897;
  const odds = oddsOf("majority");
  expect(odds.approximate).toBe(true);
  expect(Math.abs(odds.chance - atLeastEightOfFifteenAtSixInTen)).toBeLessThan(0.04);
  expect(oddsOf("majority")).toEqual(odds);
});

test("a roll's chance to meet a number counts its modifiers and both of its throws", () => {
  const advantage = dice({ id: "a" }, [20], { keep: "higher", modifiers: [{ label, value: 3 }] });
  expect(engine.chanceToMeet(advantage, 14)).toBeCloseTo(0.75, 12);
});
