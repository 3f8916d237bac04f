import { describe, test } from "vitest";
import { fight, grip, lock, step } from "./fight.ts";

const mob = step("grapple", "a c", "b", { dice: { a: [10], c: [10], b: [1] }, choices: { a: ["hold"] } });
const grabBoth = step("grapple", "a", "b c", {
  dice: { a: [10, 10], b: [1], c: [1] },
  choices: { a: ["hold"] },
});

describe("several attackers", () => {
  test("those who go unanswered grip on anything but a natural 1, and still wound", () =>
    fight({ a: {}, c: { combatRating: 11 }, d: { combatRating: -5 }, b: { ac: 10 } }, [
      step("grapple", "a c d", "b", { odds: true, expect: { chance: 1 - 0.525 * 0.05 * 0.05 } }),
      step("grapple", "a c d", "b", {
        dice: { a: [5], c: [1], d: [2], b: [5] },
        choices: { d: ["hold"] },
        expect: { holds: ["d>b:holding"], damage: { b: 2 } },
      }),
    ]));

  test("the member with the best bonus rolls for the side, at +1 for each other", () =>
    fight({ a: { might: 1 }, c: { might: 2 }, d: {}, b: {} }, [
      step("grapple", "a c d", "b", {
        dice: { a: [10], c: [10, 3], d: [10], b: [1, 3] },
        choices: { a: ["overpower"], c: ["damage"] },
        expect: { holds: ["a>b:overpowering", "c>b:overpowering", "d>b:overpowering"], damage: { b: 4 } },
      }),
    ]));

  test("a side that loses is all Restrained, and is dragged together", () =>
    fight({ a: {}, c: {}, b: {} }, [
      mob,
      step("overpower", "a c", "b", {
        dice: { a: [5, 1], c: [5], b: [5, 4] },
        choices: { b: ["drag"] },
        expect: { statuses: { a: ["restrained"], c: ["restrained"] }, moved: { a: 10, b: 10, c: 10 } },
      }),
    ]));

  test("the held creature throws off only those that it outrolled", () =>
    fight({ a: {}, c: {}, b: { sweep: 2 } }, [
      step("grapple", "a c", "b", { dice: { a: [10], c: [10], b: [1, 1] }, choices: { a: ["hold"] } }),
      step("escape", "b", "a c", {
        dice: { a: [4], c: [3], b: [10, 10] },
        choices: { b: ["throw-off"] },
        expect: { holds: ["a>b:holding"] },
      }),
    ]));

  test.each([
    ["a", "b", ["a>b:holding", "c>b:holding"]],
    ["b", "a", ["a>b:holding", "c>a:holding"]],
  ])("helping %s is grappling %s", (friend, foe, holds) =>
    fight({ a: {}, b: {}, c: {} }, [
      step("help", "c", friend, { expect: { refused: "nobody-to-help" } }),
      grip(),
      { next: "round" },
      step("help", "c", friend, {
        dice: { c: [9], [foe]: [10] },
        choices: { c: ["hold"] },
        expect: { holds },
      }),
    ]),
  );

  test("a helper who overpowers joins the side that is already at it", () =>
    fight({ a: {}, b: {}, c: {} }, [
      lock(),
      { next: "round" },
      step("help", "c", "a", {
        dice: { c: [10, 3], b: [1, 3] },
        choices: { c: ["overpower", "damage"] },
        expect: { damage: { b: 1 } },
      }),
    ]));
});

describe("several defenders", () => {
  test("a creature holds one for each free hand or grasping limb", () =>
    fight({ a: { freeHands: 1, grasps: true, limbs: 1 }, b: {}, c: {}, d: {} }, [
      step("grapple", "a", "b c d", { expect: { refused: "too-few-hands" } }),
      { ...grabBoth, expect: { holds: ["a>b:holding", "a>c:holding"] } },
      step("grapple", "a", "d", { expect: { refused: "no-free-hand" } }),
    ]));

  test("its bonus is divided among them, rounded down, and theirs is whole", () =>
    fight({ a: { combatRating: 4, might: 3 }, b: { might: 1 }, c: { might: 1 } }, [
      grabBoth,
      step("overpower", "a", "b c", {
        dice: { a: [1, 1, 3, 1], b: [1, 3], c: [1, 6] },
        choices: { a: ["damage"], c: ["damage"] },
        expect: { damage: { b: 2, a: 3 } },
      }),
      step("overpower", "a", "b", {
        dice: { a: [1, 3], b: [1, 3] },
        choices: { a: ["damage"] },
        expect: { damage: { b: 2 } },
      }),
    ]));

  test("several cannot take on several", () =>
    fight({ a: {}, b: {}, c: {}, d: {} }, [
      step("grapple", "a b", "c d", { expect: { refused: "several-on-several" } }),
    ]));
});

describe("sweeps", () => {
  const sweep = (holds) =>
    step("grapple", "a", "b c", {
      dice: { a: [12, 13], b: [10], c: [10] },
      choices: holds.length ? { a: ["hold"] } : {},
      expect: { holds },
    });

  test.each([
    [{}, ["a>c:holding"]],
    [{ sweepPenalty: 3 }, []],
    [{ sweeps: false }, ["a>b:holding", "a>c:holding"]],
  ])("with options %j, each foe beyond the first costs the penalty", (options, holds) =>
    fight({ a: {}, b: {}, c: {} }, [sweep(holds)], options),
  );

  test("holding one while fighting another is a sweep, made with Agility", () =>
    fight({ a: { agility: 1, attackModifier: 5 }, b: {}, c: { ac: 15 } }, [
      grip(),
      step("grapple", "c", "a", { dice: { c: [1], a: [17] }, expect: { damage: { c: 1 } } }),
    ]));
});

describe("with an optional rule off", () => {
  const creatures = { a: {}, b: {}, c: {} };

  test.each([
    ["severalAttackers", [], step("grapple", "a c", "b")],
    ["severalDefenders", [], step("grapple", "a", "b c")],
    ["severalDefenders", [grip()], step("grapple", "a", "c")],
    ["sides", [grip()], step("help", "c", "a")],
    ["mutual", [], step("grapple", "a", "b", { with: { mutual: true } })],
    ["tackle", [], step("grapple", "a", "b", { with: { tackle: true } })],
  ])("%s refuses its move", (option, before, tried) =>
    fight(creatures, [...before, { ...tried, expect: { refused: "rule-off" } }], { [option]: false }),
  );

  test("without sides, each holder makes its own overpowering roll", () =>
    fight(
      creatures,
      [
        mob,
        step("overpower", "a c", "b", {
          dice: { a: [5, 4], c: [5, 5], b: [5, 3, 3] },
          choices: { a: ["damage"], c: ["damage"] },
          expect: { damage: { b: 3 } },
        }),
      ],
      { sides: false },
    ));
});

test("a creature that was left Prone can stand up once nobody holds it", () =>
  fight({ a: {}, b: {} }, [
    grip(),
    { outcomes: [{ type: "condition", creature: "b", condition: "prone", on: true }] },
    step("stand", "b", "", { expect: { refused: "held-down" } }),
    step("release", "a", "b"),
    step("stand", "b", "", { expect: { statuses: { b: ["!prone"] } } }),
  ]));
