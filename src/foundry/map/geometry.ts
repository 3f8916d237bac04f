import type { Offset } from "../../engine/index.ts";
import { heightOf, levelOf, wallIsOnLevel } from "../core/versions.ts";
import type { SceneToken } from "../scene/tokens.ts";

export type Point = Offset;

/** Neighbouring hexes' bounding boxes overlap by up to 0.29 of a space, and the next ring's are 0.5 apart. */
const TOLERANCE_IN_SPACES = 0.35;
/** As games convert them: a 5 ft square is 1.5 m. */
const METRES_A_FOOT = 0.3;

/** Read from the source data, because `token.x` lags behind while the token is animating. */
export function positionOf({ _source }: SceneToken): Point {
  return { x: _source.x, y: _source.y, elevation: _source.elevation };
}

/** Heights are compared only where both are known. */
export function isSamePlace(one: Point, other: Point): boolean {
  const heights = [one.elevation ?? other.elevation, other.elevation ?? one.elevation];
  return one.x === other.x && one.y === other.y && heights[0] === heights[1];
}

/** A point with no height stays on the flat. */
export function plus({ x, y, elevation }: Point, offset: Offset): Point {
  const flat = { x: x + offset.x, y: y + offset.y };
  if (elevation === undefined) return flat;
  // Rounded, so that a lift and a fall in metres cancel exactly.
  return { ...flat, elevation: Math.round(1e4 * (elevation + (offset.elevation ?? 0))) / 1e4 };
}

export function minus(point: Point, origin: Point): Offset {
  return { x: point.x - origin.x, y: point.y - origin.y };
}

/** A token, where it stands or where it might. */
export interface Placed {
  readonly token: SceneToken;
  readonly at: Point;
  /** How far above its present elevation, in the scene's units. */
  readonly rise?: number;
}

export function currentPlacement(token: SceneToken): Placed {
  return { token, at: { x: token._source.x, y: token._source.y } };
}

export function shifted({ token, at, rise = 0 }: Placed, offset: Offset): Placed {
  return { token, at: plus(at, offset), rise: rise + (offset.elevation ?? 0) };
}

export function centreOf({ token, at }: Placed): Point {
  const { width, height } = token.getSize();
  return plus(at, { x: width / 2, y: height / 2 });
}

function usesMetres(scene: Scene): boolean {
  return /^(m|met(er|re)s?|mètres?|metros?|м)\.?$/i.test(scene.grid.units.trim());
}

/** How many of the scene's units make a foot. */
export function unitsAFoot(scene: Scene): number {
  if (usesMetres(scene)) return METRES_A_FOOT;
  if (/^(yds?|yards?)\.?$/i.test(scene.grid.units.trim())) return 1 / 3;
  // With any other unit, such as squares or miles, a space counts as 5 ft.
  return /^(ft|feet|foot|'|)\.?$/i.test(scene.grid.units.trim()) ? 1 : scene.grid.distance / 5;
}

/** The gap between two tokens in spaces, along the axis where it is widest. Negative if they overlap. */
function gapOnMap(scene: Scene, one: Placed, other: Placed): number {
  const apart = minus(centreOf(one), centreOf(other));
  const [a, b] = [one.token.getSize(), other.token.getSize()];
  const gap = Math.max(
    Math.abs(apart.x) - (a.width + b.width) / 2,
    Math.abs(apart.y) - (a.height + b.height) / 2,
  );
  return gap / scene.grid.size;
}

function gapInHeight(scene: Scene, one: Placed, other: Placed): number {
  const footOf = ({ token, rise = 0 }: Placed): number => token._source.elevation + rise;
  const [low, high] = footOf(one) <= footOf(other) ? [one, other] : [other, one];
  // Even a flat creature takes up the ground that it lies on.
  return (footOf(high) - footOf(low)) / scene.grid.distance - Math.max(heightOf(low.token), Number.EPSILON);
}

/** The empty spaces between two tokens: 0 if they touch, and Infinity if they are on different levels. */
export function spacesBetween(scene: Scene, one: Placed, other: Placed): number {
  if (levelOf(one.token) !== levelOf(other.token)) return Infinity;
  const gap = Math.max(gapOnMap(scene, one, other), gapInHeight(scene, one, other));
  return gap < TOLERANCE_IN_SPACES ? 0 : gap;
}

/** Measured between their nearest spaces, so neighbours are one space apart. Arm's length is 0 ft. */
export function isWithin(scene: Scene, one: Placed, other: Placed, feet: number): boolean {
  const spaces = spacesBetween(scene, one, other);
  return spaces === 0 || ((spaces + 1) * scene.grid.distance) / unitsAFoot(scene) <= feet + 0.01;
}

export function overlaps(scene: Scene, one: Placed, other: Placed): boolean {
  if (gapOnMap(scene, one, other) >= -TOLERANCE_IN_SPACES) return false;
  return levelOf(one.token) === levelOf(other.token) && gapInHeight(scene, one, other) < 0;
}

function side(a: Point, b: Point, point: Point): number {
  return Math.sign((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x));
}

/** Read from the wall documents, since the canvas may be showing another scene. A one-way wall blocks both ways. */
export function wallBetween(
  scene: Scene,
  token: SceneToken,
  from: Point,
  to: Point,
  walls: readonly WallDocument[] = scene.walls.contents,
): boolean {
  return walls.some((wall) => {
    const isOpenDoor = wall.door !== CONST.WALL_DOOR_TYPES.NONE && wall.ds === CONST.WALL_DOOR_STATES.OPEN;
    if (wall.move === CONST.WALL_MOVEMENT_TYPES.NONE || isOpenDoor || !wallIsOnLevel(wall, levelOf(token)))
      return false;
    const [a, b] = [
      { x: wall.c[0], y: wall.c[1] },
      { x: wall.c[2], y: wall.c[3] },
    ];
    const startsOn = side(a, b, from);
    return startsOn !== 0 && startsOn !== side(a, b, to) && side(from, to, a) !== side(from, to, b);
  });
}

/** The middle of each space that a token covers. */
export function footprintOf({ token, at }: Placed): Point[] {
  const { width, height } = token.getSize();
  const [columns, rows] = [Math.ceil(token._source.width), Math.ceil(token._source.height)];
  return Array.from({ length: columns * rows }, (_, index) =>
    plus(at, {
      x: (((index % columns) + 0.5) * width) / columns,
      y: ((Math.floor(index / columns) + 0.5) * height) / rows,
    }),
  );
}

export function isInsideScene({ dimensions }: Scene, { x, y }: Point): boolean {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  return x > sceneX && x < sceneX + sceneWidth && y > sceneY && y < sceneY + sceneHeight;
}
