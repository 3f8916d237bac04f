import { describe, expect, test } from "vitest";
import * as engine from "../../../src/engine/index.ts";
import { matchOf, Sparring } from "../../../src/engine/sparring/sparring.ts";
import { step } from "../expectations.ts";
import { fight, FIRST, odds, refused, rolls, ruleset, snapshotOf, turn, twentieths } from "./fight.ts";

const HELD = { holds: ["croc>fighter:grabbed"] };
const BOTH = { holds: ["croc>fighter:grabbed", "croc>friend:grabbed"] };
const INSIDE = { holds: ["croc>fighter:swallowed"] };

function outcomesOf(setting, attempt, faces: number[][]) {
  const answers = faces.map((each, number) => ({ number, answer: { type: "roll", faces: each } }));
  return engine.replay(ruleset, { snapshot: snapshotOf(setting), attempt: { ...attempt, with: {} }, answers })
    .outcomes;
}

test("R17: Grab is a Grapple check that needs no hand, takes no attack penalty and adds none", async () => {
  expect(twentieths("grab", "croc", "fighter")).toEqual([2, 10, 7, 1]);
  await fight(
    [
      { event: "attacking", by: ["croc"] },
      rolls("grab", "croc", "fighter", [9], HELD),
      odds("grapple", "croc", "fighter", 0.35),
      refused("grab", "croc", "friend", "size"),
      refused("grab", "fighter", "croc", "no-grab"),
    ],
    { stats: { croc: { freeHands: 0 }, friend: { size: "gargantuan" } } },
  );
});

test.each(["grab", "keep-hold"])(
  "R18: %s keeps one victim at its stage for another turn, with no roll",
  (move) =>
    fight([
      turn("croc"),
      rolls("grab", "croc", "fighter", [20]),
      rolls("grab", "croc", "friend", [9]),
      turn("fighter"),
      turn("croc"),
      step(move, "croc", "fighter"),
      turn("fighter", { holds: ["croc>fighter:restrained"] }),
      turn("croc"),
      turn("fighter", { holds: [] }),
    ]),
);

test("R19: Improved Grab is free, but keeping hold takes an action", () => {
  const actions = (improvedGrab: boolean, holds: string[]) =>
    outcomesOf({ stats: { croc: { improvedGrab } }, holds }, step("grab", "croc", "fighter"), [[9]]).find(
      ({ type }) => type === "memo",
    )?.data.actions ?? 0;
  expect([actions(false, []), actions(true, []), actions(true, HELD.holds)]).toEqual([1, 0, 1]);
});

describe("R20: Constrict", () => {
  const croc = { constrictDamage: "1d8+9", constrictType: "bludgeoning", constrictDc: 26 };
  const stats = { croc, fighter: { fortitude: 14 }, friend: { fortitude: 14 } };
  const crush = (fighter: number, friend: number, expected) =>
    step("constrict", "croc", "fighter friend", {
      dice: { fighter: [fighter], friend: [friend], croc: [6] },
      expect: expected,
    });

  test("deals one roll of damage to each victim, by its own basic save", () =>
    fight(
      [
        crush(12, 11, { damage: { fighter: 7, friend: 15 } }),
        crush(2, 20, { damage: { fighter: 30, friend: 0 } }),
      ],
      { ...BOTH, stats },
    ));

  test("deals 91/8 on average", () => {
    let total = 0;
    for (let each = 0; each < 160; each++) {
      const faces = [[1 + (each % 20)], [1 + Math.floor(each / 20)]];
      total +=
        outcomesOf({ ...HELD, stats }, step("constrict", "croc", "fighter"), faces).find(
          ({ amount }) => amount,
        )?.amount ?? 0;
    }
    expect(total / 160).toBe(91 / 8);
  });

  test("keeps two types of damage apart, and rounds the whole down once", () => {
    const mixed = { ...stats, croc: { ...croc, constrictDamage2: "1d6", constrictType2: "acid" } };
    const outcomes = outcomesOf({ ...HELD, stats: mixed }, step("constrict", "croc", "fighter"), [
      [12],
      [6],
      [3],
    ]);
    expect(outcomes.find(({ amount }) => amount).shares).toEqual([
      { amount: 8, type: "bludgeoning" },
      { amount: 1, type: "acid" },
    ]);
  });

  test("if greater, knocks out on a failure, but not for ten rounds after a success", () => {
    const failed = (status: string) =>
      step("constrict", "croc", "fighter", {
        dice: { fighter: [11], croc: [1] },
        expect: { statuses: { fighter: [status] } },
      });
    return fight(
      [
        crush(12, 11, { statuses: { fighter: ["!unconscious"], friend: ["unconscious"] } }),
        ...Array.from({ length: 9 }, () => turn("fighter")),
        failed("!unconscious"),
        turn("fighter"),
        failed("unconscious"),
      ],
      { ...BOTH, stats: { ...stats, croc: { ...croc, greaterConstrict: true } } },
    );
  });
});

