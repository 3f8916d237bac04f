import { describe, expect, test } from "vitest";
import { filledOptions, worldOf } from "../../src/engine/index.ts";
import { becmiForce } from "../../src/rulesets/becmi-force/becmi-force.ts";
import { exaltedRestraints } from "../../src/rulesets/exalted-restraints/exalted-restraints.ts";
import { goblinsGreatswords } from "../../src/rulesets/goblins-greatswords/goblins-greatswords.ts";
import { srd2024 } from "../../src/rulesets/srd/srd-2024.ts";
import { resolveStats, resolveTraits } from "../../src/sheets/index.ts";
import { actorData, LURKER, WRESTLER } from "../harness/server/creatures.ts";
import { MADE_UP } from "../support/made-up-actors.ts";
import { subjectFor } from "../support/read-sheet.ts";
import { hasActors, realActor } from "../support/shared-actors.ts";

const traitsOf = (system, actor, more?) => resolveTraits(subjectFor(system, actor, more)).traits;
const item = (name, type, system, effects = []) => ({ _id: name, name, type, system, effects });
function edited(actor, edit) {
  const copy = structuredClone(actor);
  edit(copy, copy.system);
  return copy;
}
const holding = (actor, ...items) => ({ ...actor, items });

describe("dnd5e's attacks", () => {
  const beast = actorData(LURKER, "dnd5e");
  const weapon = (name, identifier, more = {}) =>
    item(name, "weapon", {
      identifier,
      type: { value: "natural" },
      properties: [],
      range: {},
      damage: { base: { number: 1, denomination: 8 } },
      ...more,
    });
  const attack = (value, parts = []) => ({
    a: { type: "attack", attack: { type: { value } }, damage: { parts } },
  });
  const armed = (...items) => traitsOf("dnd5e", holding(beast, ...items));

  test("are known by identifier in any language, and by name where there is none", () => {
    expect(armed(weapon("Biss", "bite"), weapon("Klauen", "claws"))).toMatchObject({
      freeHands: 0,
      graspingLimbs: 2,
    });
    expect(armed(weapon("Bite", "new-weapon"), weapon("Claws", "")).graspingLimbs).toBe(2);
    expect(armed(weapon("Waffenloser Schlag", "unarmed-strike")).weapon).toBeNull();
    expect(armed(weapon("Würgen", "constrict")).keywords).toContain("constrict");
  });

  test("are melee by their activity, whatever their range", () => {
    const range = { value: 120, reach: 5 };
    expect(armed(weapon("Burst", "", { range, activities: attack("") })).weapon.name).toBe("Burst");
    const rock = weapon("Rock", "", { type: { value: "improv" }, activities: attack("ranged") });
    expect(armed(rock).weapon).toBeNull();
  });

  test("may be features, with their damage in the activity", () => {
    const parts = [{ number: 2, denomination: 6, bonus: "@abilities.dex.mod" }];
    const drain = item("Drain", "feat", { activities: attack("melee", parts) });
    expect(armed(drain).weapon).toMatchObject({ name: "Drain", damage: "2d6" });
  });

  test("of a summoned creature have the dice of its spell's level", () => {
    const formula = "(2 * @flags.dnd5e.summon.level - 9)d8 + @mod + @flags.dnd5e.summon.mod";
    const slam = item("Slam", "feat", {
      activities: attack("melee", [{ custom: { enabled: true, formula } }]),
    });
    const flags = { dnd5e: { summon: { level: 6, mod: 4 } } };
    expect(traitsOf("dnd5e", { ...holding(beast, slam), flags }).weapon.damage).toBe("3d8 + 4");
    expect(armed(slam).weapon.damage).toBeNull();
  });

  test("leave hands to a staff that is typed as natural, and to a humanoid that bites", () => {
    expect(armed(weapon("Vine Staff", "vine-staff"))).toMatchObject({ freeHands: 1, graspingLimbs: 0 });
    const person = edited(
      holding(beast, weapon("Bite", "bite")),
      (_, { details }) => (details.type = { value: "humanoid" }),
    );
    expect(traitsOf("dnd5e", person).freeHands).toBe(2);
  });

  test("Aid counts toward the most hit points, and a summoned creature's flat total is no count of dice", () => {
    const spirit = edited(beast, (_, { attributes }) =>
      Object.assign(attributes.hp, { max: 50, tempmax: 5, formula: "50" }),
    );
    expect(traitsOf("dnd5e", spirit)).toMatchObject({ maxHp: 55, hitDice: null });
  });
});

