import { expect, test } from "vitest";
import * as engine from "../../../src/engine/index.ts";
import { ruleset } from "./fight.ts";

const BLANK = Object.fromEntries(Object.keys(engine.NUMBER_TRAITS).map((trait) => [trait, null]));
const statsFrom = (traits) =>
  Object.fromEntries(
    Object.entries(ruleset.stats).map(([id, stat]) => [
      id,
      stat.read?.({ ...BLANK, size: null, weapon: null, ...traits }, {}) ?? stat.default,
    ]),
  );

test("a sheet without a statistic gives its attribute, or else half its Hit Dice", () =>
  expect(statsFrom({ hitDice: 7, strength: 4, acrobatics: 11 })).toMatchObject({
    athletics: 4,
    acrobatics: 11,
    fortitude: 3,
  }));

test("Grab has the longest reach of any Strike, and Constrict keeps its two types", () => {
  const parts = [
    { formula: "2d6+4", type: "bludgeoning" },
    { formula: "1d6", type: "acid" },
  ];
  const grabs = [{ reach: 5 }, { reach: 15, constrict: { formula: "3d6+4", parts, dc: 24 } }];
  expect(statsFrom({ grab: grabs[0], grabs })).toMatchObject({
    hasGrab: true,
    grabReach: 15,
    constrictDamage: "2d6+4",
    constrictType2: "acid",
    constrictDc: 24,
  });
});

test("Swallow Whole is read with its Rupture value, and Engulf is not taken for it", () => {
  const swallow = { kind: "swallow", largest: "huge", threshold: 24, damage: { formula: "3d6+9" } };
  expect(statsFrom({ swallow })).toMatchObject({
    swallowLargest: "huge",
    rupture: 24,
    swallowDamage: "3d6+9",
  });
  expect(statsFrom({ swallow: { ...swallow, kind: "engulf" } }).swallowLargest).toBe("none");
});
