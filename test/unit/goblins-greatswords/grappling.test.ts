import { describe, expect, test } from "vitest";
import { fight, grip, lock, step } from "./fight.ts";

const grapple = (a, b, rest = {}) => step("grapple", "a", "b", { dice: { a: [a], b: [b] }, ...rest });
const holdOn = { choices: { a: ["hold"] } };

describe("the opening", () => {
  test("the grappler adds Agility, the defender its attack modifier, and a tie does not grip", () =>
    fight(
      { a: { combatRating: 2, agility: 3, might: 9 }, b: { combatRating: 1, agility: 9, attackModifier: 2 } },
      [
        grapple(8, 10, { expect: { holds: [] } }),
        grapple(9, 10, {
          ...holdOn,
          expect: { holds: ["a>b:holding"], statuses: { a: ["grappling", "!grappled"], b: ["grappled"] } },
        }),
      ],
    ));

  test("the attack modifier defaults to Might, or to nothing for a monster", () =>
    fight({ a: { ac: 10 }, b: { might: 1 }, c: { might: null, hitDice: 5 } }, [
      grapple(1, 10, { expect: { damage: { a: 1 } } }),
      step("grapple", "a", "c", { dice: { a: [1], c: [10] }, expect: { damage: { a: 0 } } }),
    ]));

  test("a roll deals its total less AC, up to the weapon's most, whoever wins", () =>
    fight({ a: { ac: 10, weapon: "medium", maxDamage: 5 }, b: { ac: 10, weapon: "small", maxDamage: 3 } }, [
      grapple(10, 11, { expect: { damage: { a: 1, b: 0 } } }),
      grapple(14, 20, { expect: { damage: { a: 3, b: 4 }, holds: [] } }),
    ]));

  test.each([
    ["none", 2],
    ["natural", 4],
    ["small", 4],
    ["medium", 6],
    ["large", 8],
  ])("a weapon of kind %s with no known damage deals at most %i", (weapon, most) =>
    fight({ a: { ac: 5 }, b: { weapon } }, [grapple(1, 20, { expect: { damage: { a: most } } })]),
  );

  test.each([
    ["none", "none", 0],
    ["none", "small", 2],
    ["none", "natural", 2],
    ["natural", "large", 0],
  ])("%s against %s loses %i AC", (mine, theirs, lost) =>
    fight({ a: { ac: 12, weapon: mine }, b: { weapon: theirs } }, [
      grapple(1, 12, { expect: { damage: { a: lost } } }),
    ]),
  );

  test("grappling needs a free hand or something that grasps", () =>
    fight({ a: { freeHands: 0 }, b: {}, jaws: { freeHands: 0, grasps: true } }, [
      step("grapple", "a", "b", { expect: { refused: "no-free-hand" } }),
      { ...grip("jaws", "b"), expect: { holds: ["jaws>b:holding"] } },
    ]));

  test("dropping a weapon frees a hand, and leaves the grappler unarmed until it is picked up", () =>
    fight({ a: { freeHands: 0, weapon: "medium", ac: 12 }, b: { weapon: "small", ac: 5 } }, [
      grapple(12, 12, {
        with: { dropWeapon: true },
        expect: { damage: { a: 2, b: 2 }, values: { a: { disarmed: 1 } } },
      }),
      step("recover", "a", "", { expect: { values: { a: { disarmed: 0 } } } }),
      step("grapple", "a", "b", { expect: { refused: "no-free-hand" } }),
    ]));

  test("choosing to overpower brings the overpowering roll at once", () =>
    fight({ a: {}, b: {} }, [
      step("grapple", "a", "b", {
        dice: { a: [10, 5], b: [1, 2] },
        choices: { a: ["overpower", "damage"] },
        expect: { holds: ["a>b:overpowering"], damage: { b: 3 } },
      }),
    ]));

  test("a pair has one hold", () =>
    fight({ a: {}, b: {} }, [grip(), step("grapple", "b", "a", { expect: { refused: "already-in-hold" } })]));

  test("a tackle adds 2", () =>
    fight({ a: {}, b: {} }, [
      grapple(8, 10, { with: { tackle: true }, expect: { holds: [] } }),
      grapple(9, 10, { with: { tackle: true }, ...holdOn, expect: { holds: ["a>b:holding"] } }),
    ]));

  test("in a mutual grapple both grip, both use Agility, and the combat rolls only wound", () =>
    fight({ a: { ac: 10 }, b: { agility: 1, attackModifier: -5 } }, [
      step("grapple", "a", "b", { with: { mutual: true }, odds: true, expect: { chance: 1 } }),
      step("grapple", "a", "b", {
        with: { mutual: true },
        dice: { a: [1, 4], b: [10, 2] },
        choices: { a: ["damage"] },
        expect: { holds: ["a>b:overpowering"], damage: { a: 1, b: 2 } },
      }),
    ]));
});

