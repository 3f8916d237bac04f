import { expect, test } from "vitest";
import { overlaps } from "../../../src/foundry/map/geometry.ts";
import { placeOutside, seatIn } from "../../../src/foundry/map/seats.ts";
import { boardWith, squareOf, token } from "./boards.ts";

/** Brings a victim out of its seat. Unless `at` is given, it went in from that very seat, as after an undo. */
function comeOut(monster, { seat = 0, at = undefined, walls = [] } = {}) {
  const shrunk = seatIn(monster, token("victim", 0, 0, { spaces: 0.5 }), seat);
  const grown = { ...token("victim", 0, 0), at: shrunk.at };
  const board = boardWith({ tokens: [monster, shrunk], walls });
  const place = placeOutside(board, { shrunk, grown }, monster, {
    at: at ?? shrunk.at,
    monsterAt: monster.at,
  });
  expect(overlaps(board, place, monster)).toBe(false);
  return squareOf(place);
}

test("a victim comes out where it went in", () => {
  expect(comeOut(token("monster", 5, 5, { spaces: 3 }), { at: token("victim", 8, 6).at })).toEqual([8, 6]);
});

test.each([1, 2, 3, 4])(
  "one that was put back inside comes out on a square beside a monster %i wide",
  (spaces) => {
    for (const seat of [0, 1, 2, 3])
      expect(comeOut(token("monster", 5, 5, { spaces }), { seat }).every(Number.isInteger)).toBe(true);
  },
);

test("nobody comes out through the wall that the monster stands against", () => {
  const [column] = comeOut(token("monster", 5, 5), {
    seat: 1,
    at: token("victim", 6, 5).at,
    walls: [[6, 0, 6, 14]],
  });
  expect(column).toBeLessThan(6);
});
