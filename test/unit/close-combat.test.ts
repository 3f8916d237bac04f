import { describe, expect, test } from "vitest";
import {
  filledOptions,
  offersTo,
  readFields,
  restraintOn,
  modifiersFromHolds,
  worldOf,
} from "../../src/engine/index.ts";
import { closeCombat } from "../../src/rulesets/close-combat/close-combat.ts";
import { resolveStats } from "../../src/sheets/index.ts";
import { actorData, LURKER, WRESTLER } from "../harness/server/creatures.ts";
import { subjectFor } from "../support/read-sheet.ts";
import { expectScenario, step } from "./expectations.ts";

const fight = (creatures, steps, options = {}) =>
  expectScenario({ ruleset: "close-combat", options, creatures, steps });
const PAIR = { a: {}, b: {} };
/** `by` wins the check by a wide margin. */
const win = (move, by, on, rest = {}, ...more) =>
  step(move, by, on, { dice: { [by[0]]: [1, ...more], [on[0]]: [30] }, ...rest });
const climb = (rungs: number) =>
  ["engage", "grapple", "pin"].slice(0, rungs).map((move) => win(move, "a", "b"));
/** The chance that one die comes in under another, given a head start. */
const chance = (sides: number, lead: number) => {
  const faces = Array.from({ length: sides }, (_, index) => index);
  return faces.flatMap((mine) => faces.filter((theirs) => mine - lead < theirs)).length / sides ** 2;
};
const odds = (move, by, on, sides, lead, rest = {}) =>
  step(move, by, on, { odds: true, expect: { chance: chance(sides, lead) }, ...rest });

describe("the check", () => {
  test("the score takes the better of Dexterity and Strength, never both", () =>
    fight(
      {
        a: { thac0: 18, strengthToHit: 1, dexterityReaction: 3 },
        b: {},
        c: { strengthToHit: 2, dexterityReaction: -1 },
      },
      [odds("engage", "a", "b", 30, 5), odds("engage", "c", "b", 30, 2)],
    ));

  test("the lower total wins, and a tie changes nothing", () =>
    fight(PAIR, [
      step("engage", "a", "b", { dice: { a: [10], b: [10] }, expect: { holds: [] } }),
      step("engage", "a", "b", {
        dice: { a: [9], b: [10] },
        expect: { holds: ["a>b:engaged"], statuses: { a: ["engaged"], b: ["engaged", "!grappled"] } },
      }),
    ]));

  test("a side rolls once by its best member, whoever is named, and shares one stage", () =>
    fight({ a: {}, c: { thac0: 19 }, b: {} }, [
      step("engage", "a c", "b", { dice: { c: [1], b: [30] } }),
      step("grapple", "a", "b", {
        dice: { c: [1], b: [30] },
        expect: { holds: ["a>b:grappled", "c>b:grappled"] },
      }),
    ]));

  test("each opponent adds 1, and several add 4 more on a d30 only", () =>
    fight({ a: {}, c: {}, b: {} }, [odds("engage", "a c", "b", 30, 5), odds("rush", "a c", "b", 20, 1)]));

  test.each([
    [0, 2],
    [1, 0],
    [4, 2],
    [6, 4],
  ])("an opponent with %i legs adds %i, and only the largest counts", (legs, added) =>
    fight({ a: { legs }, c: { legs: Math.min(legs, 3) }, b: {} }, [
      odds("engage", "b", "a", 30, -added),
      odds("engage", "a c", "b", 30, 5 + added),
    ]),
  );

  test.each(["engage", "rush", "overrun", "pummel"])("%s is refused across more than one size", (move) =>
    fight({ a: { size: "small" }, b: { size: "large" } }, [
      step(move, "a", "b", { expect: { refused: "size" } }),
    ]),
  );
});

describe("the d20 actions", () => {
  test("a line counts as one opponent, each line tried this round adds 1, and followers check for themselves", () =>
    fight({ a: {}, d: {}, b: {}, c: {} }, [
      odds("overrun", "a", "b c", 20, 0),
      step("overrun", "a d", "b c", { dice: { a: [1], d: [20], b: [10, 10] } }),
      odds("overrun", "a", "c", 20, -1),
      odds("overrun", "a", "c", 20, -3, { with: { linesTried: 3 } }),
      { next: "round" },
      odds("overrun", "a", "c", 20, 0),
    ]));

  test("a rush pushes 5 ft and 1 more a point, and each line is an opponent", () =>
    fight(PAIR, [
      step("rush", "a", "b", {
        with: { lines: 3 },
        dice: { a: [4], b: [10] },
        expect: { moved: { b: 9, a: 0 } },
      }),
      step("rush", "a", "b", { dice: { a: [10], b: [10] }, expect: { moved: { b: 0 } } }),
    ]));

  test("disarming adds 8 a hand, and meeting the save keeps the weapon", () =>
    fight(
      { a: {}, b: { weapon: "large", weaponHands: 2, savePetrification: 12 }, c: { weapon: "natural" } },
      [
        odds("disarm", "a", "b", 20, -16, { expect: { chance: chance(20, -16) * (11 / 20) } }),
        step("disarm", "a", "c", { expect: { refused: "unarmed" } }),
        step("disarm", "a", "b", {
          dice: { a: [1], b: [18, 12] },
          expect: { values: { b: { disarmed: 0 } } },
        }),
        step("disarm", "a", "b", {
          dice: { a: [1], b: [18, 11] },
          expect: { values: { b: { disarmed: 1 } } },
        }),
        win("engage", "a", "b"),
      ],
    ));
});

