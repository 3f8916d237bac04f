import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { planFollowing } from "../../../src/foundry/map/following.ts";
import { centreOf, isWithin, overlaps } from "../../../src/foundry/map/geometry.ts";
import { stepsAlong } from "../../../src/foundry/map/obstacles.ts";
import { cornersOf } from "../../../src/foundry/map/routes.ts";
import { boardWith, gridOf, GRIDS, SIZE, squareOf, tie, token, WEST_WALL } from "./boards.ts";

/** Each of `chain` leads the next. */
function follow(chain, stops, { others = [], feet = 0, ...rest } = {}) {
  const ties = chain.slice(1).map(({ id }, index) => tie(chain[index].id, id, feet));
  const tows = ties.map((each) => ({ leader: each.holder, follower: each.held, tie: each }));
  const board = boardWith({ tokens: [...chain, ...others], ties, ...rest });
  return planFollowing(board, [chain[0], ...stops], tows);
}
const a = (column, row, more?) => token("a", column, row, more);
const b = (column, row, more?) => token("b", column, row, more);
const endOf = (route) => squareOf(route.at(-1));

describe("a follower", () => {
  test("keeps its place through waypoints, in as few legs as its leader", () => {
    const [route] = follow([a(6, 4), b(7, 4)], [a(6, 8), a(2, 8)]);
    expect(cornersOf(route).map(squareOf)).toEqual([
      [7, 8],
      [3, 8],
    ]);
  });

  test("falls in behind a leader that rounds a wall's end", () => {
    expect(endOf(follow([a(3, 5), b(3, 4)], [a(2, 5)], { walls: [WEST_WALL] })[0])).toEqual([3, 5]);
  });

  test("goes round a creature, and over a corpse", () => {
    const past = (id) =>
      follow([a(2, 2), b(2, 3)], [a(6, 2)], { others: [token(id, 4, 3)] })[0].map(squareOf);
    expect(past("guard")).not.toContainEqual([4, 3]);
    expect(past("corpse")).toContainEqual([4, 3]);
  });

  test.each([0.5, 1])(
    "does not leap a creature %s wide when its own leader makes up lost ground",
    (spaces) => {
      const others = [token("guard", 6, 5), token("thief", 7, 4, { spaces })];
      const walls = [
        [8, 5, 8, 6],
        [5, 6, 8, 6],
      ];
      const [, route] = follow([a(6, 6), b(6, 5), token("c", 6, 4)], [a(10, 6)], { others, walls });
      const trodden = route.slice(1).flatMap((to, index) => stepsAlong(boardWith({}), route[index], to));
      expect(trodden.map(squareOf)).not.toContainEqual([7, 4]);
      expect(endOf(route)[0]).toBeGreaterThan(7);
    },
  );

  test("is left where it is when its leader is put through a long wall", () => {
    expect(endOf(follow([a(4, 7), b(5, 7)], [a(1, 7)], { walls: [[4, 0, 4, 14]] })[0])).toEqual([5, 7]);
  });

  test("is led in a line through a door", () => {
    const chain = [a(5, 5), b(5, 6), token("c", 5, 7), token("d", 5, 8)];
    const ends = follow(chain, [a(12, 5)], {
      walls: [
        [6, 0, 6, 5],
        [6, 6, 6, 14],
      ],
    }).map((route) => route.at(-1));
    const line = [a(12, 5), ...ends];
    expect(ends.map((end, index) => isWithin(boardWith({}), end, line[index], 0))).toEqual([
      true,
      true,
      true,
    ]);
  });

  test("on a rope is pulled only once the slack is gone", () => {
    const to = (column) => endOf(follow([a(6, 4), b(7, 4)], [a(column, 4)], { feet: 15 })[0]);
    expect([to(4), to(2)]).toEqual([
      [7, 4],
      [5, 4],
    ]);
  });

  test("goes round another that is on a slack rope", () => {
    const ties = [tie("a", "b"), tie("a", "c", 30)];
    const tows = ties.map((each) => ({ leader: "a", follower: each.held, tie: each }));
    const board = boardWith({ tokens: [b(2, 3), token("c", 4, 3)], ties });
    const [near, roped] = planFollowing(board, [a(2, 2), a(6, 2)], tows);
    expect(near.map(squareOf)).not.toContainEqual([4, 3]);
    expect(cornersOf(roped)).toEqual([]);
  });

  test("of a tiny leader stays on whole squares", () => {
    const tiny = { spaces: 0.5 };
    expect(endOf(follow([a(7, 4, tiny), b(6, 4)], [a(9, 4.5, tiny)])[0])).toEqual([8, 4]);
  });

  test.each([
    [5, 0, 0, 0],
    [0, 0, 20, 20],
    [20, 20, 0, 0],
    [15, 10, 10, 10],
    [0, 0, -10, -10],
  ])("of a leader at %i ft, itself at %i, when that goes to %i ends at %i", (leader, own, to, end) => {
    const [route] = follow(
      [a(6, 4, { elevation: leader }), b(7, 4, { elevation: own })],
      [a(6, 4, { elevation: to })],
    );
    expect(route.at(-1).elevation).toBe(end);
  });

  test("is drawn in by a leader that shrinks, and makes room for one that grows", () => {
    expect(endOf(follow([a(3, 3, { spaces: 3 }), b(6, 4)], [a(3, 3)])[0])).toEqual([4, 4]);
    expect(endOf(follow([a(3, 3), b(4, 3)], [a(3, 3, { spaces: 2 })])[0])).not.toEqual([4, 3]);
  });

  test("shares its leader's space only if it is inside it", () => {
    const cell = [
      [6, 4, 7, 4],
      [7, 4, 7, 5],
      [7, 5, 6, 5],
      [6, 5, 6, 4],
    ];
    const ends = [false, true].map((sharesSpace) => {
      const held = { ...tie("a", "b"), sharesSpace };
      const board = boardWith({ tokens: [b(6, 4)], walls: cell, ties: [held] });
      return endOf(planFollowing(board, [a(7, 4), a(8, 4)], [{ leader: "a", follower: "b", tie: held }])[0]);
    });
    expect(ends).toEqual([
      [6, 4],
      [8, 4],
    ]);
  });
});

