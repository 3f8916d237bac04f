import { describe, expect, test } from "vitest";
import * as engine from "../../src/engine/index.ts";
import { expectScenario, step } from "./expectations.ts";
import { dice, label, move, option, stage } from "./odds/toy.ts";

const { askEach, bid, chanceOf, changeResource, check, choose, release, replay, setHold, verdict } = engine;

/** Uses every kind of question, so that the engine is tested apart from any real ruleset. */
const toy = {
  id: "toy",
  stats: { grit: { type: "number", default: 10, min: 0, max: 99 } },
  options: {},
  stages: { down: stage },
  opening: "auction",
  values: ({ stats }) => ({ grit: stats.grit }),
  react: (event, { by }) =>
    by.map((each) => changeResource(each, "grit", { turnStart: 1, turnEnd: 10, roundEnd: 20 }[event])),
  moves: {
    release,
    auction: move(function* ({ by: [a], on: [b] }) {
      const bids = yield* askEach([a, b], ({ id, stats }) =>
        bid({ by: id, label, currency: label, purse: stats.grit, edges: [], rates: { ahead: 1, behind: 1 } }),
      );
      yield* verdict(bids[0][1].amount > bids[1][1].amount);
      return [
        setHold({ holder: a.id, held: b.id }, "down"),
        ...bids.map(([each, { cost }]) => changeResource(each, "grit", -cost)),
      ];
    }),
    dodge: move(function* ({ by: [a], on: [b] }) {
      const target = { duck: 4, weave: 6 }[yield* choose(b, label, [option("duck"), option("weave")])];
      yield* choose(a, label, [option("only")]);
      yield* verdict((yield* check(dice(a, [6]), target)).passed);
      return [];
    }),
    peek: move(function* ({ by: [a] }) {
      yield* verdict((yield* check(dice(a, [6]), 4)).roll.total > 3);
      return [];
    }),
  },
};

const snapshot = {
  creatures: ["a", "b"].map((id) => ({ id, stats: { grit: 10 }, conditions: [] })),
  holds: [],
  options: {},
};
const attempt = (id: string) => ({ move: id, by: ["a"], on: ["b"], with: {} });
const play = (steps) =>
  expectScenario({ ruleset: "toy", creatures: { a: {}, b: {} }, steps }, [
    { id: "toy", load: async () => toy },
  ]);

describe("odds", () => {
  test("a defender is taken to choose what is best for it", () => {
    expect(chanceOf(toy, snapshot, attempt("dodge"))).toBeCloseTo(1 / 6, 12);
  });

  test("reading a tested roll's total before the verdict throws, in odds and in play", async () => {
    expect(() => chanceOf(toy, snapshot, attempt("peek"))).toThrow(/before giving its verdict/);
    await expect(play([step("peek", "a", "b", { dice: { a: [4] } })])).rejects.toThrow(
      /before giving its verdict/,
    );
  });
});

describe("replay", () => {
  test("independent questions are open together, and may be answered in any order", () => {
    const answer = (number, amount) => ({ number, answer: { type: "bid", amount } });
    const after = (...answers) =>
      replay(toy, JSON.parse(JSON.stringify({ snapshot, attempt: attempt("auction"), answers })));
    const awaited = ({ report }) => report.waitingFor.map(({ prompt }) => prompt.by);
    expect(awaited(after())).toEqual(["a", "b"]);
    expect(awaited(after(answer(1, 2)))).toEqual(["a"]);
    expect(after(answer(1, 2)).outcomes).toBeNull();
    expect(after(answer(1, 2), answer(0, 3)).report.success).toBe(true);
  });

  test("a question with one possible answer is not asked", () =>
    play([step("dodge", "a", "b", { choices: { b: ["duck"] }, dice: { a: [4] } })]));

  test("applying the same outcomes twice makes one hold", () => {
    const [outcomes, origin] = [
      [setHold({ holder: "a", held: "b" }, "down")],
      { ruleset: "toy", exchange: "x" },
    ];
    expect(engine.holdsAfter(engine.holdsAfter([], outcomes, origin), outcomes, origin)).toHaveLength(1);
  });
});

test("resources carry from step to step, and limit a bid", async () => {
  const auction = (a) => step("auction", "a", "b", { bids: { a: [a], b: [1] } });
  await play([
    { ...auction(7), expect: { values: { a: { grit: 3 }, b: { grit: 9 } }, statuses: { b: ["pinned"] } } },
  ]);
  await expect(play([auction(7), auction(4)])).rejects.toThrow(/step 2.*would cost 4, and there is only 3/);
});

test("a new turn ends the last one, and a new round ends both", () =>
  play([
    { next: "turn", of: "a", expect: { values: { a: { grit: 11 }, b: { grit: 10 } } } },
    { next: "turn", of: "b", expect: { values: { a: { grit: 21 }, b: { grit: 11 } } } },
    { next: "round", expect: { values: { a: { grit: 41 }, b: { grit: 41 } } } },
  ]));

test("nobody can be on both sides, and a side has a size limit", () => {
  const crowd = Array.from({ length: engine.MAX_SIDE + 1 }, (_, index) => `c${index}`);
  expect(engine.refusalOf(toy, snapshot, { ...attempt("dodge"), on: ["a"] }).code).toBe("own-target");
  expect(engine.refusalOf(toy, snapshot, { ...attempt("dodge"), by: crowd }).code).toBe("too-many");
});

test("a move that takes one partner at a time is offered against each by name", () => {
  const refusal = ({ on }) => (on.length > 1 ? engine.sharedRefusal("too-many") : null);
  const moves = { release, shove: move(() => [], { aim: "hold", singly: true, refusal }) };
  const creatures = ["a", "b", "c"].map((id) => ({ id, stats: {}, conditions: [] }));
  const holds = ["b", "c"].map((held) => ({ id: held, holder: "a", held, stage: "down", data: {} }));
  const selection = { creature: "a", allies: [], targets: [] };
  const offers = engine.offersTo({ ...toy, moves }, { ...snapshot, creatures, holds }, selection);
  expect(
    offers.map((offer) => `${offer.attempt.move} ${offer.attempt.on.join("")} ${offer.singlesOut}`),
  ).toEqual([
    ...["release bc false", "release b true", "release c true"],
    ...["shove b true", "shove c true"],
  ]);
});

test("a hold whose ruleset is not installed can only be released", async () => {
  const gone = await new engine.Registry().load("gone");
  const holds = [{ id: "h", holder: "a", held: "b", ruleset: "gone", stage: "x", data: {} }];
  const offers = engine.offersTo(gone, { ...snapshot, holds }, { creature: "a", allies: [], targets: [] });
  expect(offers.map((offer) => [offer.attempt.move, offer.refusal])).toEqual([["release", null]]);
  expect([...engine.statusesFromHolds(gone, { ...snapshot, holds }).get("b")]).toEqual(["grappled"]);
});

test.each([
  ["1d8", 8],
  ["d6", 6],
  [" 2D6 + 1 ", 13],
  ["3d10+1d10", 40],
  ["−1d4", -1],
  ["1", 1],
  ...["", "1d", "d0", "1d6 2", "101d6", "1d1001", "1d6*2", "@mod", "--1", "1d6+"].map((bad) => [bad, null]),
])("the formula %j comes to at most %s", (source, highest) => {
  const formula = engine.parseFormula(source);
  expect(formula && engine.highestOf(formula)).toBe(highest);
});
