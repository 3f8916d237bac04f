import { describe, expect, test } from "vitest";
import { english } from "../../../scripts/scenario/english.ts";
import * as engine from "../../../src/engine/index.ts";
import { exaltedRestraints as ruleset } from "../../../src/rulesets/exalted-restraints/exalted-restraints.ts";
import { act, bout, FIGHTER, holding, pool, refused, step, turn, values, withHolds } from "./bout.ts";

const lassoed = (bind: string, data = {}) => withHolds(holding("lassoed", { penalty: 3, bind, ...data }));
const at = (x: number) => ({ x, y: 0, elevation: 0, width: 5, space: 5, allies: 0, foes: 0 });
const apart = (feet: number) => ({ creatures: { a: { place: at(0) }, b: { place: at(feet) } } });
const SLACK = { statuses: { a: ["!grappling"], b: ["restrained"] }, ...values({ b: { penalty: 0 } }) };

function snapshotWith(holds = [], more = {}) {
  const stats = engine.readFields(ruleset.stats, FIGHTER).values;
  const creatures = ["a", "b"].map((id) => ({ id, stats, conditions: [] }));
  return { holds, creatures, options: engine.filledOptions(ruleset), ...more };
}

describe("tension", () => {
  test("is lost with the penalty, which returns 1 lower for each of the thrower's turns that ended slack", () =>
    bout(
      [
        turn("b"),
        act("slacken", "b", "a", [], SLACK),
        ...["a", "b", "c", "a", "b", "a"].map((who) => turn(who)),
        act("reel-in", "a", "b", [], { statuses: { a: ["grappling"] }, ...values({ b: { penalty: 1 } }) }),
        turn("b", values({ b: { penalty: 1 } })),
        refused("reel-in", "a", "b", "nothing-to-reel"),
      ],
      lassoed("leg"),
    ));

  test.each([
    ["b", 15, false, 0],
    ["a", 25, false, 3],
    ["a", 15, true, 0],
    ["a", 20, true, 3],
    ["b", 25, true, 0],
  ])(
    "when %s moves to %i ft from 20, and slack was %s, leaves a penalty of %i",
    (mover, feet, slack, penalty) =>
      bout([{ event: "moved", by: [mover], expect: values({ b: { penalty } }) }], {
        start: { ...lassoed("leg", { span: 20, slack }).start, ...apart(feet) },
      }),
  );

  test("is ended for good by cutting the tether, which frees nobody", () =>
    bout(
      [
        act("cut", "b", "a", [pool(8, 2)], { holds: ["a>b:lassoed"], ...SLACK }),
        refused("reel-in", "a", "b", "nothing-to-reel"),
        refused("trip", "a", "b", "not-taut"),
        refused("drag", "a", "b", "no-rope"),
        act("escape", "b", "a", [pool(6)]),
        act("cut", "c", "b", [pool(8, 2)], { holds: [] }),
      ],
      lassoed("leg"),
    ));

  test("can be cut by its own thrower, which leaves the loop on", () =>
    bout(
      [
        act("cut", "a", "b", [pool(8, 2)], { holds: ["a>b:lassoed"], ...SLACK }),
        refused("cut", "a", "b", "nothing-to-cut"),
      ],
      lassoed("leg"),
    ));

  test("on one leg trips with no roll", async () => {
    await bout([act("trip", "a", "b", [], { statuses: { b: ["prone"] } })], lassoed("leg"));
    await bout([refused("trip", "a", "b", "not-taut")], lassoed("leg", { slack: true }));
    await bout([refused("trip", "a", "b", "no-leg"), refused("savage", "a", "b", "no-grip")], lassoed("arm"));
  });

  test("on the neck savages with the thrown pool, and only decisively once the victim is Crashed", async () => {
    await bout(
      [
        refused("throw", "a", "b", "no-clinch"),
        act(
          "savage",
          "a",
          "b",
          [pool(11, 1), pool(7, 2)],
          values({ a: { initiative: 20 }, b: { initiative: 0 } }),
        ),
        refused("savage", "a", "b", "only-decisive"),
        act("savage", "a", "b", [pool(20, 2)], { damage: { b: 2 } }, { kind: "decisive" }),
        act("choke", "a", "b", [pool(3, 1)], { damage: { b: 1 } }),
      ],
      { b: { initiative: 2 }, ...lassoed("neck") },
    );
    await bout([refused("savage", "a", "b", "not-taut")], lassoed("neck", { slack: true }));
  });

  test.each([
    ["lassoed", true],
    ["controlled", undefined],
  ])("makes a decisive savage lethal, where a clinch only bashes: %s", (stage, lethal) => {
    const snapshot = snapshotWith([holding(stage, { bind: "neck" })]);
    const attempt = { move: "savage", by: ["a"], on: ["b"], with: { kind: "decisive" } };
    const answers = [{ number: 0, answer: { type: "roll", faces: pool(12, 2) } }];
    const wound = engine
      .replay(ruleset, { snapshot, attempt, answers })
      .outcomes.find(({ type }) => type === "damage");
    expect([wound.amount, wound.lethal]).toEqual([2, lethal]);
  });
});