describe("Swallow Whole", () => {
  const croc = { swallowLargest: "medium", swallowDamage: "1d6+2", rupture: 12 };
  const stats = { croc };

  test("R21: is an attack against Reflex, on a held creature that fits", () =>
    fight(
      [
        odds("swallow", "croc", "fighter", 0.7),
        rolls("swallow", "croc", "fighter", [6], { holds: [...BOTH.holds, "friend>fighter:grabbed"] }),
        odds("swallow", "croc", "fighter", 0.45),
        rolls(
          "swallow",
          "croc",
          "fighter",
          [7, 3],
          { holds: [...INSIDE.holds, "croc>friend:grabbed"], damage: { fighter: 5 } },
          FIRST,
        ),
        refused("swallow", "croc", "friend", "stomach-full"),
        refused("trip", "croc", "fighter", "inside"),
      ],
      { stats, holds: [...BOTH.holds, "friend>fighter:grabbed"] },
    ));

  test("R22: the swallowed cannot breathe", () =>
    fight([rolls("swallow", "croc", "fighter", [7, 3], { statuses: { fighter: ["suffocating"] } })], {
      ...HELD,
      stats,
    }));

  test("R21: takes nothing larger than listed, and as many smaller ones as the GM says", async () => {
    await fight([refused("swallow", "croc", "fighter", "size")], {
      ...HELD,
      stats: { croc, fighter: { size: "large" } },
    });
    const setting = (swallowCapacity) => ({
      holds: [...INSIDE.holds, "croc>friend:grabbed"],
      stats: { croc: { ...croc, swallowCapacity }, fighter: { size: "small" } },
    });
    await fight([odds("swallow", "croc", "friend", 0.7)], setting(null));
    await fight([refused("swallow", "croc", "friend", "stomach-full")], setting(1));
  });

  test("R22: the victim is hurt as its own turn ends, and stays inside as the monster moves and turns pass", () =>
    fight(
      [
        turn("croc"),
        { event: "moved", by: ["croc"] },
        turn("fighter", {
          ...INSIDE,
          damage: { fighter: 0 },
          statuses: { fighter: ["grappled", "swallowed"] },
        }),
        turn("croc", { ...INSIDE, damage: { fighter: 6 } }, { dice: { croc: [4] } }),
        rolls("shove", "friend", "croc", [10], { ...INSIDE, moved: { croc: 5, fighter: 5 } }),
      ],
      { ...INSIDE, stats },
    ));

  test("R23: Escape also frees whoever is in the mouth", async () => {
    const setting = { stats, holds: [...INSIDE.holds, "croc>friend:grabbed"] };
    await fight([rolls("escape", "fighter", "croc", [9], { holds: [] })], setting);
    await fight(
      [
        rolls(
          "escape",
          "fighter",
          "croc",
          [9],
          { holds: ["croc>friend:grabbed"] },
          { instead: { croc: ["limb"] } },
        ),
      ],
      setting,
    );
  });

  test("R23: one blow of the Rupture value cuts a way out, and blows do not add up", () => {
    const blow = (damage: number, expected) =>
      step("rupture", "fighter", "croc", { with: { damage }, expect: expected });
    return fight([blow(11, INSIDE), blow(11, INSIDE), blow(12, { holds: [] })], { ...INSIDE, stats });
  });

  test("R23: cutting a corpse open takes three actions, and the corpse does no harm", async () => {
    await fight([refused("cut-open", "friend", "croc", "alive")], { ...INSIDE, stats });
    const cut = (expected) => step("cut-open", "friend", "croc", { expect: expected });
    await fight(
      [
        turn("fighter"),
        turn("friend", { damage: { fighter: 0 } }),
        cut(INSIDE),
        cut(INSIDE),
        cut({ holds: [] }),
      ],
      {
        ...INSIDE,
        stats: { croc: { ...croc, hp: 0 } },
      },
    );
  });
});

test("in sparring a turn has three actions, so a constrictor keeps hold and crushes its prey", () => {
  const { creatures, options } = snapshotOf({
    stats: { croc: { athletics: 20, constrictDamage: "2d8+9", constrictDc: 26 } },
  });
  const beatenWith = (actions: number) => {
    const sparring = new Sparring(
      matchOf(ruleset, { ...options, actions }, [creatures[2]], [creatures[0]]),
      1,
    );
    for (let fights = 0; fights < 40; fights++) sparring.fight();
    return sparring.result.rounds[3].beaten;
  };
  expect(beatenWith(3)).toBeGreaterThan(0.9);
  expect(beatenWith(1)).toBe(0);
});

test("R18: a Grapple on a victim of Grab takes the attack penalty, and leaves it in the same jaws", () =>
  fight(
    [
      turn("croc"),
      rolls("grab", "croc", "fighter", [10]),
      { event: "attacking", by: ["croc"] },
      odds("grapple", "croc", "fighter", 0.35),
      rolls("grapple", "croc", "fighter", [20], { holds: ["croc>fighter:restrained"] }),
      refused("grab", "croc", "friend", "full"),
      turn("fighter"),
      turn("croc"),
      step("keep-hold", "croc", "fighter", { expect: { holds: ["croc>fighter:restrained"] } }),
    ],
    { stats: { croc: { grabCapacity: 1 } } },
  ));
