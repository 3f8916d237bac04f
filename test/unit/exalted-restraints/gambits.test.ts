import { describe, test } from "vitest";
import { act, bout, holding, pool, provesDefense, refused, step, turn, values, withHolds } from "./bout.ts";

describe("pools", () => {
  test("a 7 is a success, a 6 is not, a 10 is two, and meeting the number is enough", () =>
    bout([
      act("grapple", "a", "b", [[10, 6, 6, 6, 6, 6, 6, 6]], values({ a: { initiative: 9 } })),
      act("grapple", "a", "b", [[10, 7, 1, 1, 1, 1, 1, 1], pool(9)], values({ a: { initiative: 6 } })),
    ]));

  test("wounds come off attacks, control rolls and Defense, but not off Initiative or damage", () =>
    bout(
      [
        step("grapple", "a", "b", { dice: { a: [pool(6, 2), pool(12, 2), pool(7, 1)], b: [pool(8)] } }),
        act("savage", "a", "b", [pool(10), pool(6)]),
        act("savage", "a", "b", [pool(10, 1)], { damage: { b: 1 } }, { kind: "decisive" }),
      ],
      { a: { woundPenalty: 2 }, b: { woundPenalty: -1 } },
    ));

  test("Defense is the better of Parry and Evasion after their own penalties", async () => {
    const start = { creatures: { b: { conditions: ["prone"] } } };
    await bout(provesDefense(5), { b: { parry: 3, evasion: 5 } });
    await bout(provesDefense(4), { b: { parry: 5, evasion: 5 }, start });
    await bout(provesDefense(4), { b: { parry: 2, evasion: 6 }, start });
  });

  test("stunt dice join the first roll, and a roller's own dice and successes count", () =>
    bout([
      step("grapple", "a", "b", {
        with: { stunt: 2, defense: 2 },
        dice: {
          a: [
            { faces: pool(10, 2), bonus: [{ sides: 10, sign: 1, face: 10 }], modifier: 1 },
            pool(12, 2),
            pool(9, 1),
          ],
          b: [{ faces: pool(9), modifier: -3 }],
        },
        expect: values({ a: { rounds: 1 } }),
      }),
    ]));

  test("a pool of zero or less rolls nothing and scores nothing", () =>
    bout([act("grapple", "a", "b", [], { holds: [], ...values({ a: { initiative: 9 } }) })], {
      a: { attackPool: 1, woundPenalty: 4 },
    }));

  test("a pool of 100 dice is rolled, and any larger one is refused", async () => {
    await bout(
      [refused("grapple", "a", "b", "too-many-dice", { stunt: 1 }), act("grapple", "a", "b", [pool(100)])],
      {
        a: { attackPool: 100 },
      },
    );
    await bout([refused("grapple", "a", "b", "too-many-dice")], { b: { controlPool: 101 } });
    await bout([refused("net", "a", "b", "too-many-dice")], { a: { initiative: 101 } });
  });

  test("the faces that count are options", () =>
    bout([act("grapple", "a", "b", [[9, 6, 1, 1, 1, 1, 1, 1], pool(12)])], {
      options: { successFrom: 6, doubleFrom: 9 },
    }));
});

describe("a gambit", () => {
  test.each([
    [10, 8],
    [11, 8],
  ])("that misses at Initiative %i leaves %i", (initiative, left) =>
    bout([act("grapple", "a", "b", [pool(8, 2)], values({ a: { initiative: left } }))], {
      a: { initiative },
    }),
  );

  test("that hits costs its difficulty and one more, even if its Initiative roll fails", () =>
    bout([
      act("net", "a", "b", [pool(7, 3), pool(12, 2)], { holds: [], ...values({ a: { initiative: 8 } }) }),
    ]));

  test("is refused if its cost would Crash the attacker", async () => {
    await bout([refused("grapple", "a", "b", "would-crash")], { a: { initiative: 3 } });
    await bout([act("grapple", "a", "b", [pool(8, 3), pool(4)], values({ a: { initiative: 1 } }))], {
      a: { initiative: 4 },
    });
  });

  test("that the GM allows all the same costs 5 more for the Crash", () =>
    bout(
      [
        {
          ...act("grapple", "a", "b", [pool(8, 3), pool(3)], values({ a: { initiative: -5 } })),
          force: true,
        },
      ],
      {
        a: { initiative: 3 },
      },
    ));

  test("doubles tens on its Initiative roll, unless the option is off", async () => {
    const rolls = [pool(8, 3), [10, ...pool(11)]];
    await bout([step("grapple", "a", "b", { dice: { a: [...rolls, pool(9)], b: [pool(9)] } })]);
    await bout([act("grapple", "a", "b", rolls, { holds: [] })], {
      options: { doubleTensOnInitiative: false },
    });
  });

  test("starts from an Initiative that is typed in", () =>
    bout(
      [act("grapple", "a", "b", [pool(8, 3), pool(6)], values({ a: { initiative: 3 } }), { initiative: 6 })],
      {
        a: { initiative: 1 },
      },
    ));

  test("is made by one creature on one other", () =>
    bout([refused("grapple", "a c", "b", "one-at-a-time"), refused("net", "a", "b c", "one-at-a-time")]));

  test("causes onslaught until its target's turn, if the option is on", () =>
    bout(
      [
        act("grapple", "a", "b", [pool(8, 2)]),
        act("grapple", "a", "b", [pool(8, 2), pool(9)]),
        act("grapple", "a", "b", [pool(8, 1), pool(6)]),
        turn("b"),
        act("grapple", "c", "b", [pool(8, 2)]),
      ],
      { options: { countsOnslaught: true } },
    ));

  test("may be flurried, for 3 dice, and 1 Defense if actions are counted", async () => {
    const flurry = act("grapple", "b", "a", [pool(5)], {}, { flurry: true });
    await bout([flurry, ...provesDefense(3)]);
    await bout([flurry, ...provesDefense(2)], { options: { countsActions: true } });
  });

  test("is not for one who is out of the fight", () =>
    bout([refused("grapple", "a", "b", "down"), turn("c", { holds: [] })], {
      a: { hp: 0 },
      ...withHolds(holding("controlled", { rounds: 2 }, "a", "c")),
    }));
});