/** Written apart from the product's own test of walls. */
function crosses(from, to, [x1, y1, x2, y2]) {
  const [dx, dy, wx, wy] = [to.x - from.x, to.y - from.y, (x2 - x1) * SIZE, (y2 - y1) * SIZE];
  const [ox, oy, divisor] = [x1 * SIZE - from.x, y1 * SIZE - from.y, dx * wy - dy * wx];
  return [(ox * wy - oy * wx) / divisor, (ox * dy - oy * dx) / divisor].every(
    (part) => part > 0.01 && part < 0.99,
  );
}

describe.each(Object.entries(GRIDS))("with %s", (name, kind) => {
  const grid = gridOf(kind);
  const square = fc.tuple(fc.integer({ min: 2, max: 10 }), fc.integer({ min: 2, max: 10 }));
  const size = fc.constantFrom(1, 1, ...(grid.isHexagonal ? [] : [0.5, 2]));
  const stops = fc.array(square, { minLength: 1, maxLength: 3 });
  const options = { seed: 16, numRuns: grid.isGridless ? 15 : 50 };

  test("followers cross no wall, tread on nobody and stay on the grid", () => {
    const walls = fc.array(
      fc.tuple(square, square).map((ends) => ends.flat()),
      { maxLength: 3 },
    );
    const crowd = fc.array(fc.tuple(square, size), { maxLength: 8 });
    fc.assert(
      fc.property(stops, walls, crowd, size, (way, drawn, standing, spaces) => {
        const board = boardWith({ grid });
        const chain = [a(5, 6, { grid }), b(6, 6, { grid }), token("c", 7, 6, { grid, spaces })];
        const others = standing
          .map(([at, each], index) => token(`x${index}`, ...at, { grid, spaces: each }))
          .filter((other) => !chain.some((each) => overlaps(board, each, other)));
        const ends = way.map((at) => a(...at, { grid }));
        const routes = follow(chain, ends, { grid, others, walls: drawn });
        for (const route of routes) {
          for (const [index, place] of route.slice(1).entries()) {
            expect(others.filter((other) => overlaps(board, place, other))).toEqual([]);
            if (place.spaces.columns <= 1)
              expect(drawn.filter((each) => crosses(centreOf(route[index]), centreOf(place), each))).toEqual(
                [],
              );
          }
          const end = route.at(-1);
          if (cornersOf(route).length === 0) continue;
          const rest = [ends.at(-1), ...routes.filter((each) => each !== route).map((each) => each.at(-1))];
          expect(rest.filter((other) => overlaps(board, end, other))).toEqual([]);
          if (grid.isGridless || end.spaces.columns !== 1) continue;
          const [middle, centre] = [grid.getCenterPoint(centreOf(end)), centreOf(end)];
          expect(Math.hypot(middle.x - centre.x, middle.y - centre.y)).toBeLessThan(1);
        }
      }),
      options,
    );
  });

  test("a follower on open ground is never lost", () => {
    fc.assert(
      fc.property(stops, size, fc.constantFrom(0, 15), (way, spaces, feet) => {
        const ends = way.map((at) => a(...at, { grid }));
        const [route] = follow([a(5, 6, { grid }), b(6, 6, { grid, spaces })], ends, { grid, feet });
        expect(isWithin({ grid }, route.at(-1), ends.at(-1), feet), name).toBe(true);
      }),
      options,
    );
  });
});