describe("a dragged victim", () => {
  const escape = (own: number[], haul: number[], holds: string[]) =>
    step("escape", "b", "a", { dice: { b: [own], a: [haul] }, expect: { holds } });

  test("must beat the steed's Strength and the rider's Ride with Athletics less the penalty", () =>
    bout(
      [
        act("drag", "a", "b", [], {}, { steedStrength: 4 }),
        refused("slacken", "b", "a", "dragged"),
        escape(pool(7, 2), pool(6, 2), ["a>b:lassoed"]),
        escape(pool(8, 3), pool(6, 2), []),
      ],
      { a: { ride: 2 }, ...lassoed("leg") },
    ));

  test("or the Strength and Athletics of one on foot", () =>
    bout([act("drag", "a", "b", []), escape(pool(7, 1), pool(11), [])], {
      a: { haulPool: 11 },
      ...lassoed("leg"),
    }));
});

test.each([
  ["controlled", {}, "stuck", "stuck"],
  ["controlled", { pin: "coming" }, "leads", "stuck"],
  ["netted", {}, "alone", "stuck"],
  ["bound", {}, "alone", "alone"],
  ["lassoed", {}, "tethered", "nearer"],
  ["lassoed", { slack: true }, "tethered", "tethered"],
  ["lassoed", { haul: 6 }, "leads", "stuck"],
  ["lassoed", { cut: true }, "alone", "alone"],
])("%s with %j lets its holder walk %s, and its victim %s", (stage, data, ...walks) => {
  const hold = holding(stage, data);
  const world = engine.worldOf(snapshotWith([hold]));
  expect(["a", "b"].map((id) => engine.walkIn(ruleset, world, hold, id))).toEqual(walks);
});

test("outsiders meet the Defense that a binding leaves, and bound legs halve speed", () => {
  const modifiers = (bind: string) =>
    engine.modifiersFromHolds(ruleset, snapshotWith([holding("bound", { bind })]), "b");
  expect([modifiers("legs"), modifiers("arms")]).toMatchObject([
    { ac: 0, attack: 0, halfSpeed: true },
    { ac: -1, attack: -3, halfSpeed: false },
  ]);
});

describe("a weapon", () => {
  const prepared = (move: string, switches = {}, snapshot = snapshotWith()) =>
    engine.prepareMove(ruleset, snapshot, { move, by: ["a"], on: ["b"], with: switches });

  test.each([
    ["net", "light", 30, "Grappling, Reach, Flexible, Thrown (Short), Special"],
    ["net", "medium", 5, "Grappling, Reach, Flexible, Two-Handed, Thrown (Close), Special"],
    ["net", "heavy", 5, "Grappling, Flexible, Two-Handed, Thrown (Close), Special"],
    ["bola", null, 30, "Bashing, Grappling, Disarming, Flexible, Thrown (Short), Smashing, Special"],
    ["lasso", null, 30, "Grappling, Disarming, Flexible, Two-Handed, Tethered, Thrown (Short), Special"],
  ])("%s %s reaches %i ft, and shows its tags", (id, weight, feet, tags) => {
    const [move, context] = prepared(id, weight ? { weight } : {});
    expect([move.reach(context), english(move.preview(context).at(-1))]).toEqual([feet, tags]);
  });

  test("is asked about before it is thrown, as is Initiative where no combat is running", () => {
    const asked = (id: string, inCombat: boolean) => {
      const [move, context] = prepared(id, {}, snapshotWith([], { inCombat }));
      return move.asks(context);
    };
    expect([asked("net", true), asked("grapple", true), asked("grapple", false)]).toEqual([
      ["weight", "hooked", "stunt"],
      [],
      ["initiative"],
    ]);
  });

  test("warns a thrower whose hands are both on a lasso", () => {
    const warnings = (oneHanded: boolean) => {
      const [move, context] = prepared("bola", {}, snapshotWith([holding("lassoed", { oneHanded })]));
      return move.warnings(context).map(english);
    };
    expect([warnings(false), warnings(true)]).toEqual([["a has both hands on a lasso."], []]);
  });

  test("that is tethered neither grapples nor disarms beyond close range, unless it is a lasso", async () => {
    await bout(
      [
        refused("grapple", "a", "b", "beyond-close", { tethered: true }),
        refused("disarm", "a", "b", "beyond-close", { weapon: "tethered" }),
        act("disarm", "a", "b", [pool(7)], {}, { weapon: "lasso" }),
        act("lasso", "a", "b", [pool(7)]),
      ],
      { start: apart(20) },
    );
    await bout(
      [
        act("disarm", "a", "b", [pool(7, 3), pool(12, 2)], values({ b: { disarmed: 1 } }), {
          weapon: "tethered",
        }),
      ],
      {
        start: apart(5),
      },
    );
  });

  test("that is tethered strikes with thrown accuracy, and must be reeled in from beyond close range", async () => {
    const strike = (dice: number) =>
      act("tethered-strike", "a", "b", [pool(dice, 3), pool(8)], {}, { weight: "medium" });
    await bout([strike(11), refused("reel-in", "a", "", "nothing-to-reel")], { start: apart(5) });
    await bout([strike(10), act("reel-in", "a", "", [])], { start: apart(30) });
  });
});
