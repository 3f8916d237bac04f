import { describe, expect, test } from "vitest";
import * as engine from "../../../src/engine/index.ts";
import { goblinsGreatswords } from "../../../src/rulesets/goblins-greatswords/goblins-greatswords.ts";
import { expectScenario } from "../expectations.ts";
import { fight, grip, lock, step } from "./fight.ts";

const FOUR = { a: {}, b: {}, c: {}, d: {} };
const miss = (by: string) =>
  step("grapple", by, "b", { dice: { [by]: [1], b: [20] }, expect: { holds: [] } });
const odds = (move, by, on, chance: number) => step(move, by, on, { odds: true, expect: { chance } });
const EVEN = 190 / 400;
const mob = step("grapple", "a c", "b", { dice: { a: [10], c: [10], b: [1] }, choices: { a: ["hold"] } });

describe("a defender's answers", () => {
  test("are counted over the round, and the same attacker is answered again", () =>
    fight(FOUR, [
      miss("a"),
      odds("grapple", "c", "b", 0.95),
      odds("grapple", "a", "b", EVEN),
      odds("grapple", "c", "d", EVEN),
      { next: "round" },
      odds("grapple", "c", "b", EVEN),
    ]));

  test("each cost the sweep penalty for those that came before", () =>
    fight({ ...FOUR, b: { sweep: 2 } }, [
      miss("a"),
      odds("grapple", "c", "b", 229 / 400),
      miss("c"),
      odds("grapple", "d", "b", 0.95),
    ]));

  test("are spent on a holder too, so that a helper goes unanswered", () =>
    fight(FOUR, [
      grip(),
      { next: "round" },
      step("hold", "a", "b", { dice: { a: [10], b: [1] } }),
      odds("help", "c", "a", 0.95),
    ]));

  test.each([
    ["outside combat", { start: { inCombat: false } }],
    ["without the rule for several attackers", { options: { severalAttackers: false } }],
  ])("are not counted %s", (_, rest) =>
    expectScenario({
      ruleset: "goblins-greatswords",
      creatures: FOUR,
      steps: [miss("a"), odds("grapple", "c", "b", EVEN)],
      ...rest,
    }),
  );
});

describe("a grip of one's own", () => {
  const mutual = (b = [1, 3], expected = {}) =>
    step("grapple", "a", "b", { with: { mutual: true }, dice: { a: [1, 3], b }, expect: expected });

  test("keeps the holder from letting go, round after round", () =>
    fight(FOUR, [
      mutual(),
      step("overpower", "a", "b", { dice: { a: [1, 4], b: [1, 3] }, choices: { a: ["damage"] } }),
      step("release", "a", "b", { expect: { refused: "gripped" } }),
    ]));

  test("is not gained by being overpowered", () =>
    fight(FOUR, [lock(), step("release", "a", "b", { expect: { holds: [] } })]));

  test("is lost by the subdued", () =>
    fight({ a: {}, b: { hp: 1 } }, [
      mutual(),
      step("overpower", "a", "b", { dice: { a: [1, 4], b: [1, 3] }, choices: { a: ["damage"] } }),
      step("release", "a", "b", { expect: { holds: [] } }),
    ]));

  test("takes a hand", () =>
    fight({ ...FOUR, b: { freeHands: 1 } }, [
      mutual([1, 4]),
      step("grapple", "b", "c", { expect: { refused: "no-free-hand" } }),
    ]));

  test("is not offered to one whose only hand holds somebody else", () =>
    fight({ ...FOUR, b: { freeHands: 1 } }, [
      grip("b", "c"),
      grip(),
      step("escape", "b", "a", { dice: { a: [1], b: [20] }, expect: { holds: ["b>c:holding"] } }),
    ]));

  test("in a mutual grapple leaves no room for a sword from the first blow", () =>
    fight({ a: { ac: 10, weapon: "natural" }, b: { weapon: "medium" } }, [
      mutual([20, 3], { damage: { a: 2 } }),
    ]));
});

