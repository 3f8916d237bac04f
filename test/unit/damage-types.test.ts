import { expect, test } from "vitest";
import { partsByKind } from "../../src/sheets/index.ts";
import { dnd5e } from "../../src/sheets/systems/dnd5e.ts";
import { pathfinder2 } from "../../src/sheets/systems/pathfinder2.ts";

const item = (name, type, system) => ({ name, type, system });

test("parts of one kind are added up, and kinds are kept apart", () => {
  const magic = { type: "slashing", properties: ["mgc"] };
  const parts = [
    { amount: 3, type: "slashing" },
    { amount: 2, ...magic },
    { amount: 1 },
    { amount: 3, type: "slashing" },
  ];
  expect(partsByKind(parts)).toEqual([
    { amount: 6, type: "slashing" },
    { amount: 2, ...magic },
    { amount: 1 },
  ]);
  expect(partsByKind([{ amount: 4 }])).toEqual([]);
});

test("a dnd5e weapon's type is its own, or else its activity's", () => {
  const items = [
    item("Sword", "weapon", {
      damage: { base: { types: new Set(["slashing"]) } },
      properties: new Set(["mgc"]),
    }),
    item("Drain", "feat", {
      activities: new Map([["a", { damage: { parts: [{ types: new Set(["necrotic"]) }] } }]]),
    }),
  ];
  expect(["Sword", "Drain", "Club"].map((name) => dnd5e.weaponDamage({ items }, name))).toEqual([
    { type: "slashing", properties: ["mgc"] },
    { type: "necrotic", properties: [] },
    undefined,
  ]);
});

test("pf2e gets a damage roll in its own words, and a bare number for untyped damage", async () => {
  class DamageRoll {
    constructor(readonly formula) {}
    evaluate = () => this.formula;
  }
  const [sheet, host] = [
    { applyDamage: ({ damage }) => damage },
    { config: { Dice: { rolls: [Object, DamageRoll] } } },
  ];
  const parts = [{ amount: 5, type: "lightning" }, { amount: 2 }];
  expect(await pathfinder2.damage(sheet, 7, host, null, false, parts)).toBe("{5[electricity],2[untyped]}");
  expect(await pathfinder2.damage(sheet, 7, host, null, false)).toBe(7);
});
