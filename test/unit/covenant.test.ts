import { describe, expect, test } from "vitest";
import { expectScenario, step } from "./expectations.ts";

const fight = (creatures, steps, options = {}) =>
  expectScenario({ ruleset: "covenant", options, creatures, steps });
const PAIR = { a: {}, b: {} };
const landed = { with: { landed: true } };
const left = (amounts) =>
  Object.fromEntries(Object.entries(amounts).map(([name, discipline]) => [name, { discipline }]));
const bids = (amounts) => ({
  bids: Object.fromEntries(Object.entries(amounts).map(([name, each]) => [name, [each].flat()])),
});
const restrain = (by = "a") =>
  step("restrain", by, "b", {
    ...landed,
    ...bids({ ...Object.fromEntries(by.split(" ").map((name) => [name, 1])), b: 0 }),
  });
const pin = step("pin", "a", "b", bids({ a: 1, b: 0 }));

describe("bids", () => {
  test.each([
    [{}, 7, 7],
    [{ advantages: 3, disadvantages: 2 }, 7, 4],
    [{ advantages: 2, disadvantages: 2 }, 7, 7],
    [{ disadvantages: 9 }, 7, 14],
    [{ disadvantages: 1 }, { amount: 7, advantages: 2 }, 4],
  ])("with %j a bid of %j costs %i, win or lose", (a, bid, cost) =>
    fight({ a, b: {} }, [
      step("restrain", "a", "b", {
        ...landed,
        ...bids({ a: bid, b: 9 }),
        expect: { holds: [], values: left({ a: 100 - cost, b: 91 }) },
      }),
    ]),
  );

  test.each([
    [-1, /whole number/],
    [1.5, /whole number/],
    [6, /would cost 12, and there is only 11/],
  ])("a bid of %s cannot be made", (bid, problem) =>
    expect(
      fight({ a: { discipline: 11, disadvantages: 1 }, b: {} }, [
        step("restrain", "a", "b", { ...landed, ...bids({ a: bid, b: 0 }) }),
      ]),
    ).rejects.toThrow(problem),
  );

  test("at 0 Discipline a character is Helpless and holds nobody, until the scene's end gives back what was spent", () =>
    fight({ a: { discipline: 11 }, b: {} }, [
      restrain(),
      step("pin", "a", "b", {
        ...bids({ a: 5, b: 1 }),
        expect: { holds: [], statuses: { a: ["helpless"] } },
      }),
      step("restrain", "a", "b", { expect: { refused: "out" } }),
      step("end-scene", "a b", "", {
        expect: { values: left({ a: 11, b: 100 }), statuses: { a: ["!helpless"] } },
      }),
    ]));

  test("the smaller side has disadvantages, by its largest opponent", () =>
    fight({ a: { size: 4 }, c: { size: 7 }, b: { advantages: 1 } }, [
      step("restrain", "a c", "b", {
        ...landed,
        ...bids({ a: 3, c: 4, b: 3 }),
        expect: { holds: ["c>b:restrained"], values: left({ a: 94, c: 96, b: 94 }) },
      }),
    ]));
});

describe("the close attack", () => {
  test("it must beat the defence, takes no size modifier, and may spare", () =>
    fight({ a: { size: 3 }, b: {} }, [
      step("restrain", "a", "b", {
        ...bids({ a: 4, b: 4 }),
        expect: { holds: [], values: left({ a: 96, b: 96 }) },
      }),
      step("restrain", "a", "b", {
        ...bids({ a: [2, 2], b: [1, 1] }),
        choices: { a: ["spare"] },
        expect: { holds: ["a>b:restrained"], damage: { b: 0 } },
      }),
    ]));

  test.each([
    [{}, 20],
    [{ advantages: 1 }, 10],
    [{ disadvantages: 1 }, 40],
  ])("damage to %j is resisted for %i", (b, paid) =>
    fight({ a: {}, b }, [
      step("push", "a", "b", {
        ...bids({ a: [1, 0], b: [0, 0] }),
        choices: { a: ["damage"] },
        expect: { damage: { b: paid }, values: left({ b: 100 - paid }) },
      }),
    ]),
  );

  test("damage is paid only as far as Discipline lasts, and then no more bids are asked", () =>
    fight({ a: {}, b: { discipline: 8 } }, [
      step("restrain", "a", "b", {
        ...bids({ a: [4, 1], b: 3 }),
        choices: { a: ["damage"] },
        expect: { damage: { b: 5 }, statuses: { b: ["helpless", "restrained"] } },
      }),
    ]));
});

