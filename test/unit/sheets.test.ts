import { readdirSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { diceToThrow, play, readFields, refusalOf, startMove } from "../../src/engine/index.ts";
import { BUILT_IN_RULESETS } from "../../src/rulesets/index.ts";
import { goblinsGreatswords } from "../../src/rulesets/goblins-greatswords/goblins-greatswords.ts";
import { resolveStats, warningOf } from "../../src/sheets/index.ts";
import { actorData, LURKER, THIEF, WRESTLER } from "../harness/server/creatures.ts";
import { subjectFor } from "../support/read-sheet.ts";
import { ACTORS, hasActors, realActor } from "../support/shared-actors.ts";

function read(system: string, actor, settings = {}) {
  const resolved = Object.entries(resolveStats(goblinsGreatswords, subjectFor(system, actor, { settings })));
  return {
    stats: Object.fromEntries(resolved.map(([stat, { value }]) => [stat, value])),
    assumed: resolved.filter(([, each]) => warningOf(each)).map(([stat, { value }]) => ({ stat, value })),
  };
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
    "fantastic-depths/crocodile-normal": [2, null, 2, 14, 9, "Bite", "natural", 8, 0, 1],
    "fantastic-depths/goblin": [0, null, 1, 13, 3, "Sword, Short", "medium", 6, 1, 0],
    "fantastic-depths/gray-ooze": [3, null, 3, 11, 13, "Acidic Touch", "natural", 16, 2, 0],
    "fantastic-depths/kobold": [0, null, 0.5, 12, 3, "Sword, Short", "medium", 5, 1, 0],
    "fantastic-depths/ogre": [5, null, 4, 14, 19, "Large Club", "medium", 6, 1, 0],
    "fantastic-depths/owlbear": [5, null, 5, 14, 22, "Bite", "natural", 16, 0, 2],
    "fantastic-depths/rat-giant": [0, null, 0.5, 12, 3, "Bite (Disease)", "natural", 6, 0, 1],
    "fantastic-depths/snake-rock-python": [5, null, 5, 13, 23, "Bite", "natural", 4, 0, 1],
    "fantastic-depths/wraith": [4, null, 4, 16, 18, "Touch (Energy Drain)", "natural", 6, 2, 0],
    "basicfantasyrpg/crocodile": [2, null, 2, 15, null, "Bite", "natural", 8, 0, 1],
    "basicfantasyrpg/goblin": [1, null, 1, 14, null, "Attack", "medium", 6, 1, 0],
    "basicfantasyrpg/goblin-chieftain": [5, null, 5, 15, null, "Attack", "medium", 7, 1, 0],
    "basicfantasyrpg/gray-ooze": [3, null, 3, 12, null, "Pseudopod", "natural", 16, 0, 1],
    "basicfantasyrpg/hill-giant": [8, null, 8, 15, null, "Giant Weapon (Club)", "medium", 16, 1, 0],
    "basicfantasyrpg/kobold": [1, null, 0.5, 13, null, "Attack", "small", 4, 1, 0],
    "basicfantasyrpg/ogre": [4, null, 4, 15, null, "Large Weapon", "medium", 12, 1, 0],
    "basicfantasyrpg/owlbear": [5, null, 5, 15, null, "Hug", "natural", 16, 0, 3],
    "basicfantasyrpg/python": [5, null, 5, 14, null, "Constrict", "natural", 8, 0, 2],
    "basicfantasyrpg/war-horse": [3, null, 3, 13, null, "Hoof", "natural", 6, 2, 0],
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
    expect(assumed).toEqual(stats.hp === null ? [{ stat: "hp", value: null }] : []);
  });

  test.each(BUILT_IN_RULESETS)("each can open a grapple under $id", async (entry) => {
    const ruleset = await entry.load();
    const creatureOf = (name: string, id: string) => {
      const resolved = Object.entries(
        resolveStats(ruleset, subjectFor(name.split("/")[0], realActor(name), { spaces: 1 })),
      );
      return {
        id,
        conditions: [],
        stats: Object.fromEntries(resolved.map(([stat, { value }]) => [stat, value])),
      };
    };
    const highest = (prompt) => ({
      type: prompt.type,
      faces: prompt.dice && diceToThrow(prompt),
      id: prompt.options?.[0].id,
      amount: prompt.by === "a" ? 2 : 1,
    });
    for (const name of Object.keys(SHEETS)) {
      const snapshot = {
        creatures: [creatureOf(name, "a"), creatureOf(name, "b")],
        holds: [],
        options: readFields(ruleset.options, {}).values,
      };
      const plain = { move: ruleset.opening, by: ["a"], on: ["b"], with: {} };
      const remedy = refusalOf(ruleset, snapshot, plain)?.remedy;
      const attempt = { ...plain, with: remedy ? { [remedy]: true } : {} };
      const excuse = /wraith|ooze/.test(name)
        ? "immune"
        : /dnd5e.(randal|goblin)/.test(name)
          ? "shield"
          : undefined;
      expect([undefined, excuse], name).toContain(refusalOf(ruleset, snapshot, attempt)?.code);
      const played = play(startMove(ruleset, snapshot, attempt), ({ prompt }) => highest(prompt));
      expect(played.outcomes, name).not.toBeNull();
      expect(inspect([snapshot, played], { depth: null }), name).not.toMatch(/NaN|Infinity/);
    }
  });

  test("none is left out of the table", () => {
    const files = ["ose", "dnd5e", "fantastic-depths", "basicfantasyrpg"].flatMap((system) =>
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
