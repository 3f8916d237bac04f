import { describe, expect, test } from "vitest";
import { filledOptions } from "../../../src/engine/index.ts";
import { exaltedRestraints } from "../../../src/rulesets/exalted-restraints/exalted-restraints.ts";
import { resolveStats } from "../../../src/sheets/index.ts";
import { merge } from "../../harness/common/merge.ts";
import { actorData, BRIGAND, WRESTLER } from "../../harness/server/creatures.ts";
import { subjectFor } from "../../support/read-sheet.ts";

function exalted(creature, system = {}, items = []) {
  const data = actorData(creature, "exaltedthird");
  merge(data.system, system);
  data.items.push(...items.map((item) => ({ effects: [], ...item })));
  return subjectFor("exaltedthird", data);
}

const statsOf = (subject, options?) =>
  Object.fromEntries(
    Object.entries(resolveStats(exaltedRestraints, subject, options)).map(([id, { value }]) => [id, value]),
  );

describe("an Exalted sheet", () => {
  test("builds a character's pools from its dots, upgrades and best style", () => {
    const style = { name: "Snake", type: "customability", system: { abilitytype: "martialart", points: 5 } };
    expect(statsOf(exalted(WRESTLER, { attributes: { dexterity: { upgrade: 1 } } }, [style]))).toMatchObject({
      ...{
        attackPool: 8,
        controlPool: 9,
        thrownPool: 7,
        evadePool: 8,
        escapePool: 8,
        athleticsPool: 6,
        dodgePool: 6,
      },
      ...{
        parry: 3,
        evasion: 2,
        strength: 4,
        soak: 6,
        hpPerLevel: 1,
        accuracyIncluded: false,
        legendarySize: false,
      },
    });
  });

  test("takes an NPC's pools as they are, and its Strength from its unarmed damage", () => {
    const weapon = (name: string, system) => ({ name, type: "weapon", system });
    const items = [
      weapon("Unarmed", { witheringaccuracy: 9, witheringdamage: 12 }),
      weapon("Net", { witheringaccuracy: 7 }),
    ];
    const system = { pools: { grapple: { value: 6 } }, sizecategory: "legendary" };
    expect(statsOf(exalted(BRIGAND, system, items))).toMatchObject({
      ...{ attackPool: 4, controlPool: 6, thrownPool: 7, dodgePool: 4 },
      ...{ strength: 5, accuracyIncluded: true, legendarySize: true },
    });
  });

  test.each([
    [{ bashing: 1 }, 0],
    [{ bashing: 1, lethal: 3 }, 2],
    [{ lethal: 4, penaltymod: 1 }, 1],
    [{ lethal: 7 }, 4],
  ])("with the wounds %j has a penalty of %i", (health, woundPenalty) => {
    expect(statsOf(exalted(WRESTLER, { health }))).toMatchObject({ woundPenalty });
  });

  test("has Clinch's own effect taken back out of Parry and Evasion", () => {
    const lowered = exalted(WRESTLER, { parry: { value: 1 }, evasion: { value: 0 } });
    expect(statsOf({ ...lowered, applied: { ac: -2, attack: 0 } })).toMatchObject({ parry: 3, evasion: 2 });
  });

  test.each([
    [{}, false, { "system.health.bashing": 3 }],
    [{ health: { bashing: 5 } }, true, { "system.health.lethal": 2 }],
    [
      { warstrider: { equipped: true, health: { max: 30 } } },
      false,
      { "system.warstrider.health.bashing": 3 },
    ],
  ])("puts damage on the track in use, as far as it goes: %j", async (system, isLethal, written) => {
    const { sheet, adapter, host } = exalted(WRESTLER, system);
    const updates = [];
    await adapter.damage({ ...sheet, update: (change) => updates.push(change) }, 3, host, null, isLethal);
    expect(updates).toEqual([written]);
  });

  const shrunk = (size, lethal) => ({
    ...{ "system.health.bashing": 0, "system.health.lethal": lethal, "system.health.aggravated": 0 },
    "system.size.value": size,
  });
  test.each([
    [3, { "system.health.lethal": 3 }],
    [4, shrunk(1, 0)],
    [11, shrunk(1, 7)],
    [12, shrunk(0, 0)],
    [99, shrunk(0, 7)],
  ])("as a battle group of Size 2 with 4 of 9 Magnitude left, takes %i damage", async (amount, written) => {
    const { adapter, host } = exalted(BRIGAND);
    const system = { battlegroup: true, size: { value: 2 }, health: { max: 9, bashing: 5, lethal: 0 } };
    const updates = [];
    await adapter.damage({ system, update: (change) => updates.push(change) }, amount, host, null, true);
    expect(updates).toEqual([written]);
    // Undo gives back only what the adapter lists.
    for (const path of Object.keys(written)) expect(adapter.pools).toHaveProperty([path.slice(7)]);
  });
});

test("another game's sheet is converted", () => {
  const data = actorData(WRESTLER, "ose");
  data.system.hp.value = 12;
  expect(statsOf(subjectFor("ose", data))).toMatchObject({
    ...{ attackPool: 5, controlPool: 7, escapePool: 7, strength: 4, ride: 3, parry: 3, evasion: 3 },
    ...{ soak: 6, hardness: 0, initiative: 8, hpPerLevel: 4, woundPenalty: 2 },
  });
});

test("a starting Initiative is half of Join Battle, and the option's bonus", () => {
  const options = filledOptions(exaltedRestraints, { joinBattleBonus: 5 });
  expect([statsOf(exalted(BRIGAND)).initiative, statsOf(exalted(BRIGAND), options).initiative]).toEqual([
    5, 7,
  ]);
});
