/** Plans the drags, pushes and pulls of an exchange. */
import type { Travelled } from "../../engine/index.ts";
import { without, type Board } from "./board.ts";
import { degreesOf, directionOf, type Direction } from "./directions.ts";
import {
  anchorOf,
  centreOf,
  feetASpace,
  isWithin,
  minus,
  shifted,
  unitsAFoot,
  type Placed,
} from "./geometry.ts";
import { isFree, obstacleTo, type Obstacle } from "./obstacles.ts";
import { findRoute, neighbourOf } from "./routes.ts";
import { holdsTogether, tieBetween } from "./ties.ts";
import { isWalledOff } from "./walls.ts";

const MAX_STEPS = 500;
/** The step that the rules assume, in feet. */
const USUAL_SPACE = 5;

/** Which way to step next from where the first mover has got to, or null to stop there. */
export type Steering = (first: Placed) => Direction | null;

/** Straight away from the origin, or turned from that line. */
export function awayFrom(origin: Placed, start: Placed, eighthsClockwise = 0): Steering {
  const direction = directionOf(minus(centreOf(start), centreOf(origin)), eighthsClockwise);
  return () => direction;
}

/** A space on a grid, and a foot with none. */
function stepFrom(board: Board, place: Placed, direction: Direction): Placed {
  if (!board.grid.isGridless) return neighbourOf(board, place, direction);
  const to = board.grid.getTranslatedPoint(place.at, degreesOf(direction), unitsAFoot(board));
  return shifted(place, minus(to, place.at));
}

/** The length of a route in feet, or null if that is more than `maxFeet` allows. */
function feetAlong(board: Board, route: readonly Placed[], maxFeet: number): number | null {
  const feet = board.grid.measurePath(route.map(anchorOf), {}).distance / unitsAFoot(board);
  if (feet <= maxFeet + 0.01) return Math.min(Math.round(feet), maxFeet);
  // Where diagonals cost more or spaces are large, a push of one step would otherwise move nothing.
  const space = feetASpace(board);
  const leastForOneSpace = Math.min(space, Math.max(USUAL_SPACE, space / 2));
  const isOneStep = route.length === 2 && !board.grid.isGridless && maxFeet + 0.01 >= leastForOneSpace;
  return isOneStep ? Math.min(Math.round(space), maxFeet) : null;
}

/** The pairs that no wall may come between. A creature that has no hold yet is tied to those that it touches. */
function pairsIn(board: Board, movers: readonly Placed[]): [Placed, Placed][] {
  const isUntied = ({ id }: Placed): boolean => !movers.some((other) => tieBetween(board.ties, id, other.id));
  return movers.flatMap((one, index) =>
    movers.slice(0, index).flatMap((other): [Placed, Placed][] => {
      const tie = tieBetween(board.ties, one.id, other.id);
      const isTied = tie ? !tie.sharesSpace : [one, other].some(isUntied) && isWithin(board, one, other, 0);
      return isTied ? [[one, other]] : [];
    }),
  );
}

/** The obstacle to a group's step from one offset to the next. */
function obstacleToGroup(
  board: Board,
  movers: readonly Placed[],
  from: Travelled["offset"],
  to: Travelled["offset"],
): Obstacle | null {
  // A grid that forbids diagonals does not shift the point.
  if (from.x === to.x && from.y === to.y) return "edge";
  const met = movers.map((mover) => obstacleTo(board, shifted(mover, from), shifted(mover, to)));
  const isParted = pairsIn(board, movers).some(
    ([one, other]) =>
      !holdsTogether(
        board,
        { reach: Infinity, sharesSpace: false },
        [one, other],
        [shifted(one, to), shifted(other, to)],
      ),
  );
  return isParted || met.includes("wall") ? "wall" : (met.find(Boolean) ?? null);
}

/** How far a group gets, keeping its shape. It moves by whole spaces on a grid, and by feet with none. */
export function planTravel(
  whole: Board,
  movers: readonly Placed[],
  steer: Steering,
  maxFeet: number,
): Travelled {
  let reached: Travelled = { feet: 0, blocked: false, offset: { x: 0, y: 0 } };
  const [first] = movers;
  if (!first) return reached;
  const board = without(whole, movers);
  const route = [first];
  while (route.length <= MAX_STEPS) {
    const here = shifted(first, reached.offset);
    const direction = steer(here);
    if (!direction) break;
    const next = stepFrom(board, here, direction);
    route.push(next);
    const feet = feetAlong(board, route, maxFeet);
    if (feet === null) break;
    const offset = minus(next.at, first.at);
    const obstacle = obstacleToGroup(board, movers, reached.offset, offset);
    if (obstacle) return { ...reached, blocked: true, ...(obstacle === "wall" ? { wall: true } : {}) };
    reached = { feet, blocked: false, offset };
  }
  return reached;
}

/** Draws a group to a free place beside the goal: straight, or else round what is in the way, or else as far as it gets. */
export function planPull(whole: Board, movers: readonly Placed[], goal: Placed, maxFeet: number): Travelled {
  const isBeside = (place: Placed): boolean =>
    isWithin(whole, place, goal, 0) && !isWalledOff(whole.walls, place, goal);
  const steer: Steering = (mover) =>
    isBeside(mover) ? null : directionOf(minus(centreOf(goal), centreOf(mover)));
  const straight = planTravel(whole, movers, steer, maxFeet);
  const [first] = movers;
  if (!straight.blocked || !first) return straight;

  const board = without(whole, movers);
  const hasRoom = (place: Placed): boolean =>
    movers.every((mover) => isFree(board, shifted(mover, minus(place.at, first.at))));
  const route = findRoute(board, first, {
    suits: (place) => isBeside(place) && hasRoom(place),
    near: centreOf(goal),
    maxSpaces: Math.max(1, maxFeet / feetASpace(board)),
  });
  const [end, feet] = [route?.at(-1), route && feetAlong(board, route, maxFeet)];
  return end && feet ? { feet, blocked: false, offset: minus(end.at, first.at) } : straight;
}
