import { describe, test } from "vitest";
import { act, bout, holding, pool, provesDefense, refused, step, turn, values, withHolds } from "./bout.ts";

/** The attacker hits, and wins the control roll by 2. */
const capture = (move: string, switches: object, successes: number, expect = {}, after: number[][] = []) =>
  step(move, "a", "b", {
    with: switches,
    dice: { a: [pool(7, 6), pool(12, successes), pool(7, 3), ...after], b: [pool(5, 1)] },
    expect,
  });
const netted = (data = {}) => withHolds(holding("netted", { penalty: 2, ...data }));
const bound = (bind: string) => withHolds(holding("bound", { penalty: 1, bind }));

describe("a binding", () => {
  test("takes its penalty from the control roll, and brings none of a clinch's", () =>
    bout([
      capture("lasso", { bind: "leg" }, 3, {
        statuses: { b: ["restrained", "!grappled", "!prone"] },
        ...values({ b: { penalty: 2 } }),
      }),
      ...provesDefense(3),
      act("grapple", "b", "a", [pool(8, 2)], { holds: ["a>b:lassoed"] }),
    ]));

  test("still captures when the control roll is lost", () =>
    bout([
      step("net", "a", "b", {
        dice: { a: [pool(7, 3), pool(12, 3), pool(7)], b: [pool(5, 4)] },
        expect: { holds: ["a>b:netted"], statuses: { a: ["!grappling"] }, ...values({ b: { penalty: 0 } }) },
      }),
    ]));

  test("outlasts turns, and a clinch by its thrower", () =>
    bout(
      [
        ...["a", "b", "a", "b"].map((who) => turn(who)),
        refused("net", "a", "b", "already-bound"),
        step("grapple", "a", "b", {
          dice: { a: [pool(8, 1), pool(12, 2), pool(9, 1)], b: [pool(9)] },
          expect: { holds: ["a>b:controlled", "a>b:netted"] },
        }),
        act("release", "a", "b", [], { holds: ["a>b:netted"], ...values({ b: { penalty: 2 } }) }),
      ],
      netted(),
    ));

  test("is escaped on 1 success, or 2 when embattled, with a penalty that each try lowers", () =>
    bout(
      [
        act("escape", "b", "a", [pool(4)], values({ b: { penalty: 1 } })),
        act("escape", "b", "a", [pool(5, 1)], { holds: ["a>b:netted"] }, { embattled: true }),
        act("escape", "b", "a", [pool(6)], values({ b: { penalty: 0 } })),
        act("escape", "b", "a", [pool(6, 1)], { holds: [] }),
      ],
      netted(),
    ));

  test("costs its victim 1 Defense to struggle with until its next turn, only if actions are counted", async () => {
    const struggle = act("escape", "b", "a", [pool(4)]);
    await bout([struggle, ...provesDefense(3)], bound("arm"));
    await bout([struggle, ...provesDefense(2), turn("b"), ...provesDefense(3, "b", "a")], {
      options: { countsActions: true },
      ...bound("arm"),
    });
  });

  test.each([
    [9, false],
    [6, true],
  ])(
    "round the arms leaves %i dice to oppose a clinch, if arms hinder control: %s",
    (dice, armsHinderControl) =>
      bout(
        [step("grapple", "a", "b", { dice: { a: [pool(8, 3), pool(12, 2), pool(9, 1)], b: [pool(dice)] } })],
        {
          options: { armsHinderControl },
          ...bound("arms"),
        },
      ),
  );

  test("that would Crash its thrower is refused, with word of any cheaper one", async () => {
    await bout(
      [
        refused("lasso", "a", "b", "binding-too-dear"),
        act("lasso", "a", "b", [pool(7)], {}, { bind: "leg" }),
      ],
      {
        a: { initiative: 5 },
      },
    );
    await bout([refused("lasso", "a", "b", "would-crash")], { a: { initiative: 4 } });
  });

  test("penalises a flurried attack, but not a cut", () =>
    bout(
      [
        act("grapple", "b", "c", [pool(3)], {}, { flurry: true }),
        act("grapple", "b", "c", [pool(8)]),
        act("cut", "b", "a", [pool(5, 1)], { holds: ["a>b:bound"] }, { flurry: true }),
        act("cut", "b", "a", [pool(8, 2)], { holds: ["a>b:bound"] }, { difficulty: 3 }),
        act("cut", "b", "a", [pool(8, 2)], { holds: [] }),
      ],
      withHolds(holding("bound", { penalty: 2, bind: "legs" })),
    ));

  test("is undone by an ally, with none of the victim's penalties", () =>
    bout(
      [
        act("free", "c", "b", [pool(8)], values({ b: { penalty: 1 } })),
        act("free", "c", "b", [pool(5, 1)], { holds: ["a>b:bound"] }, { pool: 5, embattled: true }),
        act("free", "c", "b", [pool(5, 1)], { holds: [] }, { pool: 5 }),
        refused("free", "c", "b", "not-bound"),
      ],
      { b: { woundPenalty: 2 }, ...bound("arms") },
    ));
});

describe("a net", () => {
  test.each([
    ["light", "medium", "!prone"],
    ["medium", "medium", "!prone"],
    ["heavy", "medium", "prone"],
    ["light", "small", "prone"],
  ])("that is %s leaves a %s target %s, at difficulty 3", (weight, size, status) =>
    bout(
      [capture("net", { weight }, 3, { statuses: { b: [status] }, ...values({ a: { initiative: 8 } }) })],
      {
        b: { size },
      },
    ),
  );

  test("costs 2 Defense and 1 die to attack, and allows no flurry", () =>
    bout(
      [
        ...provesDefense(1),
        act("grapple", "b", "c", [pool(7)]),
        refused("escape", "b", "a", "no-flurry", { flurry: true }),
      ],
      netted(),
    ));

  test.each([
    ["light", true, 11],
    ["medium", true, 10],
    ["heavy", true, 9],
    ["heavy", false, 12],
  ])(
    "that is %s and hooked: %s leaves %i Initiative as its victim's turn ends",
    (weight, hooked, initiative) =>
      bout([
        turn("a"),
        capture("net", { weight, hooked }, 3),
        turn("b", values({ b: { initiative: 12 } })),
        turn("a", values({ a: { initiative: 8 }, b: { initiative } })),
      ]),
  );
});