describe("engaging", () => {
  test.each([
    ["small", 12],
    ["medium", 6],
    ["large", 3],
  ])("there is room for %s attackers up to %i", (size, room) => {
    const names = Array.from({ length: room + 1 }, (_, index) => `k${index}`);
    return fight({ b: {}, ...Object.fromEntries(names.map((name) => [name, { size }])) }, [
      step("engage", names.slice(0, room).join(" "), "b", { dice: { k0: [1], b: [30] } }),
      step("engage", names[room], "b", { expect: { refused: "crowded" } }),
    ]);
  });

  test("a later attacker joins at the present stage, by a check of the whole side", () =>
    fight({ a: { thac0: 19 }, b: {}, c: {} }, [
      ...climb(2),
      odds("engage", "c", "b", 30, 6),
      step("help", "c", "a", {
        dice: { a: [1], b: [30] },
        expect: { holds: ["a>b:grappled", "c>b:grappled"] },
      }),
    ]));

  test("an armed defender may strike first, which does not stop the attacker", () => {
    const b = { thac0: 18, strengthToHit: 1, strengthDamage: 2, weapon: "medium", weaponDamage: "2d4" };
    const engage = (choice, dice, expected) =>
      step("engage", "a", "b", { choices: { b: [choice] }, dice, expect: expected });
    return fight({ a: { descendingAc: 7 }, b, c: {}, claws: { weapon: "natural" } }, [
      engage("pass", { a: [30], b: [1] }, { damage: { a: 0 } }),
      engage("strike", { a: [30], b: [9, 1] }, { damage: { a: 0 } }),
      engage("strike", { a: [1], b: [10, [1, 4], 30] }, { damage: { a: 7 }, holds: ["a>b:engaged"] }),
      step("engage", "c", "claws", { dice: { c: [30], claws: [1] } }),
    ]);
  });
});

describe("the ladder", () => {
  const at = (stage: string, stats = {}) => ({
    options: filledOptions(closeCombat),
    holds: [{ id: "h", holder: "a", held: "b", ruleset: "close-combat", stage, data: {} }],
    creatures: ["a", "b"].map((id) => ({
      id,
      conditions: [],
      stats: readFields(closeCombat.stats, stats).values,
    })),
  });
  const movesOf = (snapshot, creature) =>
    offersTo(closeCombat, snapshot, { creature, allies: [], targets: [] }).flatMap(({ attempt, refusal }) =>
      refusal ? [] : attempt.move,
    );

  test.each([
    ["engaged", ["escape", "grapple", "pummel", "release"], ["escape", "grapple", "pummel"]],
    ["grappled", ["pin", "pummel", "drag", "shove", "release"], ["escape", "pummel"]],
    ["pinned", ["pummel", "drag", "shove", "release"], ["escape"]],
    ["held", ["pummel", "drag", "shove", "release"], []],
  ])("at %s each side has its moves at once, and neither can walk", (stage, holders, helds) => {
    expect(["a", "b"].map((id) => movesOf(at(stage), id))).toEqual([holders, helds]);
    expect(["a", "b"].map((id) => restraintOn(closeCombat, at(stage), id)?.id)).toEqual(["h", "h"]);
  });

  test("outsiders hit the pinned at +4, and a grappler neutralises one of several attacks", () => {
    expect(["grappled", "pinned"].map((stage) => modifiersFromHolds(closeCombat, at(stage), "b").ac)).toEqual(
      [0, -4],
    );
    const mentionsAttacks = (snapshot) =>
      closeCombat.stages.grappled
        .reminders(snapshot.holds[0], worldOf(snapshot))
        .some(({ key }) => key.endsWith("attacks"));
    expect([1, 3].map((attacks) => mentionsAttacks(at("grappled", { attacks })))).toEqual([false, true]);
  });

  test("a monster's grab shares one stage with its side, and what it adds ends with the grapple", async () => {
    const creatures = { a: {}, b: {}, c: { grab: "restrained" } };
    const grab = (expected) => step("grab", "c", "b", { expect: expected });
    await fight(creatures, [...climb(3), grab({ holds: ["a>b:pinned", "c>b:pinned"] })]);
    await fight(creatures, [
      ...climb(1),
      grab({ holds: ["a>b:grappled", "c>b:grappled"], statuses: { b: ["restrained"] } }),
      win("escape", "b", "a", {
        expect: { holds: ["a>b:engaged", "c>b:engaged"], statuses: { b: ["!restrained"] } },
      }),
    ]);
  });

  test("one on one the defender may grapple and become the holder, but not against a side", async () => {
    await fight(PAIR, [
      ...climb(1),
      win("grapple", "b", "a", {
        with: { toGround: true },
        expect: { holds: ["b>a:grappled"], statuses: { a: ["grappled", "prone"] } },
      }),
    ]);
    await fight({ ...PAIR, c: {} }, [
      win("engage", "a c", "b"),
      step("grapple", "b", "a", { expect: { refused: "outnumbered" } }),
    ]);
  });

  test("a pin becomes Held only after a whole round, which starts again if the pin is broken", () =>
    fight(PAIR, [
      ...climb(3),
      { next: "round" },
      win("escape", "b", "a"),
      win("pin", "a", "b"),
      { next: "round", expect: { holds: ["a>b:pinned"] } },
      {
        next: "round",
        expect: { holds: ["a>b:held"], statuses: { b: ["pinned", "restrained", "helpless"] } },
      },
    ]));

  test("an escape goes back one step, and at Engaged either side may try", () =>
    fight(PAIR, [
      ...climb(3),
      win("escape", "b", "a", { expect: { holds: ["a>b:grappled"] } }),
      win("escape", "b", "a", { expect: { holds: ["a>b:engaged"] } }),
      win("escape", "a", "b", { expect: { holds: [] } }),
    ]));

  test("a side loses a member that has been beaten down", () =>
    fight({ a: { hp: 2 }, c: {}, b: {} }, [
      win("engage", "a c", "b"),
      win("pummel", "b", "a", {}, 2),
      { next: "turn", of: "a", expect: { holds: ["c>b:engaged"] } },
    ]));
});

