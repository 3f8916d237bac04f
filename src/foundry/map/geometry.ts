/** Measures tokens as plain data, so that a place that is only planned is measured as a real one is. */
import type { Offset } from "../../engine/index.ts";
import { heightOf, levelOf, onLevel } from "../core/versions.ts";
import type { SceneToken } from "../scene/tokens.ts";

/** Only v14 has levels. */
export type Point = Offset & { readonly level?: string };

/** A scene, or anything else that has a scene's grid. */
export type Gridded = Pick<Scene, "grid">;

/** Neighbouring hexes' bounding boxes overlap by up to 0.29 of a space, and the next ring's are 0.5 apart. */
const TOLERANCE_IN_SPACES = 0.35;
/** Positions are stored in whole pixels. */
const ROUNDING_IN_SPACES = 0.02;
/** As games convert them: a 5 ft square is 1.5 m. */
const METRES_A_FOOT = 0.3;

/** Read from the source data, because `token.x` lags behind while the token is animating. */
export function positionOf(token: SceneToken): Point {
  const { x, y, elevation } = token._source;
  return { x, y, elevation, ...onLevel(levelOf(token)) };
}

/** Heights and levels are compared only where both are known. */
export function isSamePlace(one: Point, other: Point): boolean {
  return (["x", "y", "elevation", "level"] as const).every(
    (key) => (one[key] ?? other[key]) === (other[key] ?? one[key]),
  );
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
  readonly id: string;
  /** The top left corner, in pixels. */
  readonly at: Point;
  /** In the scene's units. */
  readonly elevation: number;
  readonly level: string | null;
  readonly pixels: { readonly width: number; readonly height: number };
  readonly spaces: { readonly columns: number; readonly rows: number; readonly tall: number };
}

export function currentPlacement(token: SceneToken): Placed {
  const { x, y, elevation, width: columns, height: rows } = token._source;
  const spaces = { columns, rows, tall: heightOf(token) };
  return { id: token.id, at: { x, y }, elevation, level: levelOf(token), pixels: token.getSize(), spaces };
}

/** A point of a token's movement, with the size that the token has there. */
export type Waypoint = Point & { readonly width?: number; readonly height?: number };

export function placementAt(token: SceneToken, waypoint: Waypoint): Placed {
  const now = currentPlacement(token);
  const { columns, rows, tall } = now.spaces;
  const { x, y, elevation = now.elevation, level = now.level, width = columns, height = rows } = waypoint;
  return {
    id: now.id,
    at: { x, y },
    elevation,
    level,
    pixels: { width: (now.pixels.width * width) / columns, height: (now.pixels.height * height) / rows },
    spaces: { columns: width, rows: height, tall: (tall * width) / columns },
  };
}

export function pointOf({ at, elevation, level }: Placed): Point {
  return { ...at, elevation, ...onLevel(level) };
}

export function shifted(place: Placed, offset: Offset): Placed {
  const { x, y, elevation = place.elevation } = plus(pointOf(place), offset);
  return { ...place, at: { x, y }, elevation };
}

export function isResized({ spaces: before }: Placed, { spaces: now }: Placed): boolean {
  return before.columns !== now.columns || before.rows !== now.rows;
}

/** A token that is resized about its middle shifts its corner, and has gone nowhere. */
export function hasGoneElsewhere({ grid }: Gridded, before: Placed, now: Placed): boolean {
  const { x, y } = minus(now.at, before.at);
  return (
    Math.max(Math.abs(x), Math.abs(y)) > grid.size * Math.abs(now.spaces.columns - before.spaces.columns) ||
    before.elevation !== now.elevation ||
    before.level !== now.level
  );
}

export function centreOf({ at, pixels }: Placed): Point {
  return plus(at, { x: pixels.width / 2, y: pixels.height / 2 });
}