describe("a bola", () => {
  test.each([
    ["legs", 4, "prone"],
    ["arms", 4, "!prone"],
    ["arm", 3, "!prone"],
  ])("binds the %s at difficulty %i, and withers at once", async (bind, difficulty, status) => {
    await bout([act("bola", "a", "b", [pool(7, 3), pool(12, difficulty - 1)], { holds: [] }, { bind })]);
    const after = { a: { initiative: 14 - difficulty }, b: { initiative: 10 } };
    const expected = { holds: ["a>b:bound"], statuses: { b: [status] }, values: after };
    await bout([capture("bola", { bind }, difficulty, expected, [pool(11, 3), pool(9, 2)])]);
  });

  test("round the legs costs 2 Evasion, and an escape flurried with rising rolls both at 3 dice fewer", async () => {
    await bout(provesDefense(4), { b: { evasion: 6 }, ...bound("legs") });
    await bout(
      [
        act(
          "escape",
          "b",
          "a",
          [pool(2, 1), [10]],
          { holds: [], statuses: { b: ["!prone"] } },
          { rise: true },
        ),
      ],
      { start: { ...bound("legs").start, creatures: { b: { conditions: ["prone"] } } } },
    );
  });

  test("round both arms costs 3 dice and 2 Parry, and two hands need a stunt", () =>
    bout(
      [
        ...provesDefense(4),
        act("grapple", "b", "c", [pool(5)]),
        refused("lasso", "b", "c", "arms-bound"),
        act("lasso", "b", "c", [pool(6)], {}, { stunt: 2 }),
        act("escape", "b", "a", [pool(2)]),
      ],
      { b: { parry: 6 }, ...bound("arms") },
    ));

  test("round one arm costs 1 die, or 3 with two hands and no stunt", () =>
    bout(
      [
        act("escape", "b", "a", [pool(4)]),
        act("lasso", "b", "c", [pool(4)]),
        act("lasso", "b", "c", [pool(8)], {}, { stunt: 2 }),
      ],
      bound("arm"),
    ));

  test("strikes as a light thrown weapon, and binds nothing", () =>
    bout([
      act("bola-strike", "a", "b", [pool(11, 2)], values({ a: { initiative: 12 } })),
      act(
        "bola-strike",
        "a",
        "b",
        [pool(10, 5), pool(8, 2)],
        { holds: [], ...values({ a: { initiative: 15 }, b: { initiative: 10 } }) },
        { range: "short" },
      ),
      act("bola-strike", "a", "b", [pool(7, 2)], values({ a: { initiative: 12 } }), { kind: "decisive" }),
      act("bola-strike", "a", "b", [pool(7, 3), pool(12, 4)], { damage: { b: 4 } }, { kind: "decisive" }),
    ]));

  test("smashes for 2 Initiative and 1 Defense, knocking down or back", async () => {
    const rolls = [pool(11, 3), pool(6)];
    const down = { statuses: { a: ["prone"] }, ...values({ b: { initiative: 11 } }) };
    await bout([act("bola-strike", "b", "a", rolls, down, { smash: "prone" }), ...provesDefense(2)]);
    await bout([act("bola-strike", "b", "a", rolls, { moved: { a: 30 } }, { smash: "back" })]);
  });

  test.each([
    [0, "none"],
    [2, "prone"],
  ])("cannot strike decisively at Initiative %i, with smashing: %s", (initiative, smash) =>
    bout([refused("bola-strike", "a", "b", "crashed", { kind: "decisive", smash })], { a: { initiative } }),
  );

  test("disarms as a gambit of difficulty 4", () =>
    bout([
      act("disarm", "c", "b", [pool(7, 3), pool(12, 3)], values({ b: { disarmed: 0 } })),
      act(
        "disarm",
        "a",
        "b",
        [pool(7, 3), pool(12, 4)],
        values({ a: { initiative: 7 }, b: { disarmed: 1 } }),
      ),
      refused("reel-in", "a", "", "nothing-to-reel"),
      refused("disarm", "a", "b", "no-weapon"),
      act("recover", "b", "", [], values({ b: { disarmed: 0 } })),
    ]));
});

describe("a lasso", () => {
  test.each([
    ["legs", 4, "prone"],
    ["arms", 4, "!prone"],
    ["arm", 3, "!prone"],
    ["leg", 3, "!prone"],
    ["neck", 5, "!prone"],
  ])("binds the %s at difficulty %i, with no savage", async (bind, difficulty, status) => {
    await bout([act("lasso", "a", "b", [pool(7, 3), pool(12, difficulty - 1)], { holds: [] }, { bind })]);
    const after = { a: { initiative: 11 - difficulty }, b: { initiative: 12 } };
    await bout([
      capture("lasso", { bind }, difficulty, { statuses: { a: ["grappling"], b: [status] }, values: after }),
    ]);
  });

  test("disarms at difficulty 4, and the weapon can then be reeled in once", () =>
    bout([
      act("disarm", "a", "b", [pool(7, 3), pool(12, 4)], values({ b: { disarmed: 1 } }), { weapon: "lasso" }),
      act("reel-in", "a", "b", []),
      refused("reel-in", "a", "b", "nothing-to-reel"),
    ]));
});
