import { describe, expect, test } from "vitest";
import { english } from "../../../scripts/scenario/english.ts";
import { filledOptions, readFields, worldOf } from "../../../src/engine/index.ts";
import { closeCombat } from "../../../src/rulesets/close-combat/close-combat.ts";
import { covenant } from "../../../src/rulesets/covenant/covenant.ts";
import { goblinsGreatswords } from "../../../src/rulesets/goblins-greatswords/goblins-greatswords.ts";
import { resolveStats } from "../../../src/sheets/index.ts";
import { actorData, WRESTLER } from "../../harness/server/creatures.ts";
import { subjectFor } from "../../support/read-sheet.ts";
import { expectScenario, step } from "../expectations.ts";
import { fight, grip, lock } from "../goblins-greatswords/fight.ts";

const PAIR = { a: {}, b: {} };
const play = (ruleset: string, options, steps, creatures = PAIR) =>
  expectScenario({ ruleset, options, creatures, steps });

function remindersAt(ruleset, stage: string, changed, given = {}) {
  const hold = { id: "h", holder: "a", held: "b", ruleset: ruleset.id, stage, data: {} };
  const creatures = ["a", "b"].map((id) => ({
    id,
    conditions: [],
    stats: readFields(ruleset.stats, given).values,
  }));
  const world = worldOf({ creatures, holds: [hold], options: filledOptions(ruleset, changed) });
  return ruleset.stages[stage].reminders(hold, world).map(english).join(" ");
}

const statsUnder = (ruleset, changed, creature) =>
  resolveStats(ruleset, subjectFor("ose", actorData(creature, "ose")), filledOptions(ruleset, changed));

describe("Goblins & Greatswords", () => {
  const round = (a, b, choices, wanted = {}) =>
    step("overpower", "a", "b", { dice: { a, b }, choices, expect: wanted });

  test("the odds follow the dice, and who wins a tie", async () => {
    const odds = (chance) => [step("grapple", "a", "b", { odds: true, expect: { chance } })];
    await fight(PAIR, odds(5 / 16), { combatDice: 2, combatDie: 2 });
    await fight(PAIR, odds(11 / 16), { combatDice: 2, combatDie: 2, gripTie: "attacker" });
  });

  test("an unanswered attacker's best roll grips, whatever the natural miss, and its miss is no tie", () =>
    fight(
      { a: {}, b: { sweep: 0 } },
      [step("grapple", "a", "b", { odds: true, expect: { chance: 1 / 6 } })],
      { combatDie: 6, unansweredMiss: 19, gripTie: "attacker" },
    ));

  test("the held can be given ties", () =>
    fight(
      PAIR,
      [
        grip(),
        step("escape", "b", "a", {
          dice: { a: [6], b: [10] },
          choices: { b: ["throw-off"] },
          expect: { holds: [] },
        }),
      ],
      { holdTie: "held" },
    ));

  test("a tied overpowering roll that somebody wins is worth one point", () =>
    fight(PAIR, [grip(), round([1, 3], [1, 3], { b: ["damage"] }, { damage: { a: 4 } })], {
      overpoweringTie: "held",
      damagePerPoint: 4,
    }));

  test("a disarm takes as many wins in a row as are set", () => {
    const ward = (...more) =>
      round([1, 6], [1, 1], { a: ["reduce", ...more] }, { values: { b: { disarmed: more.length } } });
    return fight({ a: {}, b: { weapon: "small" } }, [lock(), ward(), ward(), ward("disarm")], {
      winsToDisarm: 3,
    });
  });

  test("the reminders follow the options", () => {
    const at = (changed) => remindersAt(goblinsGreatswords, "holding", changed);
    expect(at({ outsiderBonus: 5, largestWeapon_holding: "small" })).toMatch(
      /at \+5\..*A medium or large weapon/,
    );
    expect(at({ outsiderBonus: 0, largestWeapon_holding: "large" })).not.toMatch(/Outsiders|weapon/);
  });
});