export function pixelsBetween(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** The middle of each space that a token covers. */
export function footprintOf({ at, pixels, spaces }: Placed): Point[] {
  const [columns, rows] = [Math.ceil(spaces.columns), Math.ceil(spaces.rows)];
  return Array.from({ length: columns * rows }, (_, index) =>
    plus(at, {
      x: (((index % columns) + 0.5) * pixels.width) / columns,
      y: ((Math.floor(index / columns) + 0.5) * pixels.height) / rows,
    }),
  );
}

/** The point from which a token's steps on the grid are reckoned. */
export function anchorOf(place: Placed): Point {
  return footprintOf(place)[0] ?? place.at;
}

/** On squares, the nearest place that a token of this size snaps to. Whole steps keep a token on hexes. */
export function snapped({ grid }: Gridded, place: Placed): Placed {
  const { columns, rows } = place.spaces;
  const fits = (unit: number): boolean => columns % unit === 0 && rows % unit === 0;
  if (grid.isGridless || grid.isHexagonal || !fits(0.5)) return place;
  const unit = grid.size * (fits(1) ? 1 : 0.5);
  const snap = (pixels: number): number => Math.round(pixels / unit) * unit;
  return { ...place, at: { x: snap(place.at.x), y: snap(place.at.y) } };
}

/** `snapped`, for a token that was stopped on its way to a point. Halfway between two spaces, it is in the one ahead. */
export function snappedToward(map: Gridded, stopped: Placed, goal: Point): Placed {
  const { x, y } = minus(goal, stopped.at);
  const nudged = shifted(stopped, { x: Math.sign(x), y: Math.sign(y) });
  const place = snapped(map, nudged);
  return place === nudged ? stopped : place;
}

/** The whole spaces that a token occupies. A tiny one has the whole of the space that it stands in. */
function spacesTakenBy(map: Gridded, place: Placed): Placed {
  const { columns, rows, tall } = place.spaces;
  if (columns >= 1 || rows >= 1) return snapped(map, place);
  const pixels = { width: place.pixels.width / columns, height: place.pixels.height / rows };
  const middle = map.grid.isGridless ? centreOf(place) : map.grid.getCenterPoint(centreOf(place));
  const at = { x: middle.x - pixels.width / 2, y: middle.y - pixels.height / 2 };
  return { ...place, at, pixels, spaces: { columns: 1, rows: 1, tall: Math.max(tall, 1) } };
}

function usesMetres({ grid }: Gridded): boolean {
  return /^(m|met(er|re)s?|mètres?|metros?|м)\.?$/i.test(grid.units.trim());
}

/** How many of the scene's units make a foot. */
export function unitsAFoot(map: Gridded): number {
  if (usesMetres(map)) return METRES_A_FOOT;
  if (/^(yds?|yards?)\.?$/i.test(map.grid.units.trim())) return 1 / 3;
  // With any other unit, such as squares or miles, a space counts as 5 ft.
  return /^(ft|feet|foot|'|)\.?$/i.test(map.grid.units.trim()) ? 1 : map.grid.distance / 5;
}

export function feetASpace(map: Gridded): number {
  return map.grid.distance / unitsAFoot(map);
}

/** The gap between two tokens in spaces, along the axis where it is widest. Negative if they overlap. */
export function gapOnMap({ grid }: Gridded, one: Placed, other: Placed): number {
  const apart = minus(centreOf(one), centreOf(other));
  const [a, b] = [one.pixels, other.pixels];
  const gap = Math.max(
    Math.abs(apart.x) - (a.width + b.width) / 2,
    Math.abs(apart.y) - (a.height + b.height) / 2,
  );
  return gap / grid.size;
}

function gapInHeight({ grid }: Gridded, one: Placed, other: Placed): number {
  const [low, high] = one.elevation <= other.elevation ? [one, other] : [other, one];
  // Even a flat creature takes up the ground that it lies on.
  return (high.elevation - low.elevation) / grid.distance - Math.max(low.spaces.tall, Number.EPSILON);
}

/** The empty spaces between two tokens: 0 if they touch, and Infinity if they are on different levels. */
export function spacesBetween(map: Gridded, one: Placed, other: Placed): number {
  if (one.level !== other.level) return Infinity;
  const gapOf = (a: Placed, b: Placed): number => Math.max(gapOnMap(map, a, b), gapInHeight(map, a, b));
  const gap = Math.min(gapOf(one, other), gapOf(spacesTakenBy(map, one), spacesTakenBy(map, other)));
  return gap < TOLERANCE_IN_SPACES ? 0 : gap;
}

/** Measured between their nearest spaces, so neighbours are one space apart. Arm's length is 0 ft. */
export function isWithin(map: Gridded, one: Placed, other: Placed, feet: number): boolean {
  const spaces = spacesBetween(map, one, other);
  return spaces === 0 || (spaces + 1) * feetASpace(map) <= feet + 0.01;
}

export function isFartherApart(
  map: Gridded,
  now: readonly [Placed, Placed],
  before: readonly [Placed, Placed],
): boolean {
  return spacesBetween(map, ...now) > spacesBetween(map, ...before) + ROUNDING_IN_SPACES;
}

export function overlaps(map: Gridded, one: Placed, other: Placed): boolean {
  const smallest = Math.min(1, one.spaces.columns, other.spaces.columns);
  const tolerance = map.grid.isHexagonal ? TOLERANCE_IN_SPACES * smallest : ROUNDING_IN_SPACES;
  if (gapOnMap(map, one, other) >= -tolerance) return false;
  return one.level === other.level && gapInHeight(map, one, other) < 0;
}
