import { describe, expect, test } from "vitest";
import { resolveTraits } from "../../src/sheets/index.ts";
import { getPath } from "../harness/common/merge.ts";
import { systemFor } from "../harness/page/systems/index.ts";
import { actorData, LURKER, WRESTLER } from "../harness/server/creatures.ts";
import { MADE_UP } from "../support/made-up-actors.ts";
import { subjectFor } from "../support/read-sheet.ts";

const traitsOf = (system, actor, more = {}) => resolveTraits(subjectFor(system, actor, more)).traits;

describe.each([
  [
    "swords-wizardry",
    { hitDice: 3, ac: 14, attackBonus: 3, thac0: 16, strength: null, graspingLimbs: 1 },
    { "system.hp.value": 10 },
  ],
  [
    "ars",
    { hitDice: 3, ac: 16, attackBonus: 4, thac0: 16, strength: 2, dexterity: 2, strengthScore: 18.76 },
    { "system.attributes.hp.value": 10 },
  ],
  [
    "dcc",
    { hitDice: 3, ac: 14, attackBonus: 3, thac0: 17, strength: 2, dexterity: -1 },
    { "system.attributes.hp.value": 10 },
  ],
  [
    "hyp3e",
    { hitDice: 3, ac: 14, attackBonus: 3, thac0: 17, strength: null, size: "large" },
    { "system.hp.value": 10 },
  ],
  [
    "pf1",
    { hitDice: 3, ac: 14, attackBonus: 3, strength: 3, dexterity: 2, size: "large", legs: 4 },
    { "system.attributes.hp.offset": -5 },
  ],
  [
    "pf2e",
    { hitDice: 3, ac: 18, attackBonus: 5, strength: 4, weapon: { name: "Jaws", damage: "1d8+4" } },
    { "system.attributes.hp.value": 10 },
  ],
  [
    "exaltedthird",
    { hitDice: 4, ac: 14, attackBonus: 4, strength: 2, dexterity: 1, size: "medium" },
    { "system.health.bashing": 4 },
  ],
  ["worldbuilding", { ac: null, maxHp: 15 }, { "system.health.value": 10 }],
  ["custom-system-builder", { ac: null, maxHp: null }, { "system.props.hp": 10 }],
])("%s", (system, traits, written) => {
  test("reads its traits", () => {
    expect(traitsOf(system, MADE_UP[system])).toMatchObject({ hp: 14, ...traits });
  });

  test("deals damage its own way", async () => {
    const { sheet, adapter, host } = subjectFor(system, MADE_UP[system]);
    const updates = [];
    Object.assign(sheet, systemFor(system).actorMethods, { update: (data) => updates.push(data) });
    await adapter.damage(sheet, 4, host, { actor: sheet });
    expect(updates).toEqual([written]);
  });
});

test("pf1's own Grappled and Pinned are left out of the traits", () => {
  const effects = [{ statuses: ["grappled", "pinned"], changes: [] }];
  const { sheet } = subjectFor("pf1", { ...MADE_UP.pf1, effects });
  expect(getPath(sheet, "system.attributes.ac.normal.total")).toBe(8);
  expect(traitsOf("pf1", { ...MADE_UP.pf1, effects })).toMatchObject({ ac: 14, dexterity: 2 });
});

test.each([
  ["2d6 + @mod + 1", "2d6 + 1"],
  ["1d10min3", "1d10"],
  ["@scale.monk.die + @mod", null],
])("dnd5e's damage formula %j reads as %j", (formula, damage) => {
  const actor = actorData(LURKER, "dnd5e");
  actor.items.find(({ type }) => type === "weapon").system.damage.base.custom = { enabled: true, formula };
  expect(traitsOf("dnd5e", actor).weapon.damage).toBe(damage);
});

test("dnd5e 6 gets its own effect keys, and none for an AC that is overridden", () => {
  const { sheet, adapter } = subjectFor("dnd5e", actorData(WRESTLER, "dnd5e"));
  Object.assign(sheet.system.attributes, {
    movement: { speeds: { walk: 30 } },
    ac: { value: 15, override: 15 },
  });
  const { ac, attack, speed } = adapter.effectKeys(sheet);
  expect([ac, attack[0][0], speed[0]]).toEqual([
    undefined,
    "system.rolls.attack.mwak.bonus",
    "system.attributes.movement.speeds.walk",
  ]);
});

describe("values as people type them", () => {
  const edited = (system, creature, edit) => {
    const actor = actorData(creature, system);
    edit(actor.system);
    return traitsOf(system, actor);
  };

  test.each([
    ...[
      ["3d8", 3],
      ["4d8 + 2", 4],
      ["1d8-1", 1],
      ["1d8 / 2", 0.5],
      ["1d8/2", 0.5],
      ["1d4", 0.5],
      ["6hd", 6],
      ["3+1*", 3],
      ["1-1", 1],
    ],
    ...[
      ["½", 0.5],
      ["1/2", 0.5],
      ["0,5", 0.5],
      ["¼d8", 0.25],
      ["1", 0],
      ["1hp", 0],
      ["", null],
      ["lots", null],
    ],
  ])("Hit Dice of %j in Old-School Essentials are %s", (typed, hitDice) => {
    expect(edited("ose", LURKER, ({ hp }) => (hp.hd = typed)).hitDice).toBe(hitDice);
  });

  test("a bare 1 is a whole die where the system counts dice, and a starred number always is", () => {
    const actor = structuredClone(MADE_UP["swords-wizardry"]);
    actor.system.hd = 1;
    expect(traitsOf("swords-wizardry", actor).hitDice).toBe(1);
    expect(edited("ose", LURKER, ({ hp }) => (hp.hd = "3**")).hitDice).toBe(3);
  });

  test.each([
    ["16", 3],
    [" +2 ", 17],
    ["−1", 20],
    ["5 [14]", 14],
    ["5 (7)", 14],
    [99, null],
    [20, null],
  ])("a descending AC of %j is %s", (typed, ac) => {
    expect(edited("ose", LURKER, (system) => (system.ac.value = typed)).ac).toBe(ac);
  });

  test.each([
    ["16", 2, 16],
    ["18/76", 3, 18.76],
    ["18/00", 3, 18.999],
    [0, null, null],
  ])("Strength %j gives %s", (typed, strength, strengthScore) => {
    expect(edited("ose", WRESTLER, ({ scores }) => (scores.str.value = typed))).toMatchObject({
      strength,
      strengthScore,
    });
  });

  test.each(["Large", "L", "lg", " large (10 ft)"])("%j is large", (typed) => {
    expect(edited("dnd5e", LURKER, ({ traits }) => (traits.size = typed)).size).toBe("large");
  });
});