describe("Close Combat", () => {
  const win = (move, rest = {}) => step(move, "a", "b", { dice: { a: [1], b: [11] }, ...rest });
  const roundEnds = (stage) => ({ next: "round", expect: { holds: [`a>b:${stage}`] } });

  test("a tie can go to the side that acts, and a rush then has no margin", () =>
    play("close-combat", { checkTie: "actor", rushFeet: 10, rushFeetPerPoint: 2 }, [
      win("rush", { dice: { a: [7], b: [7] }, expect: { moved: { b: 10 } } }),
      win("rush", { expect: { moved: { b: 30 } } }),
    ]));

  test("a pin takes as many whole rounds as are set", () =>
    play("close-combat", { roundsToHeld: 3 }, [
      ...["engage", "grapple", "pin"].map((move) => win(move)),
      ...["pinned", "pinned", "pinned", "held"].map(roundEnds),
    ]));

  test("one attacker fits however little room there is", () =>
    play(
      "close-combat",
      { room: 1, roomTaken_same: 30 },
      [
        win("engage", { expect: { holds: ["a>b:engaged"] } }),
        step("engage", "c", "b", { expect: { refused: "crowded" } }),
      ],
      { ...PAIR, c: {} },
    ));

  test("the reminders follow the options, and leave a creature one attack", () =>
    expect(
      remindersAt(closeCombat, "pinned", { pinnedBonus: 6, attacksNeutralised: 9 }, { attacks: 3 }),
    ).toMatch(/loses 2 attacks.*at \+6\./));

  test("a sheet's score is looked up in the changed table", () =>
    expect(
      statsUnder(closeCombat, { "strengthToHit_18/51-75": 9 }, { ...WRESTLER, str: "18/60" }),
    ).toMatchObject({
      strengthToHit: { value: 9 },
      strengthDamage: { value: 3 },
    }));
});

describe("Covenant", () => {
  const level = (move, by, on, wanted) =>
    step(move, by, on, {
      with: move === "restrain" ? { landed: true } : {},
      bids: { a: [1], b: [1] },
      expect: wanted,
    });

  test("each kind of tie can be turned round", () =>
    play(
      "covenant",
      { winsTie_restrain: true, winsTie_pin: true, winsTie_unpin: true, winsTie_escape: false },
      [
        level("restrain", "a", "b", { holds: ["a>b:restrained"] }),
        level("pin", "a", "b", { holds: ["a>b:pinned"] }),
        level("escape", "b", "a", { holds: ["a>b:restrained"] }),
        level("escape", "b", "a", { holds: ["a>b:restrained"] }),
      ],
    ));

  test("a rate with a fraction costs no more than it says, from the starting Discipline that is set", () =>
    play(
      "covenant",
      { costBehind: 1.1, startingDiscipline: 70 },
      [
        step("restrain", "a", "b", {
          with: { landed: true },
          bids: { a: [50], b: [0] },
          expect: { values: { a: { discipline: 15 } } },
        }),
      ],
      { a: { disadvantages: 1 }, b: {} },
    ));

  test("a sheet takes its defaults from the options", () =>
    expect(statsUnder(covenant, { startingDiscipline: 40, size_medium: 6 }, WRESTLER)).toMatchObject({
      discipline: { value: 40, source: "default" },
      size: { value: 6 },
    }));
});

test("a stage's statuses are added and taken away one by one, and the rest still follow the hold", () =>
  fight(
    { a: {}, b: { hp: 3 } },
    [
      { ...grip(), expect: { statuses: { a: ["grappling"], b: ["grappled", "!prone"] } } },
      ...[
        { a: ["!grappling", "!prone"], b: ["grappled", "prone", "!restrained", "!helpless"] },
        { b: ["prone", "pinned", "helpless"] },
      ].map((statuses) =>
        step("overpower", "a", "b", {
          dice: { a: [1, 3], b: [1, 1] },
          choices: { a: ["damage"] },
          expect: { statuses },
        }),
      ),
    ],
    {
      statuses_overpowering_held_prone: "always",
      statuses_overpowering_held_restrained: "never",
      statuses_overpowering_holder_grappling: "never",
    },
  ));
