import { expect, test } from "vitest";
import * as engine from "../../../src/engine/index.ts";
import { step } from "../expectations.ts";
import { fight, odds, refused, rolls, ruleset, snapshotOf, turn, twentieths } from "./fight.ts";

const strike = (by: string) => ({ event: "attacking", by: [by] });

test("R1: a check has four degrees, which a natural 20 or 1 moves a step", () => {
  expect(twentieths("grapple", "fighter", "croc")).toEqual([1, 10, 8, 1]);
  const stats = { fighter: { athletics: 2 }, croc: { fortitude: 23 } };
  expect(twentieths("grapple", "fighter", "croc", {}, { stats })).toEqual([0, 0, 1, 19]);
});

test("R2: later attacks are at −5 and −10, or −4 and −8 if agile", () => {
  expect(twentieths("grapple", "fighter", "croc", { attack: 2 })).toEqual([1, 5, 9, 5]);
  expect(twentieths("grapple", "fighter", "croc", { attack: 3 })).toEqual([1, 0, 9, 10]);
  expect(twentieths("grapple", "fighter", "croc", { attack: 3, agile: true })).toEqual([1, 2, 9, 8]);
});

test.each(["grapple", "shove", "trip", "reposition"])(
  "R2: %s and Strikes count, for one creature and one turn",
  (move) =>
    fight([
      turn("fighter"),
      rolls(move, "fighter", "croc", [5]),
      odds("grapple", "fighter", "croc", 0.3),
      odds("grapple", "friend", "croc", 0.55),
      strike("fighter"),
      odds("grapple", "fighter", "croc", 0.05),
      strike("fighter"),
      odds("grapple", "fighter", "croc", 0.05),
      turn("croc"),
      odds("grapple", "fighter", "croc", 0.55),
      strike("fighter"),
      turn("fighter"),
      odds("grapple", "fighter", "croc", 0.55),
    ]),
);

test("R2: a Strike in another's turn is a reaction, which takes no penalty and adds none", () =>
  fight([turn("croc"), strike("fighter"), strike("fighter"), odds("trip", "fighter", "croc", 0.65)]));

test("R2: moves that are made out of turn count together only until that turn passes", () =>
  fight([
    turn("croc"),
    rolls("trip", "fighter", "croc", [5]),
    odds("grapple", "fighter", "croc", 0.3),
    turn("friend"),
    odds("grapple", "fighter", "croc", 0.55),
    rolls("trip", "fighter", "croc", [5]),
    odds("grapple", "fighter", "croc", 0.3),
  ]));

test("R2: a penalty out of turn is warned of", () => {
  const warnings = (acting: string, during: string | null) => {
    const data = { attacks: 1, actions: 1, during };
    const memos = [{ ruleset: ruleset.id, kind: "turn", by: "fighter", on: "fighter", data }];
    const snapshot = { ...snapshotOf(), memos, acting: [acting] };
    const [move, context] = engine.prepareMove(
      ruleset,
      snapshot,
      step("trip", "fighter", "croc", { with: {} }),
    );
    return move.warnings(context).map(({ key }) => key.split(".").at(-1));
  };
  expect([warnings("croc", "croc"), warnings("friend", "croc"), warnings("fighter", null)]).toEqual([
    ["outOfTurn"],
    [],
    [],
  ]);
});

test("standing up takes one of the turn's actions", () => {
  const upright = snapshotOf();
  const creatures = upright.creatures.map((each) => ({ ...each, conditions: ["prone"] }));
  const exchange = engine.startMove(
    ruleset,
    { ...upright, creatures },
    step("stand", "fighter", "", { with: {} }),
  );
  expect(engine.play(exchange, () => undefined).outcomes).toMatchObject([
    { condition: "prone", on: false },
    { kind: "turn", on: "fighter", data: { actions: 1 } },
  ]);
});

test("R2: nothing is counted outside a combat", () =>
  fight([rolls("trip", "fighter", "croc", [5]), odds("grapple", "fighter", "croc", 0.55)], {
    start: { inCombat: false },
  }));

test("R2: a fourth action is warned of, and a third while swallowed", () => {
  const warningsAfter = (actions: number, stage: string) => {
    const memos = [{ ruleset: ruleset.id, kind: "turn", by: "fighter", on: "fighter", data: { actions } }];
    const snapshot = { ...snapshotOf({ holds: [`croc>fighter:${stage}`] }), memos };
    const [move, context] = engine.prepareMove(
      ruleset,
      snapshot,
      step("escape", "fighter", "croc", { with: {} }),
    );
    return move.warnings(context).length;
  };
  expect([warningsAfter(2, "grabbed"), warningsAfter(3, "grabbed"), warningsAfter(2, "swallowed")]).toEqual([
    0, 1, 1,
  ]);
});

