import { describe, expect, test } from "vitest";
import { resolveTraits } from "../../src/sheets/index.ts";
import { condition, fighter, item } from "../support/pathfinder2-actors.ts";
import { subjectFor } from "../support/read-sheet.ts";
import { hasActors, realActor } from "../support/shared-actors.ts";

const read = (actor, more = {}) => resolveTraits(subjectFor("pf2e", actor, more)).traits;
const published = (name: string) => read(realActor(`pf2e/${name}`));

function monster(items, attributes = {}) {
  const { system } = fighter();
  const skills = { athletics: { base: 12 } };
  return {
    ...fighter(items),
    type: "npc",
    system: { ...system, skills, attributes: { ...system.attributes, ...attributes } },
  };
}
const strike = (name: string, bonus: number, traits = [], effects = []) =>
  item(name, "melee", {
    bonus: { value: bonus },
    traits: { value: traits },
    attackEffects: { value: effects },
    damageRolls: { a: { damage: "1d6" }, b: { damage: "1d4", category: "persistent" } },
  });
const action = (name: string, value: string, slug = null) =>
  item(name, "action", { slug, description: { value } });

test("a character has its skills, saves and fist", () => {
  expect(read(fighter())).toMatchObject({
    ...{ athletics: 13, acrobatics: 1, fortitude: 11, reflex: 10, attackBonus: 11, freeHands: 2 },
    ...{ unarmedAttack: 11, unarmedAgile: true, assurance: null, titanWrestler: false, grappleDc: 23 },
  });
});

test("Titan Wrestler, legendary Athletics, and Assurance only where Athletics was chosen", () => {
  const assurance = (selection) =>
    item("Sicherheit", "feat", { slug: "assurance", rules: [{ key: "ChoiceSet", selection }] });
  expect(read(fighter([assurance("medicine")])).assurance).toBeNull();
  expect(
    read(fighter([assurance("medicine"), assurance("athletics"), item("Titan Wrestler", "feat")], 4)),
  ).toMatchObject({ assurance: 13, titanWrestler: true, legendaryAthletics: true });
});

test("a weapon counts only in hand", () => {
  const hook = (handsHeld) =>
    item("Gill Hook", "weapon", {
      ...{ equipped: { handsHeld }, runes: { potency: 1 }, damage: { dice: 1, die: "d10" } },
      traits: { value: ["grapple", "reach"] },
    });
  expect(read(fighter([hook(0)]))).toMatchObject({ grappleWeapon: null, weapon: null, attackBonus: 11 });
  expect(read(fighter([hook(2)]))).toMatchObject({
    ...{ grappleWeapon: { bonus: 1, reach: 10 }, freeHands: 0, attackBonus: 12 },
    weapon: { damage: "1d10" },
  });
});

test("the attack bonus is the best melee Strike as prepared, less Clinch's own penalty", () => {
  const strikes = [strike("Claw", 9), strike("Jaws", 11), strike("Javelin", 15, ["thrown-30"])];
  expect(read(monster(strikes))).toMatchObject({ attackBonus: 11, weapon: { damage: "1d6" } });
  expect(read(monster(strikes, { adjustment: "elite" }))).toMatchObject({ attackBonus: 13, athletics: 14 });
  const penalty = item("Held", "effect", {
    rules: [{ key: "FlatModifier", selector: "attack-roll", value: -4 }],
  });
  expect(read(monster([...strikes, penalty]), { applied: { ac: 0, attack: -4 } }).attackBonus).toBe(11);
});

test.each([
  [[], 20],
  [["grabbed"], 20],
  [["grabbed", "restrained"], 20],
  [["prone"], 18],
  [["grabbed", "prone"], 18],
  [["grabbed", "off-guard"], 18],
])("with %j, AC is read as %i", (slugs, ac) => {
  expect(read(fighter(slugs.map(condition))).ac).toBe(ac);
});

test("listed immunities count", () => {
  const immunities = ["restrained", "fire", "grabbed"].map((type) => ({ type }));
  expect(read(monster([], { immunities })).immunities).toEqual(["grappled", "restrained"]);
});

test("the system's mark at 0 hit points is no death unless it is switched off, and undo knows stamina", () => {
  const { adapter, host } = subjectFor("pf2e", fighter());
  expect(adapter.deadAtZero(host)).toBe(true);
  expect(adapter.deadAtZero({ setting: () => "neither" })).toBe(false);
  expect(adapter.pools["attributes.hp.sp.value"]).toBe("attributes.hp.sp.max");
});

test("abilities that were typed by hand or translated are read", () => {
  const jaws = strike("Jaws", 9, ["reach-0"], ["grab"]);
  expect(
    read(
      monster([
        jaws,
        action("Constrict", "<p>2d6 + 3 bludgeoning, DC 21</p>"),
        action(
          "Verschlingen",
          "<p>@Damage[2d6[acid],1d6[persistent,acid]], Zerreißen 12</p>",
          "swallow-whole",
        ),
      ]),
    ),
  ).toMatchObject({
    grab: { itemId: jaws._id, reach: 0, constrict: { formula: "2d6+3", type: "bludgeoning", dc: 21 } },
    swallow: { threshold: 12, damage: { formula: "2d6", type: "acid" } },
  });
});

describe.skipIf(!hasActors)("published creatures", () => {
  test.each([
    ["crocodile", 8, 1, 9, 7, 10, [["Jaws", 5, false]]],
    ["giant-octopus", 20, 17, 16, 17, 20, [["Arm", 15, false]]],
    ["cave-worm", 30, -1, 28, 21, 28, [["Jaws", 15, true]]],
    ["deadly-mantis", 25, 18, 24, 20, 25, [["Leg", 20, false]]],
    ["compsognathus", 0, 6, 4, 7, 7, []],
    ["wolf", 6, 7, 6, 9, 9, []],
    ["army-ant-swarm", 7, 4, 13, 11, null, []],
  ])("%s", (name, athletics, acrobatics, fortitude, reflex, attackBonus, grabs) => {
    const traits = published(name);
    expect(traits).toMatchObject({ athletics, acrobatics, fortitude, reflex, attackBonus });
    expect(traits.grabs.map((grab) => [grab.name, grab.reach, grab.improved])).toEqual(grabs);
  });

  test("a swarm has its trait's immunities", () => {
    expect(published("centipede-swarm").immunities).toEqual(["grappled", "prone", "restrained"]);
  });

  test("Constrict, Swallow Whole and Engulf have their numbers", () => {
    expect(published("giant-anaconda")).toMatchObject({
      grab: { constrict: { formula: "1d10+7", type: "bludgeoning", dc: 26, greater: true } },
      swallow: { largest: "large", threshold: 21, escapeDc: 31, damage: { at: "end", turnOf: "victim" } },
    });
    expect(published("living-tar")).toMatchObject({
      grab: { constrict: { formula: "1d8+7+1d6", parts: [{ type: "bludgeoning" }, { type: "acid" }] } },
      swallow: { kind: "engulf", save: { dc: 22 }, escapeDc: 22, threshold: 15, damage: { formula: "4d6" } },
    });
  });
});

test("of the statuses that the system lacks, only Swallowed brings a condition with it", async () => {
  const { itemStatuses } = subjectFor("pf2e", fighter()).adapter;
  const effect = async (id: string) => (await itemStatuses.statusItem(id, {}, {})).system;
  expect(await effect("swallowed")).toMatchObject({
    rules: [{ key: "GrantItem" }],
    tokenIcon: { show: true },
  });
  expect((await effect("pinned")).rules).toEqual([]);
});