test("a dnd5e creature that drags another has its bonus to speed halved too", () => {
  const runner = edited(
    actorData(WRESTLER, "dnd5e"),
    (_, { attributes }) => (attributes.movement.bonus = "10"),
  );
  const { sheet, adapter } = subjectFor("dnd5e", runner);
  const changes = adapter.effectKeys(sheet).halfSpeed.map((key) => ({ key, type: "multiply", value: "0.5" }));
  const dragging = subjectFor("dnd5e", { ...runner, effects: [{ statuses: [], changes }] }).sheet;
  expect([sheet, dragging].map(({ system }) => system.attributes.movement.walk)).toEqual([40, 20]);
});

describe("the grapple DC", () => {
  const hero = actorData({ name: "Monk", hero: true, level: 5, str: 8, dex: 18 }, "dnd5e");
  const having = (...items) => holding(hero, ...hero.items, ...items);
  const feature = (identifier, rules?) => item("Übersetzt", "feat", { identifier, source: { rules } });
  function dcOf(actor, options = {}, more = {}) {
    const resolved = Object.entries(resolveStats(srd2024, subjectFor("dnd5e", actor, more)));
    const creature = {
      id: "a",
      conditions: [],
      stats: Object.fromEntries(resolved.map(([id, { value }]) => [id, value])),
    };
    const world = worldOf({ creatures: [creature], holds: [], options: filledOptions(srd2024, options) });
    return srd2024.ratings(creature, world)[0].total;
  }

  test("comes from the sheet's own activity, or else from Martial Arts", () => {
    const save = { type: "save", save: { ability: ["str", "dex"], dc: { calculation: "", formula: "17" } } };
    const strike = item("Schlag", "feat", { identifier: "unarmed-strike", activities: { save } });
    const monk = feature("martial-arts");
    expect([hero, having(monk), having(monk, strike)].map((actor) => dcOf(actor))).toEqual([10, 15, 17]);
  });

  test("still follows a house rule, and a correction to Strength", () => {
    expect(dcOf(having(feature("martial-arts")), { dcBase: 10 })).toBe(17);
    const overrides = { actor: { traits: {}, stats: { "srd-2024": { strength: 3 } } } };
    expect(dcOf(hero, {}, { overrides })).toBe(14);
  });

  test.skipIf(!hasActors)("is 15 for the published monk", () => {
    expect(traitsOf("dnd5e", realActor("dnd5e-2024/perrin-monk-5")).grappleDc).toBe(15);
  });

  test.each([
    ["2024", true],
    ["2014", false],
  ])("Grappler and Powerful Build of %s bear on dragging and escaping: %s", (rules, bears) => {
    const actor = having(feature("grappler", rules), feature("powerful-build", rules));
    expect(traitsOf("dnd5e", actor)).toMatchObject({
      grappler: true,
      fastWrestler: bears,
      powerfulBuild: bears,
    });
  });
});

describe("a value that stands in for another", () => {
  test.each([
    [srd2024, "ose", WRESTLER, "athletics", "strength"],
    [srd2024, "ose", WRESTLER, "dexteritySave", "dexterity"],
    [srd2024, "ose", LURKER, "athletics", "hitDice"],
    [srd2024, "ose", WRESTLER, "proficiency", "hitDice"],
    [exaltedRestraints, "dnd5e", WRESTLER, "controlPool", "converted"],
    [goblinsGreatswords, "dnd5e", WRESTLER, "combatRating", "converted"],
    [becmiForce, "dnd5e", WRESTLER, "saveParalysis", "converted"],
  ])("is never called the sheet's own (%#)", (ruleset, system, creature, stat, by) => {
    expect(resolveStats(ruleset, subjectFor(system, actorData(creature, system)))[stat]).toMatchObject({
      source: "substitute",
      substitution: { key: `stats.substitutes.${by}` },
    });
  });

  test.each([
    [srd2024, "ose", "strength"],
    [exaltedRestraints, "exaltedthird", "parry"],
    [exaltedRestraints, "exaltedthird", "controlPool"],
  ])("is not reported for the sheet's own figure (%#)", (ruleset, system, stat) => {
    expect(resolveStats(ruleset, subjectFor(system, actorData(WRESTLER, system)))[stat].source).toBe("sheet");
  });
});

test("a mapped score gives its modifier, by the ruleset's table where the system has none", () => {
  const mapping = { traits: { strengthScore: "16", dexterityScore: "6" } };
  const subject = subjectFor("worldbuilding", MADE_UP.worldbuilding, { mapping });
  expect(resolveStats(srd2024, subject)).toMatchObject({
    strength: { value: 3, source: "formula" },
    acrobatics: { value: -2 },
  });
  expect(resolveStats(goblinsGreatswords, subject)).toMatchObject({
    might: { value: 2 },
    agility: { value: -1 },
  });
});

