import { vi } from "vitest";
import { gridFor } from "../../harness/page/grid.ts";

const [UP, DOWN, LEFT, RIGHT] = [1, 2, 4, 8];
vi.stubGlobal("CONST", {
  MOVEMENT_DIRECTIONS: {
    ...{ UP, DOWN, LEFT, RIGHT },
    ...{ UP_LEFT: UP | LEFT, UP_RIGHT: UP | RIGHT, DOWN_LEFT: DOWN | LEFT, DOWN_RIGHT: DOWN | RIGHT },
  },
});

export const SIZE = 100;
export const GRIDS = {
  squares: {},
  hexes: { type: 2 },
  "no grid": { type: 0 },
  metres: { distance: 1.5, units: "m" },
  "no diagonals": { diagonals: 6 },
};

export const gridOf = (kind = {}) =>
  gridFor({ type: 1, size: SIZE, distance: 5, units: "ft", diagonals: 0, ...kind });

/** A token at a column and a row. On hexes, odd rows are set half a hex to the right. */
export function token(
  id: string,
  column: number,
  row: number,
  { spaces = 1, elevation = 0, grid = gridOf() } = {},
) {
  const at = grid.isHexagonal
    ? { x: (column + (row % 2) / 2) * SIZE, y: row * grid.sizeY * 0.75 }
    : { x: column * SIZE, y: row * SIZE };
  const pixels = { width: spaces * grid.sizeX, height: spaces * grid.sizeY };
  return { id, at, elevation, level: null, pixels, spaces: { columns: spaces, rows: spaces, tall: spaces } };
}

export const tie = (holder: string, held: string, feet = 0) => ({
  holder,
  held,
  reach: feet,
  slack: feet,
  sharesSpace: false,
});

export const wall = ([x1, y1, x2, y2]: number[], levels = []) => ({
  id: [x1, y1, x2, y2].join(),
  ends: [
    { x: x1 * SIZE, y: y1 * SIZE },
    { x: x2 * SIZE, y: y2 * SIZE },
  ],
  levels,
});

export const boardWith = ({ tokens = [], walls = [], ties = [], grid = gridOf() }) => ({
  ...{ grid, tokens, ties },
  walls: walls.map((each) => wall(each)),
  bounds: { sceneX: 0, sceneY: 0, sceneWidth: 14 * SIZE, sceneHeight: 14 * SIZE },
  takesUpRoom: (id: string) => id !== "corpse",
});

export const squareOf = ({ at }) => [at.x / SIZE, at.y / SIZE];

/** The west wall of Marsh ruin. */
export const WEST_WALL = [3, 1, 3, 5];