describe("a weapon with no room", () => {
  test.each([
    ["does not expose an unarmed foe", "none", 0],
    ["leaves its wielder unarmed", "small", 2],
  ])("%s", (_, weapon, lost) =>
    fight({ a: { ac: 12, weapon }, b: { ac: 12, weapon: "large" } }, [
      grip(),
      step("hold", "a", "b", { dice: { a: [10], b: [14] }, expect: { damage: { a: 0, b: lost } } }),
    ]),
  );

  test("is noted on its wielder's status", () => {
    const world = engine.worldOf({
      options: engine.filledOptions(goblinsGreatswords),
      holds: [{ id: "h", holder: "medium", held: "large", stage: "holding", data: {} }],
      creatures: ["medium", "large"].map((id) => ({ id, conditions: [], stats: { weapon: id } })),
    });
    const notes = (id) => goblinsGreatswords.standing(world.creature(id), world).map(({ text }) => text.with);
    expect([notes("medium"), notes("large")]).toEqual([[], [{ most: 2 }]]);
  });
});

test("a creature that holds back deals nothing, on its foe's move too, until its own next move", () => {
  const round = (move, by, on, dealt, rest = {}) =>
    step(move, by, on, { dice: { a: [20], b: [20] }, expect: { damage: { a: 2, b: dealt } }, ...rest });
  return fight({ a: { ac: 15 }, b: { ac: 15 } }, [
    grip(),
    round("hold", "a", "b", 0, { with: { holdBack: true } }),
    round("escape", "b", "a", 0),
    round("hold", "a", "b", 2),
    round("escape", "b", "a", 2),
  ]);
});

describe("a side", () => {
  const overpower = (rest) =>
    step("overpower", "a c", "b", { dice: { a: [5, 4], c: [5], b: [5, 3] }, ...rest });

  test("overpowers with one roll, at +1 for the second member", () =>
    fight(FOUR, [mob, odds("overpower", "a c", "b", 21 / 36)]));

  test.each([
    ["follow", 10, ["a>b:overpowering", "c>b:overpowering"]],
    ["let-go", 0, ["a>b:overpowering"]],
  ])("moves a member who chooses '%s' %i ft", (choice, feet, holds) =>
    fight(FOUR, [
      mob,
      overpower({
        choices: { a: ["drag"] },
        instead: { c: [choice] },
        expect: { holds, moved: { a: 10, b: 10, c: feet } },
      }),
    ]),
  );

  test("keeps each member's decision to hold back, until its leader changes the order", () => {
    const hold = (by, holdBack, dealt) =>
      step("hold", by, "b", {
        with: { holdBack },
        dice: {
          ...Object.fromEntries(by.split(" ").map((id) => [id, [20]])),
          ...(by === "c" ? {} : { b: [1] }),
        },
        expect: { damage: { b: dealt } },
      });
    return fight({ ...FOUR, b: { ac: 15 } }, [
      mob,
      hold("c", true, 0),
      hold("a c", false, 2),
      hold("a c", true, 0),
      hold("a c", false, 4),
    ]);
  });

  test("makes one overpowering roll, whichever member is named", () =>
    fight(FOUR, [
      mob,
      overpower({ choices: { a: ["damage"] } }),
      odds("overpower", "c", "b", 21 / 36),
      odds("overpower", "b", "a", 10 / 36),
    ]));

  test("does not count its fallen, and their limp grip is no escape from the rest", () =>
    expectScenario({
      ruleset: "goblins-greatswords",
      creatures: { ...FOUR, c: { hp: 0 } },
      start: { holds: ["c", "a"].map((holder) => ({ holder, held: "b", stage: "overpowering" })) },
      steps: [odds("overpower", "a", "b", 15 / 36), odds("escape", "b", "c a", EVEN * (15 / 36))],
    }));

  test("cannot overpower a fallen foe, which rolls nothing", () =>
    fight({ a: {}, b: { hp: 0 } }, [
      step("grapple", "a", "b", { dice: { a: [10] }, expect: { holds: ["a>b:holding"] } }),
    ]));
});

test("a drag takes along a second victim that was gripped in the same exchange", () =>
  fight(FOUR, [
    step("grapple", "a", "b c", {
      dice: { a: [10, 10, 4, 3], b: [1, 3], c: [1, 3] },
      choices: { a: ["overpower", "drag"] },
      expect: { moved: { a: 5, b: 5, c: 5 } },
    }),
  ]));
