import { describe, expect, test } from "vitest";
import { isWithin, snappedToward } from "../../../src/foundry/map/geometry.ts";
import { cornersOf, nearestFreePlace, restingPlaces, routeTo } from "../../../src/foundry/map/routes.ts";
import { tearOf } from "../../../src/foundry/map/ties.ts";
import { planPull, planTravel } from "../../../src/foundry/map/travel.ts";
import { boardWith, gridOf, GRIDS, squareOf, tie, token, wall, WEST_WALL } from "./boards.ts";

describe("a drag", () => {
  test.each([
    ["a pair", [token("a", 2, 6), token("b", 3, 6)], [tie("a", "b")]],
    ["a pair whose hold is only being made", [token("a", 2, 6), token("b", 3, 6)], []],
    ["a large token", [token("a", 2, 6, { spaces: 2 })], []],
  ])("does not slide %s onto a wall's end", (_, movers, ties) => {
    const board = boardWith({ tokens: movers, ties, walls: [WEST_WALL] });
    expect(planTravel(board, movers, () => "UP", 20)).toMatchObject({ feet: 5, blocked: true, wall: true });
  });

  test.each([
    [10, 5, 100],
    [5, 4, 0],
    [50, 5, 0],
    [10, 15, 100],
  ])("on %i ft squares, of %i ft, goes %i pixels and is not blocked", (distance, feet, x) => {
    const travelled = planTravel(
      boardWith({ grid: gridOf({ distance }) }),
      [token("a", 2, 2)],
      () => "RIGHT",
      feet,
    );
    expect(travelled).toMatchObject({ blocked: false, offset: { x, y: 0 } });
    expect(travelled.feet).toBeLessThanOrEqual(feet);
  });
});

test.each(Object.entries(GRIDS))(
  "with %s, a pull goes round a creature to a place beside the holder",
  (_, kind) => {
    const grid = gridOf(kind);
    const [holder, first, second] = [
      token("a", 4, 4, { grid }),
      token("b", 5, 4, { grid }),
      token("c", 7, 4, { grid }),
    ];
    const { blocked, offset } = planPull(
      boardWith({ grid, tokens: [holder, first, second] }),
      [second],
      holder,
      20,
    );
    const end = { ...second, at: { x: second.at.x + offset.x, y: second.at.y + offset.y } };
    expect([blocked, isWithin({ grid }, holder, end, 0)]).toEqual([false, true]);
  },
);

test("a pull through a wall is blocked, though it ends next to the holder", () => {
  const board = boardWith({ walls: [[3, 0, 3, 14]] });
  expect(planPull(board, [token("b", 5, 4)], token("a", 2, 4), 15)).toMatchObject({
    feet: 10,
    blocked: true,
  });
});

test("a route bends round a wall, and there is none through one", () => {
  const route = (walls) => routeTo(boardWith({ walls }), token("a", 3, 4), token("a", 2, 4));
  expect(cornersOf(route([WEST_WALL])).map(squareOf)).toEqual([
    [3, 5],
    [2, 5],
    [2, 4],
  ]);
  expect(route([[3, 0, 3, 14]])).toBeNull();
});

test("a token that is stopped between two squares is in the one that it was entering", () => {
  const end = (row) => squareOf(snappedToward(boardWith({}), token("a", 6, 2.5), token("a", 6, row).at));
  expect([...end(0), ...end(5)]).toEqual([6, 2, 6, 3]);
});

describe("a taken place", () => {
  test("gives way to the nearest free one on the same side of the walls", () => {
    const tokens = [3, 4].flatMap((column) => [2, 3, 4].map((row) => token(`x${column}${row}`, column, row)));
    expect(
      squareOf(nearestFreePlace(boardWith({ tokens, walls: [WEST_WALL] }), token("a", 3, 3)))[0],
    ).toBeGreaterThan(2);
  });

  test("gives way to one that keeps the hold", () => {
    const board = boardWith({
      tokens: [token("x", 6, 6), token("y", 6, 5), token("z", 6, 7)],
      ties: [tie("a", "b")],
    });
    const [holder, held] = restingPlaces(board, [token("b", 6, 6), token("a", 5, 6)]);
    expect([squareOf(holder), squareOf(held)[0]]).toEqual([[5, 6], 5]);
  });
});

describe("a hold", () => {
  const holder = token("a", 2, 4);
  const tear = (from, to, { feet = 0, before = [], now = before } = {}) =>
    tearOf(
      boardWith({}),
      tie("a", "b", feet),
      { pair: [holder, from], walls: before },
      { pair: [holder, to], walls: now },
    );
  const b = (column, more?) => token("b", column, 4, more);

  test("is torn by distance, height or a change of level", () => {
    const moved = [b(4), b(3, { elevation: 10 }), { ...b(3), level: "upstairs" }, b(3, { elevation: 5 })];
    expect(moved.map((to) => tear(b(3), to))).toEqual(["reach", "reach", "reach", null]);
    expect([5, 6].map((column) => tear(b(3), b(column), { feet: 15 }))).toEqual([null, "reach"]);
  });

  test("that was allowed from afar may close the gap, and not widen it", () => {
    expect([5, 6, 7].map((column) => tear(b(6), b(column)))).toEqual([null, null, "reach"]);
  });

  test("is torn by a new wall, and not by one that it was made through", () => {
    const walls = [wall(WEST_WALL)];
    expect([tear(b(3), b(3), { now: walls }), tear(b(3), b(3), { before: walls })]).toEqual(["wall", null]);
  });

  test("reaches a tiny creature anywhere in the next square, and no farther", () => {
    expect([3.5, 4].map((column) => tear(b(3), b(column, { spaces: 0.5 })))).toEqual([null, "reach"]);
  });
});