describe("pummel, drag and shove", () => {
  test.each([
    [{ strengthDamage: 2 }, {}, 2, 4],
    [{}, { size: "large" }, 3, 3],
    [{ weapon: "small", weaponDamage: "1d4" }, {}, 4, 4],
    [{ strengthDamage: -1 }, {}, 1, 1],
  ])("%j pummelling %j with a %i deals %i", (a, b, face, dealt) =>
    fight({ a, b }, [win("pummel", "a", "b", { expect: { damage: { b: dealt } } }, face)]),
  );

  test("a fist is only a d2 against a medium foe", () =>
    expect(fight(PAIR, [win("pummel", "a", "b", {}, 3)])).rejects.toThrow(/3 on a d2/));

  test.each([
    [{}, 10],
    [{ inch: 30 }, 30],
  ])("with options %j a drag moves everyone %i ft", (options, feet) =>
    fight(
      PAIR,
      [
        ...climb(1),
        step("drag", "a", "b", { expect: { refused: "not-grappled" } }),
        win("grapple", "a", "b"),
        win("drag", "a", "b", { expect: { moved: { a: feet, b: feet } } }),
      ],
      options,
    ),
  );

  test.each([
    ["away", 5, "!prone"],
    ["down", 0, "prone"],
  ])("a shove %s ends the engagement", (choice, feet, prone) =>
    fight(PAIR, [
      ...climb(2),
      win("shove", "a", "b", {
        choices: { a: [choice] },
        expect: { holds: [], moved: { b: feet }, statuses: { b: [prone] } },
      }),
    ]),
  );
});

describe("from a sheet", () => {
  const statsOf = (creature, system = "ose") =>
    Object.fromEntries(
      Object.entries(resolveStats(closeCombat, subjectFor(system, actorData(creature, system)))).map(
        ([name, { value }]) => [name, value],
      ),
    );

  test.each([
    [3, -3, -1],
    [7, -1, 0],
    [16, 0, 1],
    [18, 1, 2],
    ["18/50", 1, 3],
    ["18/51", 2, 3],
    ["18/76", 2, 4],
    ["18/91", 2, 5],
    ["18/00", 3, 6],
  ])("Strength %s gives %i to hit and %i damage", (str, strengthToHit, strengthDamage) =>
    expect(statsOf({ ...WRESTLER, str })).toMatchObject({ strengthToHit, strengthDamage }),
  );

  test.each([
    [3, -3],
    [5, -1],
    [6, 0],
    [15, 0],
    [16, 1],
    [18, 3],
  ])("Dexterity %i gives %i", (dex, dexterityReaction) =>
    expect(statsOf({ ...WRESTLER, dex })).toMatchObject({ dexterityReaction }),
  );

  test("a monster has no bonuses, and AC 13 descends by its own game's scale", () => {
    expect(statsOf(LURKER)).toMatchObject({
      thac0: 17,
      strengthToHit: 0,
      dexterityReaction: 0,
      descendingAc: 6,
      savePetrification: 14,
    });
    expect(statsOf(LURKER, "dnd5e").descendingAc).toBe(7);
  });
});
