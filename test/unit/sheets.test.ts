import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { statsFromTraits } from "../../src/engine/index.ts";
import { goblinsGreatswords } from "../../src/rulesets/goblins-greatswords/goblins-greatswords.ts";
import { adapterFor, readTraits } from "../../src/sheets/index.ts";
import { prepareActor } from "../harness/page/systems/index.ts";
import { actorData, LURKER, THIEF, WRESTLER } from "../harness/server/creatures.ts";
import { ACTORS, hasActors, realActor } from "../shared-actors.ts";

function read(system: string, actor, settings = {}) {
  const live = prepareActor(system, { effects: [], ...actor }, (key) => settings[key]);
  return statsFromTraits(goblinsGreatswords, readTraits(adapterFor(system), live));
}

describe.skipIf(!hasActors)("published actors", () => {
  // Combat Rating, Might, Hit Dice, AC, hit points, weapon and its kind, most damage, free hands, grasping limbs.
  const SHEETS = {
    "ose/bandit": [1, null, 1, 13, 4, "Weapon", "medium", 6, 1, 0],
    "ose/crocodile-normal": [2, null, 2, 14, 9, "Bite", "natural", 8, 0, 1],
    "ose/giant-hill": [8, null, 8, 15, 36, "Weapon", "medium", 16, 1, 0],
    "ose/goblin": [1, null, 1, 13, 3, "Weapon", "medium", 6, 1, 0],
    "ose/grey-ooze": [3, null, 3, 11, 13, "Touch", "natural", 16, 2, 0],
    "ose/kobold": [1, null, 0.5, 12, 2, "Weapon", "small", 4, 1, 0],
    "ose/ogre": [5, null, 4, 14, 19, "Club", "medium", 10, 1, 0],
    "ose/owl-bear": [5, null, 5, 14, 22, "Claw", "natural", 8, 0, 3],
    "ose/snake-rock-python": [5, null, 5, 13, 22, "Bite", "natural", 4, 0, 1],
    "ose/wraith": [4, null, 4, 16, 18, "Touch", "natural", 6, 2, 0],
    "dnd5e/crocodile": [2, 2, 3, 12, 19, "Bite", "natural", 10, 0, 1],
    "dnd5e/giant-constrictor-snake": [2, 4, 8, 12, 60, "Constrict", "natural", 16, 0, 2],
    "dnd5e/goblin": [2, -1, 2, 15, 7, "Scimitar", "medium", 6, 0, 0],
    "dnd5e/knight": [2, 3, 8, 18, 52, "Greatsword", "large", 12, 1, 0],
    "dnd5e/kobold": [2, -2, 2, 12, 5, "Dagger", "small", 4, 1, 0],
    "dnd5e/ogre": [2, 4, 7, 11, 59, "Greatclub", "large", 16, 1, 0],
    "dnd5e/owlbear-2024": [2, 5, 7, 13, 59, "Rend", "natural", 16, 0, 1],
    "dnd5e/randal-human-fighter": [2, 3, 1, 19, 12, "Longsword", "medium", 8, 0, 0],
    "dnd5e/wraith": [3, -2, 9, 13, 67, "Life Drain", "natural", 32, 2, 0],
    "dnd5e/young-red-dragon": [4, 6, 17, 18, 178, "Bite", "natural", 20, 0, 2],
  };
  const COLUMNS = [
    "combatRating",
    "might",
    "hitDice",
    "ac",
    "hp",
    "weaponName",
    "weapon",
    "maxDamage",
    "freeHands",
    "limbs",
  ];

  test.each(Object.entries(SHEETS))("%s reads as its sheet does", (name, expected) => {
    const { stats, assumed } = read(name.split("/")[0], realActor(name));
    expect(COLUMNS.map((column) => stats[column])).toEqual(expected);
    expect(assumed).toEqual([]);
  });

  test("none is left out of the table", () => {
    const files = ["ose", "dnd5e"].flatMap((system) =>
      readdirSync(join(ACTORS, system)).map((file) => `${system}/${file}`),
    );
    expect(files.filter((file) => file.endsWith(".json") && !SHEETS[file.replace(".json", "")])).toEqual([]);
  });
});

describe("Old-School Essentials", () => {
  test("a character's AC and modifiers are the live ones", () => {
    expect(read("ose", actorData(THIEF, "ose")).stats).toMatchObject({
      ac: 14,
      agility: 2,
      might: 0,
      hitDice: 3,
      weapon: "small",
      freeHands: 1,
    });
  });

  test.each([
    [{ weapons: [{ name: "Sword", damage: "1d8" }], shield: true }, "medium", 0],
    [{ weapons: [{ name: "Claymore", damage: "1d10", twoHanded: true }] }, "large", 0],
    [{ weapons: [{ name: "Club", damage: "1d4" }] }, "medium", 1],
    [{ shield: true }, "none", 1],
  ])("%j is a %s weapon with %i hands free", (gear, weapon, freeHands) => {
    expect(read("ose", actorData({ ...WRESTLER, ...gear }, "ose")).stats).toMatchObject({
      weapon,
      freeHands,
    });
  });

  test("a character's weapon counts only when equipped", () => {
    const thief = actorData(THIEF, "ose");
    thief.items[0].system.equipped = false;
    expect(read("ose", thief).stats).toMatchObject({ weapon: "none", freeHands: 2 });
  });

  test("where the two AC scales disagree, the one that the world shows wins", () => {
    const lurker = actorData(LURKER, "ose");
    lurker.system.aac.value = 17;
    expect([false, true].map((ascendingAC) => read("ose", lurker, { ascendingAC }).stats.ac)).toEqual([
      13, 17,
    ]);
  });

  test("an absurd AC is replaced and reported", () => {
    const lurker = actorData(LURKER, "ose");
    lurker.system.ac.value = 99;
    expect(read("ose", lurker).assumed).toEqual([{ stat: "ac", value: 10 }]);
  });
});
