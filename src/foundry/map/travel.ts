import type { Offset, Travelled } from "../../engine/index.ts";
import { allTokens, type Token } from "../creatures.ts";
import { MODULE_ID } from "../module.ts";
import {
  centreOf,
  footprintOf,
  isWithin,
  isInsideScene,
  minus,
  overlaps,
  plus,
  shifted,
  standing,
  unitsAFoot,
  wallBetween,
  type Placed,
  type Point,
} from "./geometry.ts";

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

/** Whoever stands in a place, apart from `group`. Corpses are walked over, and stopping for a hidden token would give it away. */
export function occupantsOf(scene: Scene, place: Placed, group: readonly Token[]): Token[] {
  return allTokens(scene).filter(
    (other) =>
      !other.hidden &&
      !group.includes(other) &&
      overlaps(scene, place, standing(other)) &&
      other.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) === false,
  );
}

/** Whether a wall, the scene's edge or another creature is in the way of one step. */
function isBlocked(scene: Scene, mover: Placed, step: Offset, group: readonly Token[]): boolean {
  const hitsMap = footprintOf(mover).some((from) => {
    const to = plus(from, step);
    return !isInsideScene(scene, to) || wallBetween(scene, mover.token, from, to);
  });
  return (
    hitsMap ||
    occupantsOf(scene, shifted(mover, step), group).some((other) => !overlaps(scene, mover, standing(other)))
  );
}

/** Which way to step next from where the first mover has got to, or null to stop there. */
export type Steering = (first: Placed) => Direction | null;

function directionOf({ x, y }: Offset): Direction {
  return (
    DIRECTIONS[(Math.round(Math.atan2(y, x) / (Math.PI / 4)) + DIRECTIONS.length) % DIRECTIONS.length] ??
    "RIGHT"
  );
}

export function awayFrom(origin: Placed, start: Placed): Steering {
  const direction = directionOf(minus(centreOf(start), centreOf(origin)));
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
    const feet = scene.grid.measurePath(path, {}).distance / unitsAFoot(scene);
    if (feet > maxFeet + 0.01) break;
    const step = minus(minus(point, start), offset);
    // A grid that forbids diagonals does not shift the point.
    const isStuck = step.x === 0 && step.y === 0;
    if (isStuck || movers.some((mover) => isBlocked(scene, shifted(mover, offset), step, group))) {
      return { ...reached, blocked: true };
    }
    reached = { feet: Math.round(feet), blocked: false, offset: minus(point, start) };
  }
  return reached;
}

/** Rideable moves the tokens that it carries, and two modules moving one token would fight. */
export function isCarried({ flags }: Token): boolean {
  return (
    game.modules.get("Rideable")?.active === true &&
    (flags as { Rideable?: { RidingFlag?: unknown } }).Rideable?.RidingFlag === true
  );
}

/** Whether Clinch itself made a movement, going by the options that reach the movement hooks. */
export function isOwnMove(operation: object): boolean {
  return MODULE_ID in operation;
}

/** Walls have been tested already, and a system's own token blocking would stop a tangle on itself. */
export async function placeToken(
  token: Token,
  to: Point & { elevation?: number; level?: string },
): Promise<void> {
  if (isCarried(token)) return;
  const constrainOptions = { ignoreWalls: true, ignoreCost: true, ignoreTokens: true };
  const options = { constrainOptions, autoRotate: false, showRuler: false, [MODULE_ID]: true };
  await token.move({ ...to, x: Math.round(to.x), y: Math.round(to.y) }, options);
}