describe("holding", () => {
  test("the holder rolls at +2 and the held at −2, and a tie changes nothing", () =>
    fight({ a: {}, b: {} }, [
      grip(),
      step("hold", "a", "b", { dice: { a: [6], b: [10] }, expect: { holds: ["a>b:holding"] } }),
      step("escape", "b", "a", { dice: { a: [6], b: [10] }, expect: { holds: ["a>b:holding"] } }),
      step("hold", "a", "b", {
        dice: { a: [6], b: [11] },
        choices: { b: ["throw-off"] },
        expect: { holds: [] },
      }),
    ]));

  test("the held creature fights with its attack modifier, and the holder with Agility", () =>
    fight({ a: { agility: 1, attackModifier: 9 }, b: { agility: -9, attackModifier: 2 } }, [
      grip(),
      step("escape", "b", "a", { dice: { a: [7], b: [10] }, expect: { holds: ["a>b:holding"] } }),
      step("escape", "b", "a", {
        dice: { a: [6], b: [10] },
        choices: { b: ["throw-off"] },
        expect: { holds: [] },
      }),
    ]));

  test("a held creature that wins may overpower at once, and the hold keeps its direction", () =>
    fight({ a: {}, b: {} }, [
      grip(),
      step("overpower", "b", "a", { expect: { refused: "win-first" } }),
      step("escape", "b", "a", {
        dice: { a: [1, 1], b: [20, 3] },
        choices: { b: ["overpower", "damage"] },
        expect: {
          holds: ["a>b:overpowering"],
          damage: { a: 2 },
          statuses: { a: ["restrained"], b: ["!restrained"] },
        },
      }),
    ]));

  test("each side has its own moves", () =>
    fight({ a: {}, b: {} }, [
      step("escape", "b", "a", { expect: { refused: "no-hold" } }),
      grip(),
      step("hold", "b", "a", { expect: { refused: "not-holder" } }),
      step("escape", "a", "b", { expect: { refused: "not-held" } }),
      step("release", "b", "a", { expect: { refused: "not-holder" } }),
      step("release", "a", "b", { expect: { holds: [], statuses: { a: ["!grappling"], b: ["!grappled"] } } }),
    ]));

  test.each([
    ["holding", "a", grip()],
    ["holding", "b", grip()],
    ["overpowering", "b", lock()],
  ])("while %s, an outsider attacks %s at +2", (_, victim, opening) =>
    fight({ a: { ac: 11 }, b: { ac: 11 }, c: {} }, [
      opening,
      { next: "round" },
      step("grapple", "c", victim, {
        dice: { c: [10], [victim]: [20] },
        expect: { damage: { [victim]: 1 } },
      }),
    ]),
  );
});

describe("weapons at close quarters", () => {
  const armed = (weapon) => ({ a: { ac: 10, weapon: "natural" }, b: { weapon, maxDamage: 5 } });

  test.each([
    ["small", 5, 5],
    ["natural", 5, 5],
    ["medium", 5, 2],
    ["large", 2, 2],
  ])(
    "a %s weapon deals %i while holding and %i while overpowering, by the stage at the start",
    (weapon, holding, overpowering) =>
      fight(armed(weapon), [
        grip(),
        step("overpower", "a", "b", { dice: { a: [1, 3], b: [20, 3] }, expect: { damage: { a: holding } } }),
        step("overpower", "a", "b", {
          dice: { a: [1, 3], b: [20, 3] },
          expect: { damage: { a: overpowering } },
        }),
      ]),
  );
});

describe("damage by dice", () => {
  const creatures = {
    a: { ac: 12, weapon: "small", maxDamage: 4 },
    b: { ac: 12, weapon: "medium", damageDice: "2d4+1" },
  };
  const dice = { damageMode: "dice" };

  test("a roll that reaches AC rolls the weapon's dice", () =>
    fight(
      creatures,
      [step("grapple", "a", "b", { dice: { a: [11], b: [12, [2, 3]] }, expect: { damage: { a: 6, b: 0 } } })],
      dice,
    ));

  test("the holder keeps the higher of two rolls and the held the lower, written either way", () =>
    fight(
      creatures,
      [
        grip(),
        step("hold", "a", "b", {
          dice: { a: [15, [1, 4]], b: [15, [4, 4, 1, 2]] },
          expect: { damage: { a: 4, b: 4 } },
        }),
        step("hold", "a", "b", {
          dice: { a: [15, 3, 2], b: [15, [1, 1], [4, 4]] },
          expect: { damage: { a: 3, b: 3 } },
        }),
      ],
      dice,
    ));
});

test("a roller's own modifier, bonus die or total counts", async () => {
  const results = await fight({ a: { combatRating: 5 }, b: {} }, [
    grapple({ total: 10 }, 10),
    grapple({ faces: [3], modifier: 1, bonus: [{ sides: 4, sign: 1, face: 2 }] }, 10, holdOn),
  ]);
  expect(results.map(({ holds }) => holds)).toEqual([[], ["a>b:holding"]]);
});
