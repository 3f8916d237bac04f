/** The one search for a way round walls and creatures, and for a place to come to rest. */
import { around, placeOn, withPlaces, without, type Board } from "./board.ts";
import { degreesOf, DIRECTIONS, type Direction } from "./directions.ts";
import {
  anchorOf,
  centreOf,
  minus,
  pixelsBetween,
  shifted,
  snapped,
  type Placed,
  type Point,
} from "./geometry.ts";
import { isClearWay, isFree, obstacleTo } from "./obstacles.ts";
import { holdsTogether } from "./ties.ts";
import { meetsWall } from "./walls.ts";

const MAX_PLACES_TRIED = 1500;
const GRIDLESS_STEPS_A_SPACE = 3;
/** How far from a taken place a free one is looked for, and how far out of its way a token is taken, in spaces. */
const SEARCH_SPACES = 6;

/** A space on a grid. With none, each axis goes a part of a space, so that different ways meet in the same places. */
export function neighbourOf({ grid }: Board, place: Placed, direction: Direction): Placed {
  if (grid.isGridless) {
    const [angle, pixels] = [(degreesOf(direction) * Math.PI) / 180, grid.size / GRIDLESS_STEPS_A_SPACE];
    return shifted(place, {
      x: Math.round(Math.cos(angle)) * pixels,
      y: Math.round(Math.sin(angle)) * pixels,
    });
  }
  const from = anchorOf(place);
  return shifted(place, minus(grid.getShiftedPoint(from, CONST.MOVEMENT_DIRECTIONS[direction]), from));
}

/** The nearest place on the grid, unless a wall is in the way. */
export function ontoGrid(board: Board, place: Placed): Placed {
  const onGrid = snapped(board, place);
  return meetsWall(board.walls, place, onGrid) ? place : onGrid;
}

export interface Goal {
  readonly suits: (place: Placed) => boolean;
  /** Of the places that take equally few steps, the one nearest this point is chosen. */
  readonly near: Point;
  readonly maxSpaces: number;
}

/** The fewest steps to a place that suits, beginning with `start` itself. Null if there is no way. */
export function findRoute(whole: Board, start: Placed, { suits, near, maxSpaces }: Goal): Placed[] | null {
  const board = around(whole, start, maxSpaces + 1);
  const stepsASpace = board.grid.isGridless ? GRIDLESS_STEPS_A_SPACE : 1;
  const grain = board.grid.size / 12;
  const keyOf = ({ at }: Placed): string =>
    `${Math.round((at.x - start.at.x) / grain)},${Math.round((at.y - start.at.y) / grain)}`;
  const nearness = ({ end }: { end: Placed }): number => pixelsBetween(centreOf(end), near);
  const seen = new Set([keyOf(start)]);
  let ring = [{ end: start, route: [start] }];
  for (let steps = 0; steps <= maxSpaces * stepsASpace && seen.size < MAX_PLACES_TRIED; steps++) {
    ring.sort((one, other) => nearness(one) - nearness(other));
    const found = ring.find(({ end }) => suits(end));
    if (found) return found.route;
    ring = ring.flatMap(({ end, route }) =>
      DIRECTIONS.flatMap((direction) => {
        const next = neighbourOf(board, end, direction);
        if (seen.has(keyOf(next)) || obstacleTo(board, end, next)) return [];
        seen.add(keyOf(next));
        return [{ end: next, route: [...route, next] }];
      }),
    );
  }
  return null;
}

/** A way to one place, beginning with `from`: straight if that is clear. */
export function routeTo(board: Board, from: Placed, to: Placed): Placed[] | null {
  if (isClearWay(board, from, to)) return [from, to];
  const { size } = board.grid;
  const route = findRoute(board, from, {
    suits: (place) => pixelsBetween(place.at, to.at) < size * 0.75 && !obstacleTo(board, place, to),
    near: centreOf(to),
    maxSpaces: pixelsBetween(from.at, to.at) / size + SEARCH_SPACES,
  });
  return route && [...route, to];
}

/** The free place nearest to the wanted one, on the same side of the walls. */
export function nearestFreePlace(
  board: Board,
  wanted: Placed,
  suits: (place: Placed) => boolean = () => true,
): Placed | undefined {
  return findRoute({ ...board, tokens: [] }, wanted, {
    suits: (place) => isFree(board, place) && suits(place),
    near: centreOf(wanted),
    maxSpaces: SEARCH_SPACES,
  })?.at(-1);
}

/**
 * Gives each token the place that it wants if that is free, and otherwise the nearest free one, where it can one that
 * keeps its holds. A token for which there is no room is left out.
 */
export function restingPlaces(whole: Board, wanted: readonly Placed[]): Placed[] {
  const asWanted = withPlaces(whole, wanted);
  const settled: Placed[] = [];
  const boardNow = (): Board => withPlaces(without(whole, wanted), settled);
  const keepsHolds = (wish: Placed, place: Placed): boolean =>
    whole.ties.every((tie) => {
      if (tie.holder !== wish.id && tie.held !== wish.id) return true;
      const partner = tie.holder === wish.id ? tie.held : tie.holder;
      const [then, now] = [placeOn(asWanted, partner), placeOn(boardNow(), partner)];
      return !then || holdsTogether(whole, tie, [wish, then], [place, now ?? then]);
    });

  for (const wish of wanted) if (isFree(boardNow(), wish)) settled.push(wish);
  for (const wish of wanted.filter((each) => !settled.includes(each))) {
    const board = boardNow();
    const place =
      nearestFreePlace(board, wish, (each) => keepsHolds(wish, each)) ?? nearestFreePlace(board, wish);
    if (place) settled.push(place);
  }
  return settled;
}

/** A route's corners and its end. */
export function cornersOf(route: readonly Placed[]): Placed[] {
  const isSame = (one: Placed, other: Placed | undefined): boolean =>
    other?.level === one.level && other.elevation === one.elevation && pixelsBetween(one.at, other.at) < 0.5;
  const places = route.filter((place, index) => !isSame(place, route[index - 1]));
  return places.filter((place, index) => {
    const [before, after] = [places[index - 1], places[index + 1]];
    if (!before || !after) return before !== undefined;
    const detour =
      pixelsBetween(before.at, place.at) +
      pixelsBetween(place.at, after.at) -
      pixelsBetween(before.at, after.at);
    return detour > 0.01 || before.elevation !== after.elevation || before.level !== after.level;
  });
}
