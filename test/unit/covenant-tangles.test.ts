import { describe, expect, test } from "vitest";
import { english } from "../../scripts/scenario/english.ts";
import * as engine from "../../src/engine/index.ts";
import { covenant } from "../../src/rulesets/covenant/covenant.ts";
import { expectScenario, step } from "./expectations.ts";

const hold = (holder, held, stage = "restrained") => ({
  id: holder + held,
  ruleset: "covenant",
  holder,
  held,
  stage,
  data: {},
});
const fight = (holds, steps, creatures = {}) =>
  expectScenario({
    ruleset: "covenant",
    creatures: { a: {}, b: {}, c: {}, ...creatures },
    start: { holds },
    steps,
  });
const sceneOf = (...holds) => ({
  holds,
  options: engine.filledOptions(covenant),
  creatures: ["a", "b", "c"].map((id) => ({
    id,
    stats: engine.readFields(covenant.stats, {}).values,
    conditions: [],
  })),
});
const landed = { with: { landed: true } };

test("a strike is resisted without the holds' disadvantages, and a power move with the striker's size alone", () =>
  fight(
    [hold("a", "b", "pinned"), hold("c", "b")],
    [
      step("strike", "a", "b", { expect: { damage: { b: 10 } } }),
      step("power-move", "a", "b", { bids: { a: [1], b: [0] }, expect: { damage: { b: 20 } } }),
    ],
    { a: { size: 3 }, c: { size: 9 }, b: { advantages: 3 } },
  ));

test("a creature with two holders is offered a strike on each", () => {
  const offers = engine.offersTo(covenant, sceneOf(hold("a", "b"), hold("c", "b")), {
    creature: "b",
    allies: [],
    targets: [],
  });
  expect(offers.filter(({ attempt }) => attempt.move === "strike").map(({ attempt }) => attempt.on)).toEqual([
    ["a"],
    ["c"],
  ]);
});

describe("moving in a hold", () => {
  test.each([
    ["restrained", ["leads", "leads"]],
    ["pinned", ["leads", "stuck"]],
  ])("when %s, the holder and the held walk as %j", (stage, walks) => {
    const snapshot = sceneOf(hold("a", "b", stage));
    expect(
      ["a", "b"].map((id) => engine.walkIn(covenant, engine.worldOf(snapshot), snapshot.holds[0], id)),
    ).toEqual(walks);
  });

  test("brings one reminder a turn of the disadvantages", () => {
    let snapshot = sceneOf(hold("a", "b"), hold("c", "b"));
    const said = ["moved", "moved", "turnStart", "moved"].map((event) => {
      const { report, outcomes } = engine.play(
        engine.startReaction(covenant, snapshot, event, ["b"]),
        () => undefined,
      );
      snapshot = engine.snapshotAfter(snapshot, outcomes, { ruleset: "covenant", exchange: event });
      return report.summary.map(english).join();
    });
    const reminder = "b is moving in a hold, and has 10 disadvantages on the movement bid.";
    expect(said).toEqual([reminder, "", "", reminder]);
  });
});

describe("a push", () => {
  test.each([
    ["area", "a pushed b 10 ft."],
    ["off", "a pushed b off a feature of the area."],
    ["nowhere", "a proved stronger than b."],
  ])("to %s is recorded on the card", (destination, said) => {
    const attempt = { move: "push", by: ["a"], on: ["b"], ...landed };
    const { report, outcomes } = engine.play(engine.startMove(covenant, sceneOf(), attempt), ({ prompt }) => {
      if (prompt.type === "bid") return { type: "bid", amount: Number(prompt.by === "a") };
      if (prompt.type === "travel") return engine.unhindered(prompt);
      return { type: "choice", id: prompt.default === "area" ? destination : prompt.default };
    });
    expect(report.summary.map(english)).toEqual([said]);
    expect(outcomes.some(({ type }) => type === "move")).toBe(destination !== "nowhere");
  });

  test("is not made by the pinned, even on winning", () =>
    fight(
      [hold("a", "b", "pinned")],
      [
        step("push", "b", "c", { expect: { refused: "pinned" } }),
        step("push", "a", "b", { ...landed, bids: { a: [0], b: [1] }, expect: { moved: { a: 0, b: 0 } } }),
      ],
    ));

  test.each([
    ["go-along", 10, ["a>b:restrained", "c>b:restrained"]],
    ["let-go", 0, ["a>b:restrained"]],
  ])("asks a fellow holder, who on %s is moved %i ft", (choice, feet, holds) =>
    fight(
      [hold("a", "b"), hold("c", "b")],
      [
        step("push", "a", "b", {
          ...landed,
          bids: { a: [1], b: [0] },
          instead: { c: [choice] },
          expect: { holds, moved: { a: 10, b: 10, c: feet } },
        }),
      ],
    ),
  );

  test("may be followed by a winner in a hold, whose partner comes along", () =>
    fight(
      [hold("a", "c")],
      [
        step("push", "a", "b", {
          ...landed,
          bids: { a: [1], b: [0] },
          instead: { a: ["area", "follow"] },
          expect: { moved: { a: 10, b: 10, c: 10 } },
        }),
      ],
    ));
});

test("a holder at 0 hit points neither counts nor bids, and its pin is gone with the next exchange", () =>
  fight(
    [hold("a", "b", "pinned"), hold("c", "b")],
    [
      { next: "round", expect: { values: { b: { disadvantages: 5 } } } },
      step("escape", "b", "c", { bids: { b: [0], c: [1] }, expect: { holds: ["c>b:restrained"] } }),
    ],
    { a: { hp: 0 } },
  ));
