import type { Offset, Travelled } from "../../engine/index.ts";
import { allTokens, type Token } from "../creatures.ts";
import { MODULE_ID } from "../module.ts";
import {
  footprintOf,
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

/** The points of a straight walk, a space at a time (a foot at a time with no grid), and how far each is. */
function* walk(
  { grid }: Scene,
  start: Point,
  direction: Direction,
  unit: number,
): Generator<[Point, number]> {
  const path = [start];
  for (let point = start; path.length <= MAX_STEPS;) {
    point = grid.isGridless
      ? grid.getTranslatedPoint(point, degreesOf(direction), unit)
      : grid.getShiftedPoint(point, CONST.MOVEMENT_DIRECTIONS[direction]);
    // A grid that forbids diagonals does not shift the point.
    if (point.x === start.x && point.y === start.y) return;
    path.push(point);
    yield [point, Math.round((100 * grid.measurePath(path, {}).distance) / unit) / 100];
  }
}

/** How far a group gets in one direction, keeping its shape. On a grid it moves by whole spaces. */
export function planTravel(
  scene: Scene,
  movers: readonly Placed[],
  direction: Direction,
  maxFeet: number,
): Travelled {
  let reached: Travelled = { feet: 0, blocked: false, offset: { x: 0, y: 0 } };
  const [first] = movers;
  if (!first) return reached;
  const group = movers.map(({ token }) => token);
  const start = footprintOf(first)[0] ?? first.at;
  for (const [point, feet] of walk(scene, start, direction, unitsAFoot(scene))) {
    if (feet > maxFeet) break;
    const { offset } = reached;
    const step = minus(minus(point, start), offset);
    if (movers.some((mover) => isBlocked(scene, shifted(mover, offset), step, group))) {
      return { ...reached, blocked: true };
    }
    reached = { feet: Math.round(feet), blocked: false, offset: minus(point, start) };
  }
  return reached;
}

/** Whether Clinch itself made a movement, going by the options that reach the movement hooks. */
export function isOwnMove(operation: object): boolean {
  return MODULE_ID in operation;
}

/** Walls have been tested already, and a system's own token blocking would stop a tangle on itself. */
export async function placeToken(token: Token, to: Point & { elevation?: number }): Promise<void> {
  const constrainOptions = { ignoreWalls: true, ignoreCost: true, ignoreTokens: true };
  const options = { constrainOptions, autoRotate: false, showRuler: false, [MODULE_ID]: true };
  await token.move({ ...to, x: Math.round(to.x), y: Math.round(to.y) }, options);
}
