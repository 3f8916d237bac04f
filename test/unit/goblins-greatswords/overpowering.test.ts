import { describe, expect, test } from "vitest";
import { fight, grip, lock, step } from "./fight.ts";

const overpower = (a, b, choices, expected = {}) =>
  step("overpower", "a", "b", { dice: { a, b }, choices, expect: expected });

describe("the overpowering roll", () => {
  test.each([
    ["Combat Rating and Might", { combatRating: 2, might: 1, hitDice: 9 }, 3],
    ["Hit Dice, rounded down, with no Might", { combatRating: 1, might: null, hitDice: 2.5 }, 3],
    ["−1 with a hand busy", { might: 3, freeHands: 1 }, 2],
    ["no penalty for a creature that grasps", { might: 3, freeHands: 0, grasps: true }, 3],
  ])("adds %s", (_, stats, bonus) =>
    fight({ a: stats, b: {} }, [
      grip(),
      overpower([1, 4], [1, 4], { a: ["damage"] }, { damage: { b: bonus } }),
    ]),
  );

  test("the combat rolls lose the ±2 of holding, and both use Agility", () =>
    fight({ a: { ac: 15 }, b: { ac: 15, agility: 1, attackModifier: -5 } }, [
      grip(),
      overpower([16, 3], [15, 3], {}, { damage: { a: 1, b: 1 } }),
    ]));

  test("both are Grappled, only the latest loser is Restrained, and a tie frees both of it", () =>
    fight({ a: {}, b: {} }, [
      grip(),
      overpower(
        [1, 4],
        [1, 3],
        { a: ["reduce"] },
        { statuses: { a: ["grappled", "!restrained"], b: ["grappled", "restrained"] } },
      ),
      overpower([1, 3], [1, 4], { b: ["reduce"] }, { statuses: { a: ["restrained"], b: ["!restrained"] } }),
      overpower(
        [1, 3],
        [1, 3],
        {},
        { statuses: { a: ["!restrained"], b: ["!restrained"] }, moved: { a: 0, b: 0 } },
      ),
      step("hold", "a", "b", { expect: { refused: "past-holding" } }),
    ]));

  test("losing the combat roll alone ends nothing", () =>
    fight({ a: {}, b: {} }, [
      lock(),
      step("escape", "b", "a", {
        dice: { a: [1, 5], b: [20, 4] },
        choices: { a: ["reduce"] },
        expect: { holds: ["a>b:overpowering"] },
      }),
    ]));
});

describe("the winner's choice", () => {
  const creatures = { a: { ac: 12, weapon: "small" }, b: { ac: 12, weapon: "small" } };

  test("damage adds the margin to the combat roll's", () =>
    fight(creatures, [lock(), overpower([13, 6], [1, 1], { a: ["damage"] }, { damage: { b: 6 } })]));

  test("reduce takes the margin off, to no less than nothing", () =>
    fight(creatures, [
      lock(),
      overpower([1, 4], [16, 3], { a: ["reduce"] }, { damage: { a: 3 } }),
      overpower([1, 6], [14, 1], { a: ["reduce", "leave"] }, { damage: { a: 0 } }),
    ]));

  test("drag moves both, 5 ft a point", () =>
    fight(creatures, [lock(), overpower([1, 2], [1, 5], { b: ["drag"] }, { moved: { a: 15, b: 15 } })]));

  test("breaking free needs the higher combat roll too", async () => {
    await fight(creatures, [lock(), overpower([5, 1], [6, 2], { b: ["break-free"] }, { holds: [] })]);
    await expect(
      fight(creatures, [lock(), overpower([5, 1], [5, 2], { b: ["break-free"] })]),
    ).rejects.toThrow(/not on offer/);
  });

  test("the odds of escaping are those of winning both rolls", () =>
    fight(creatures, [
      lock(),
      step("escape", "b", "a", { odds: true, expect: { chance: (190 / 400) * (15 / 36) } }),
      step("overpower", "b", "a", { odds: true, expect: { chance: 15 / 36 } }),
    ]));
});

describe("subduing", () => {
  const subdue = [lock(), overpower([1, 6], [1, 3], { a: ["damage"] })];

  test("at 0 hit points a creature is Pinned and Helpless with no moves, and slaying is a separate move", () =>
    fight({ a: {}, b: { hp: 3 } }, [
      lock(),
      step("slay", "a", "b", { expect: { refused: "not-subdued" } }),
      overpower(
        [1, 6],
        [1, 3],
        { a: ["damage"] },
        { holds: ["a>b:overpowering"], statuses: { b: ["pinned", "helpless", "!dead"] } },
      ),
      step("escape", "b", "a", { expect: { refused: "subdued" } }),
      step("overpower", "a", "b", { expect: { refused: "foe-subdued" } }),
      step("slay", "a", "b", { expect: { holds: [], statuses: { b: ["dead", "!pinned"] } } }),
    ]));

  test.each([4, null])("a creature with %s hit points is not subdued by 3 damage", async (hp) => {
    const results = await fight({ a: {}, b: { hp } }, subdue);
    expect(results[1]).toMatchObject({ damage: { b: 3 }, statuses: { b: ["grappled", "restrained"] } });
  });

  test("fending off counts before the damage lands", () =>
    fight({ a: { ac: 10, hp: 2 }, b: {} }, [
      lock(),
      overpower([1, 4], [20, 3], { a: ["reduce"] }, { damage: { a: 1 }, statuses: { a: ["!helpless"] } }),
    ]));

  test.each(["escape", "release", "slay"])("whoever subdues its own holder can %s with no roll", (move) =>
    fight({ a: { hp: 1 }, b: {} }, [
      lock(),
      overpower([1, 1], [1, 2], { b: ["damage"] }, { statuses: { a: ["pinned", "helpless"] } }),
      step(move, "b", "a", { expect: { holds: [] } }),
    ]),
  );
});

describe("disarming", () => {
  const creatures = { a: { ac: 12 }, b: { weapon: "small", freeHands: 1 } };
  const win = (...choices) => overpower([1, 6], [1, 1], { a: choices });

  test("two wins in a row, both spent fending off, may disarm, which frees the hand", () =>
    fight(creatures, [
      lock(1),
      { ...win("reduce"), expect: { values: { b: { disarmed: 0 } } } },
      { ...win("reduce", "leave"), expect: { values: { b: { disarmed: 0 } } } },
      { ...win("reduce", "disarm"), expect: { values: { b: { disarmed: 1 } } } },
      step("recover", "b", "", { expect: { refused: "hands-busy" } }),
      overpower([1, 3], [13, 3], {}, { damage: { a: 1 }, statuses: { b: ["!restrained"] } }),
    ]));

  test.each([
    ["another choice", win("damage")],
    ["a stalemate", overpower([1, 3], [1, 4], {})],
    ["a loss", overpower([1, 1], [1, 6], { b: ["reduce"] })],
  ])("%s in between breaks the run", (_, between) =>
    expect(fight(creatures, [lock(1), win("reduce"), between, win("reduce", "disarm")])).rejects.toThrow(
      /step 4: unused choices/,
    ),
  );

  test.each([
    ["a natural weapon", { a: {}, b: { weapon: "natural", freeHands: 1 } }, {}],
    ["the option being off", creatures, { disarm: false }],
  ])("it is not offered, given %s", (_, given, options) =>
    expect(fight(given, [lock(1), win("reduce"), win("reduce", "disarm")], options)).rejects.toThrow(
      /step 3: unused choices/,
    ),
  );
});
