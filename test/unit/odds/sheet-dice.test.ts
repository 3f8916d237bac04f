import { expect, test } from "vitest";
import * as engine from "../../../src/engine/index.ts";
import { throwFrom } from "../../../src/sheets/made-roll.ts";
import { dice } from "./toy.ts";

const d20 = (more = {}) =>
  dice({ id: "a" }, [20], { modifiers: [{ label: { key: "title" }, value: 3 }], ...more });
const [BLESS, BANE] = [1, -1].map((sign) => ({ sides: 4, sign }));

/** Every throw's total, worked out from the rules' own words and not by the engine. */
function everyTotal({ keep, rerollsOne, min = 1, max = 20, extra = [] }) {
  const faces = (sides: number) => Array.from({ length: sides }, (_, index) => index + 1);
  const pick = { higher: Math.max, lower: Math.min }[keep];
  let results = faces(20).flatMap((one) => (pick ? faces(20).map((other) => pick(one, other)) : [one]));
  if (rerollsOne) results = results.flatMap((kept) => faces(20).map((again) => (kept === 1 ? again : kept)));
  results = results.map((kept) => Math.min(max, Math.max(min, kept)) + 3);
  for (const { sides, sign } of extra)
    results = results.flatMap((sum) => faces(sides).map((face) => sum + sign * face));
  return results;
}

const SHEETS = [undefined, "higher", "lower"].flatMap((keep) =>
  [
    { extra: [BLESS] },
    { extra: [BLESS, BANE], rerollsOne: true },
    { min: 10 },
    { min: 4, max: 15, rerollsOne: true, extra: [BANE] },
  ].map((more) => ({ keep, ...more })),
);

test.each(SHEETS)("the odds of %j are those of every throw", (sheet) => {
  const totals = everyTotal(sheet);
  for (const dc of [4, 6, 13, 14, 19, 25]) {
    const exact = totals.filter((total) => total >= dc).length / totals.length;
    expect(engine.chanceToMeet(d20(sheet), dc)).toBeCloseTo(exact, 10);
  }
});

test("a total counts the rerolled 1, the limit and the sheet's dice", () => {
  const roll = d20({ keep: "lower", rerollsOne: true, min: 10, extra: [BLESS, BANE] });
  expect(engine.diceToThrow(roll)).toEqual([20, 20, 20, 4, 4]);
  expect(engine.totalOf(roll, { faces: [1, 7, 18, 4, 1] })).toBe(18 + 3 + 4 - 1);
  expect(engine.totalOf(roll, { faces: [2, 7, 18, 4, 1] })).toBe(10 + 3 + 4 - 1);
});

test("a game system's roll is handed in as faces, and whatever else it added is shown as added", () => {
  const roll = d20({ extra: [BLESS] });
  const made = { total: 14, natural: 9, formula: "f", faces: [9], bonus: [{ ...BLESS, face: 2 }] };
  const system = { formula: "f", natural: 9 };
  expect(throwFrom(roll, made)).toEqual({ faces: [9, 2] });
  const inspired = { sides: 8, sign: 1, face: 5 };
  expect(throwFrom(roll, { ...made, total: 20, bonus: [inspired, ...made.bonus] })).toEqual({
    faces: [9, 2],
    bonus: [inspired],
    modifier: 1,
    system,
  });
  expect(throwFrom(roll, { ...made, keep: "higher", faces: [3, 9] })).toEqual({
    faces: [],
    total: 14,
    system,
  });
});