test("a roll tells the game system its statistic, action, DC and attack", () => {
  const attempt = step("trip", "fighter", "croc", { with: { attack: 2 } });
  const [{ prompt }] = engine.replay(ruleset, { snapshot: snapshotOf(), attempt, answers: [] }).report
    .waitingFor;
  expect(prompt).toMatchObject({ test: "athletics", action: { id: "trip", dc: 17, attack: 2, penalty: -5 } });
});

test.each(["grapple", "shove", "trip", "reposition"])(
  "R3: %s needs a free hand, a body, and a target near its size",
  async (move) => {
    await fight([refused(move, "fighter", "croc", "no-free-hand")], { stats: { fighter: { freeHands: 0 } } });
    await fight([refused(move, "fighter", "croc", "size")], { stats: { croc: { size: "huge" } } });
    await fight([refused(move, "fighter", "croc", "incorporeal")], {
      stats: { croc: { incorporeal: true } },
    });
  },
);

test("R3: the hand that holds a creature can Grapple and Reposition that one only", () =>
  fight(
    [
      odds("grapple", "fighter", "croc", 0.55),
      odds("reposition", "fighter", "croc", 0.55),
      refused("trip", "fighter", "croc", "no-free-hand"),
      refused("grapple", "fighter", "friend", "no-free-hand"),
    ],
    { stats: { fighter: { freeHands: 1 } }, holds: ["fighter>croc:grabbed"] },
  ));

test("R3: letting go of an item frees a hand, but nobody has a third", async () => {
  const [stats, letGo] = [{ fighter: { freeHands: 0 } }, { letGo: true }];
  await fight([odds("grapple", "fighter", "croc", 0.55, letGo)], { stats });
  const holds = ["fighter>croc:grabbed", "fighter>friend:grabbed"];
  await fight([refused("trip", "fighter", "croc", "no-free-hand", { with: letGo })], { holds });
});

test("R4: Titan Wrestler allows two sizes, or three if legendary", async () => {
  const against = (size: string, legendaryAthletics: boolean) => ({
    stats: { fighter: { titanWrestler: true, legendaryAthletics }, croc: { size } },
  });
  await fight([odds("grapple", "fighter", "croc", 0.55)], against("huge", false));
  await fight([refused("grapple", "fighter", "croc", "size")], against("gargantuan", false));
  await fight([odds("grapple", "fighter", "croc", 0.55)], against("gargantuan", true));
});

test("R16: Assurance is 10 and the proficiency bonus, with no die or penalty, and counts as an attack", async () => {
  const assured = { assurance: true };
  const stats = { fighter: { assurance: 9 }, friend: { fortitude: 10 } };
  await fight(
    [
      odds("grapple", "fighter", "croc", 1, { ...assured, attack: 3 }),
      odds("grapple", "fighter", "friend", 0, assured),
      step("grapple", "fighter", "croc", { with: assured, expect: { holds: ["fighter>croc:grabbed"] } }),
      odds("grapple", "fighter", "croc", 0.3),
      refused("grapple", "friend", "croc", "no-assurance", { with: assured }),
    ],
    { stats },
  );
});

test.each([
  [{ dcBase: 12 }, {}, [1, 8, 9, 2]],
  [{ criticalMargin: 5 }, {}, [6, 5, 4, 5]],
  [{ naturalSteps: false }, {}, [1, 10, 9, 0]],
  [{ attackPenalty: 0 }, { attack: 3 }, [1, 10, 8, 1]],
  [{ agilePenalty: 5 }, { attack: 2, agile: true }, [1, 5, 9, 5]],
])("the house rule %o changes the odds", (options, switches, expected) =>
  expect(twentieths("grapple", "fighter", "croc", switches, { options })).toEqual(expected),
);

test("house rules change hands, sizes, distances, dice and how long a hold lasts", () =>
  fight(
    [
      rolls("shove", "fighter", "croc", [12], { moved: { croc: 15 } }),
      turn("fighter"),
      rolls("trip", "fighter", "croc", [20, 12], { damage: { croc: 12 } }),
      rolls("grapple", "fighter", "croc", [16]),
      odds("manipulate", "croc", "", 0.5),
      turn("croc"),
      turn("fighter"),
      turn("croc", { holds: ["fighter>croc:grabbed"] }),
    ],
    {
      stats: { fighter: { freeHands: 0 }, croc: { size: "huge" } },
      options: {
        needsHand: false,
        sizeLimit: 2,
        shoveFeet: 15,
        tripDie: 12,
        flatCheck: 11,
        holdsRunOut: false,
      },
    },
  ));