test.each([
  [3, 2, {}, { a: 0, b: 10 }],
  [2, 3, { areaFeet: 30 }, { a: 30, b: 0 }],
  [2, 2, {}, { a: 0, b: 0 }],
])("a push of %i against %i moves the loser", (a, b, options, moved) =>
  fight(PAIR, [step("push", "a", "b", { ...landed, ...bids({ a, b }), expect: { moved } })], options),
);

describe("in a hold", () => {
  test("each has the other's size as disadvantages, which double bids, and holders' sizes add up", () =>
    fight({ a: { size: 6 }, c: { size: 7 }, b: { advantages: 12 } }, [
      {
        ...restrain("a c"),
        expect: {
          values: { a: { disadvantages: 5 }, b: { disadvantages: 13 } },
          statuses: { b: ["grappled", "restrained"] },
        },
      },
      step("strike", "a", "b", { expect: { damage: { b: 10 } } }),
      step("strike", "b", "a c", { expect: { refused: "one-foe" } }),
      step("strike", "b", "c", { expect: { damage: { c: 20, a: 0 } } }),
      step("release", "a", "b", {
        expect: { holds: ["c>b:restrained"], values: { b: { disadvantages: 7 } } },
      }),
    ]));

  test("a tie frees from a restraint", () =>
    fight(PAIR, [
      restrain(),
      step("escape", "b", "a", { ...bids({ a: 3, b: 2 }), expect: { holds: ["a>b:restrained"] } }),
      step("escape", "b", "a", { ...bids({ a: 3, b: 3 }), expect: { holds: [] } }),
    ]));

  test("a pin must exceed the escape bid, and so must the escape from it, which leaves the restraint", () =>
    fight(PAIR, [
      restrain(),
      step("pin", "a", "b", { ...bids({ a: 2, b: 2 }), expect: { holds: ["a>b:restrained"] } }),
      { ...pin, expect: { holds: ["a>b:pinned"], statuses: { b: ["pinned"] } } },
      step("escape", "b", "a", { ...bids({ a: 2, b: 2 }), expect: { holds: ["a>b:pinned"] } }),
      step("escape", "b", "a", { ...bids({ a: 2, b: 3 }), expect: { holds: ["a>b:restrained"] } }),
    ]));

  test("a power move needs a pin, is resisted with the holder's size in disadvantages, and ends the pin", () =>
    fight({ a: {}, b: { advantages: 4 } }, [
      restrain(),
      step("power-move", "a", "b", { expect: { refused: "not-pinned" } }),
      step("strike", "a", "b", { expect: { damage: { b: 10 } } }),
      pin,
      step("power-move", "a", "b", {
        ...bids({ a: 2, b: 2 }),
        expect: { holds: ["a>b:pinned"], damage: { b: 0 } },
      }),
      step("power-move", "a", "b", {
        ...bids({ a: 3, b: 2 }),
        expect: { holds: ["a>b:restrained"], damage: { b: 40 } },
      }),
    ]));
});

test.each([
  ["restrained", {}, { statuses: { b: ["!prone"] } }],
  ["pinned", {}, { refused: "held-down" }],
  ["restrained", { discipline: 0 }, { refused: "out" }],
])("a Prone character that is %s, with %j, tries to stand up", (stage, b, expected) =>
  expectScenario({
    ruleset: "covenant",
    creatures: { a: {}, b },
    start: { holds: [{ holder: "a", held: "b", stage }], creatures: { b: { conditions: ["prone"] } } },
    steps: [step("stand", "b", "", { expect: expected })],
  }),
);
