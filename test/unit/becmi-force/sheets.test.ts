import { describe, expect, test } from "vitest";
import { readFields } from "../../../src/engine/index.ts";
import { resolveStats } from "../../../src/sheets/index.ts";
import { outfitTraits } from "../../../src/sheets/physique.ts";
import { actorData, THIEF, WRESTLER } from "../../harness/server/creatures.ts";
import { MADE_UP } from "../../support/made-up-actors.ts";
import { subjectFor } from "../../support/read-sheet.ts";
import { hasActors, realActor } from "../../support/shared-actors.ts";
import { RULESET } from "./fight.ts";

function statsOf(system: string, actor) {
  const resolved = resolveStats(RULESET, subjectFor(system, actor), readFields(RULESET.options, {}).values);
  return Object.fromEntries(Object.entries(resolved).map(([stat, { value }]) => [stat, value]));
}

const item = (name: string, type: string, system) => ({ name, type, system, effects: [] });
const values = (given) => Object.fromEntries(Object.entries(given).map(([key, value]) => [key, { value }]));
const SCORES = values({ str: 16, dex: 13, con: 18, wis: 5, cha: 8, int: 10 });
const MODIFIERS = { strength: 2, dexterity: 1, constitution: 3, wisdom: -2, charisma: -1 };

describe("characters", () => {
  test.each([
    ["Ring Mail", "chain"],
    ["Splint", "chain"],
    ["Shimmering Plate", "plate"],
    ["Unarmored", "none"],
  ])("a suit that is known only by the name %s is %s", (name, armor) =>
    expect(outfitTraits({ items: [] }, { isMonster: false, suit: { name }, shieldAc: null }).armor).toBe(
      armor,
    ),
  );

  test("in Fantastic Depths, touch AC keeps Dexterity, the shield and magic, and mastery is read", () => {
    const items = [
      item("Gothic Suit", "armor", { equipped: true, ac: 3, mod: 1 }),
      item("Shield", "armor", { equipped: true, isShield: true, ac: 1, mod: 1 }),
      item("Wrestling", "mastery", { weaponType: "wr", level: "grandMaster" }),
      item("Death", "specialAbility", { customSaveCode: "death", target: "8" }),
    ];
    const system = {
      abilities: SCORES,
      details: { level: "7" },
      thac0: { value: 15 },
      hp: { value: 30, max: 30 },
    };
    expect(statsOf("fantastic-depths", { type: "character", system, items })).toMatchObject({
      ...MODIFIERS,
      ...{ hitDice: 7, levelBonus: 4, ac: 20, touchAc: 14, saveDeath: 8, mastery: "grand-master" },
      ...{ armor: "plate", shield: true, shieldAc: 2, shoveWeapon: "shield", lightWeapon: false },
    });
  });

  test.each([
    [10, "none"],
    [13, "leather"],
    [14, "chain"],
    [15, "chain"],
    [16, "plate"],
  ])("in Old-School Essentials, unnamed armour of AC %i is %s", (armour, armor) =>
    expect(statsOf("ose", actorData({ ...THIEF, armour, shield: true }, "ose"))).toMatchObject({
      ...{ armor, touchAc: 13, shieldAc: 1, saveDeath: 12, lightWeapon: true },
    }),
  );

  test("in Basic Fantasy, armour goes by its name", () => {
    const items = [item("Chain Mail", "armor", { armorClass: { value: 15 } })];
    const system = {
      abilities: SCORES,
      armorClass: { value: 16 },
      saves: values({ death: 11 }),
      level: { value: 2 },
    };
    expect(statsOf("basicfantasyrpg", { type: "character", system, items })).toMatchObject({
      ...{ ...MODIFIERS, armor: "chain", touchAc: 12, shield: false, saveDeath: 11 },
    });
  });

  test.each([
    ["ars", "armor", { location: { state: "equipped" }, protection: { type: "armor" } }],
    ["dcc", "armor", { equipped: true, acBonus: "+5" }],
    ["hyp3e", "armor", { equipped: true, type: "medium" }],
    ["swords-wizardry", "armor", {}],
    ["pf1", "equipment", { equipped: true, subType: "armor" }],
    ["pf2e", "armor", { equipped: { inSlot: true }, category: "medium" }],
  ])("in %s, worn armour is found", (system, type, data) => {
    const actor = MADE_UP[system];
    const armorOf = (items) => statsOf(system, { ...actor, items: [...actor.items, ...items] }).armor;
    expect([armorOf([item("Chainmail", type, data)]), armorOf([])]).toEqual([
      "chain",
      expect.stringMatching(/none|natural/),
    ]);
  });

  test("a hero's name gives it no monstrous trait, and its weapon is what it shoves with", () => {
    const hero = { ...WRESTLER, name: "Wraith", weapons: [{ name: "Halberd", damage: "1d10" }] };
    expect(statsOf("ose", actorData(hero, "ose"))).toMatchObject({ form: "solid", shoveWeapon: "polearm" });
  });

  test("a sheet that gives nothing still has numbers to play with", () =>
    expect(statsOf("worldbuilding", MADE_UP.worldbuilding)).toMatchObject({
      ...{ ac: 10, touchAc: 10, saveDeath: 12, saveParalysis: 14, armor: "none", lightWeapon: true },
    }));
});

test.skipIf(!hasActors).each([
  [
    "fantastic-depths/ogre",
    { size: "large", armor: "natural", ac: 14, touchAc: 10, saveDeath: 10, form: "solid" },
  ],
  ["fantastic-depths/goblin", { size: "small", armor: "leather", ac: 13, touchAc: 10, saveDeath: 14 }],
  ["fantastic-depths/owlbear", { improvedGrab: "hug", constrictor: false, contactHazard: "none" }],
  ["fantastic-depths/snake-rock-python", { constrictor: true, flier: false }],
  ["fantastic-depths/gray-ooze", { form: "amorphous", adhesive: true }],
  ["fantastic-depths/wraith", { form: "incorporeal", contactHazard: "death" }],
  ["ose/bandit", { armor: "natural", touchAc: 10, saveDeath: 13 }],
  ["ose/grey-ooze", { form: "amorphous" }],
  ["basicfantasyrpg/python", { constrictor: true, touchAc: 10 }],
])("the published %s", (name, stats) =>
  expect(statsOf(name.split("/")[0], realActor(name))).toMatchObject(stats),
);