describe("pf1", () => {
  const beast = MADE_UP.pf1;

  test("has a size that is a number, since version 11", () => {
    const small = edited(beast, (_, system) => (system.traits.size = { base: "sm", value: 3 }));
    expect(traitsOf("pf1", small).size).toBe("small");
  });

  test.each([
    ["sm", "sizeRoll(1, 6, @size)", "1d4"],
    ["med", "sizeRoll(1, 4, @size + 1)", "1d6"],
    ["lg", "sizeRoll(1, 8, @size)", "2d6"],
    ["tiny", "sizeRoll(1, 4, @size, 2)", "1d4"],
  ])("at size %s deals %s as %s", (size, formula, damage) => {
    const bite = item("Bite", "attack", {
      subType: "natural",
      actions: [{ damage: { parts: [{ formula }] } }],
    });
    const actor = edited(holding(beast, bite), (_, system) => (system.traits.size = size));
    expect(traitsOf("pf1", actor).weapon.damage).toBe(damage);
  });

  test("grapples by CMB and resists by CMD, with its own conditions given back", () => {
    const expected = { ac: 14, dexterity: 2, athletics: 7, acrobatics: 2, strengthSave: 9, grappleDc: 17 };
    expect(traitsOf("pf1", beast)).toMatchObject(expected);
    const effects = [{ statuses: ["grappled", "entangled"] }];
    expect(traitsOf("pf1", { ...beast, effects })).toMatchObject(expected);
  });

  test("has immunities, and vigour and wounds where the world uses them", () => {
    const ooze = edited(beast, (_, { traits, attributes }) => {
      traits.ci = { value: ["entangled", "prone", "sleep"] };
      Object.assign(attributes, { vigor: { value: 5, max: 9 }, wounds: { value: 20, max: 20 } });
    });
    const settings = { healthConfig: { variants: { npc: { useWoundsAndVigor: true } } } };
    expect(traitsOf("pf1", ooze, { settings })).toMatchObject({
      immunities: ["restrained", "prone"],
      hp: 25,
      maxHp: 29,
    });
  });
});

describe("old-school attacks", () => {
  test("alternative routines are not added up", () => {
    const attack = (name, pattern, max) => item(name, "weapon", { pattern, counter: { max }, damage: "1d6" });
    const actor = holding(actorData(LURKER, "ose"), attack("Tusk", "green", 2), attack("Trample", "red", 1));
    expect(traitsOf("ose", actor).attacks).toBe(2);
  });

  test("a character's melee bonus counts", () => {
    const plain = actorData(WRESTLER, "ose");
    const tweaked = edited(plain, (_, { thac0 }) => (thac0.mod = { melee: 2 }));
    expect(traitsOf("ose", tweaked).thac0).toBe(traitsOf("ose", plain).thac0 - 2);
  });

  test("Basic Fantasy counts claws in the biography", () => {
    const system = { biography: "<p>No. of Attacks: 2 claws/1 bite or 1 trample + hug</p>" };
    const items = ["Claw", "Bite", "Trample", "Hug"].map((name) => item(name, "weapon", {}));
    const { adapter, host } = subjectFor("basicfantasyrpg", MADE_UP.worldbuilding);
    expect(adapter.traits({ type: "monster", system, items }, host)).toMatchObject({
      attacks: 3,
      graspingLimbs: 3,
    });
  });

  test.each(["1d6*10", "1d6x10"])("damage of %s is read", (damage) => {
    const actor = holding(actorData(LURKER, "ose"), item("Limb", "weapon", { damage }));
    expect(traitsOf("ose", actor).weapon.damage).toBe("10d6");
  });
});

describe("Exalted", () => {
  const read = (edit) =>
    traitsOf(
      "exaltedthird",
      edited(MADE_UP.exaltedthird, (_, system) => edit(system)),
    );

  test("controls a clinch with the sheet's own choice, and the actor's dice modifiers", () => {
    const traits = read((system) => {
      system.settings = {
        rollsettings: { grapplecontrol: { attribute: "dexterity", ability: "martialarts" } },
      };
      Object.assign(system, { dicemodifier: { value: 3 }, penaltymodifier: { value: 1 } });
    });
    expect(traits).toMatchObject({ controlPool: 7, attackPool: 10, hitDice: 4 });
  });

  test("takes a warstrider's wound penalty, and none in a devil-body", () => {
    expect(
      read((system) => (system.warstrider = { equipped: true, health: { penalty: 2 } })).woundPenalty,
    ).toBe(2);
    const hurt = (active) => (system) => {
      Object.assign(system.health, { lethal: 3 }).levels.one.penalty = 1;
      system.devilbody = { active };
    };
    expect([read(hurt(false)).woundPenalty, read(hurt(true)).woundPenalty]).toEqual([1, 0]);
  });
});
