import { headingOf, type Offset, type Travelled } from "../../engine/index.ts";
import { asOwnWrite } from "../core/module.ts";
import type { SceneToken } from "../scene/tokens.ts";
import {
  centreOf,
  currentPlacement,
  footprintOf,
  isWithin,
  minus,
  plus,
  shifted,
  unitsAFoot,
  type Placed,
  type Point,
} from "./geometry.ts";
import { unlessHeldUp } from "./journeys.ts";
import { isHindered, meetsWall, type Whereabouts } from "./obstacles.ts";

/** Clockwise from the east, as Foundry measures angles. */
export const DIRECTIONS = [
  "RIGHT",
  "DOWN_RIGHT",
  "DOWN",
  "DOWN_LEFT",
  "LEFT",
  "UP_LEFT",
  "UP",
  "UP_RIGHT",
] as const;
export type Direction = (typeof DIRECTIONS)[number];

export function degreesOf(direction: Direction): number {
  return DIRECTIONS.indexOf(direction) * 45;
}

const MAX_STEPS = 500;

/** Which way to step next from where the first mover has got to, or null to stop there. */
export type Steering = (first: Placed) => Direction | null;

function directionOf({ x, y }: Offset, eighthsClockwise = 0): Direction {
  return DIRECTIONS.at((headingOf(x, y) + eighthsClockwise) % DIRECTIONS.length) ?? "RIGHT";
}

/** Straight away from the origin, or turned from that line. */
export function awayFrom(origin: Placed, start: Placed, eighthsClockwise = 0): Steering {
  const direction = directionOf(minus(centreOf(start), centreOf(origin)), eighthsClockwise);
  return () => direction;
}

/** Stops once it is within `feet` of the goal, or beside it. */
export function toward(scene: Scene, goal: Placed, feet = 0): Steering {
  return (mover) =>
    isWithin(scene, mover, goal, feet) ? null : directionOf(minus(centreOf(goal), centreOf(mover)));
}

/** A space on a grid, and a foot with none. */
function stepFrom(scene: Scene, point: Point, direction: Direction): Point {
  const { grid } = scene;
  return grid.isGridless
    ? grid.getTranslatedPoint(point, degreesOf(direction), unitsAFoot(scene))
    : grid.getShiftedPoint(point, CONST.MOVEMENT_DIRECTIONS[direction]);
}

/** How far a group gets, keeping its shape. On a grid it moves by whole spaces. */
export function planTravel(
  scene: Scene,
  movers: readonly Placed[],
  steer: Steering,
  maxFeet: number,
  where: Whereabouts = currentPlacement,
): Travelled {
  let reached: Travelled = { feet: 0, blocked: false, offset: { x: 0, y: 0 } };
  const [first] = movers;
  if (!first) return reached;
  const group = movers.map(({ token }) => token);
  const start = footprintOf(first)[0] ?? first.at;
  const path = [start];
  while (path.length <= MAX_STEPS) {
    const { offset } = reached;
    const direction = steer(shifted(first, offset));
    if (!direction) break;
    const point = stepFrom(scene, plus(start, offset), direction);
    path.push(point);
    const measured = scene.grid.measurePath(path, {}).distance;
    // Where diagonals cost more, a push of one space would otherwise move nothing.
    const feet = (path.length === 2 ? Math.min(measured, scene.grid.distance) : measured) / unitsAFoot(scene);
    if (feet > maxFeet + 0.01) break;
    const step = minus(minus(point, start), offset);
    const placed = movers.map((mover) => shifted(mover, offset));
    if (placed.some((mover) => meetsWall(scene, mover, step)))
      return { ...reached, blocked: true, wall: true };
    // A grid that forbids diagonals does not shift the point.
    const isStuck = step.x === 0 && step.y === 0;
    if (isStuck || placed.some((mover) => isHindered(scene, mover, step, group, where)))
      return { ...reached, blocked: true };
    reached = { feet: Math.round(feet), blocked: false, offset: minus(point, start) };
  }
  return reached;
}

/** Rideable moves the tokens that it carries, and two modules moving one token would fight. */
export function isCarried({ flags }: SceneToken): boolean {
  return (
    game.modules.get("Rideable")?.active === true &&
    (flags as { Rideable?: { RidingFlag?: unknown } }).Rideable?.RidingFlag === true
  );
}

/**
 * Walls have been tested already, and a system's own token blocking would stop a tangle on itself.
 * v14's `move` waits out a pause, which a trap can make as long as it likes, so this does not wait for the arrival.
 */
export async function placeToken(
  token: SceneToken,
  to: Point & { level?: string; action?: "displace" },
): Promise<void> {
  if (isCarried(token)) return;
  const constrainOptions = { ignoreWalls: true, ignoreCost: true, ignoreTokens: true };
  const options = { constrainOptions, autoRotate: false, showRuler: false, ...asOwnWrite() };
  await unlessHeldUp(token, token.move({ ...to, x: Math.round(to.x), y: Math.round(to.y) }, options));
}
