import { levelsOfWall } from "../core/versions.ts";
import { footprintOf, minus, pixelsBetween, plus, type Placed, type Point } from "./geometry.ts";

/** A wall that stops movement now. A one-way wall blocks both ways. */
export interface Wall {
  readonly id: string;
  readonly ends: readonly [Point, Point];
  /** A wall that names no level stands on all of them. */
  readonly levels: readonly string[];
}

function blocksMovement({ move, door, ds }: WallDocument): boolean {
  const isOpenDoor = door !== CONST.WALL_DOOR_TYPES.NONE && ds === CONST.WALL_DOOR_STATES.OPEN;
  return move !== CONST.WALL_MOVEMENT_TYPES.NONE && !isOpenDoor;
}

/** Read from the wall documents, since the canvas may be showing another scene. */
export function wallsOf(scene: Scene): Wall[] {
  return scene.walls.contents.filter(blocksMovement).map((wall) => ({
    id: wall.id ?? "",
    ends: [
      { x: wall.c[0], y: wall.c[1] },
      { x: wall.c[2], y: wall.c[3] },
    ],
    levels: levelsOfWall(wall),
  }));
}

/** The walls that come within `margin` pixels of the box around some places. */
export function wallsAround(walls: readonly Wall[], places: readonly Placed[], margin = 0): Wall[] {
  const spanOf = (axis: "x" | "y", side: "width" | "height"): ((wall: Wall) => boolean) => {
    const low = Math.min(...places.map(({ at }) => at[axis])) - margin;
    const high = Math.max(...places.map(({ at, pixels }) => at[axis] + pixels[side])) + margin;
    return ({ ends: [a, b] }) => Math.min(a[axis], b[axis]) <= high && Math.max(a[axis], b[axis]) >= low;
  };
  return walls.filter(spanOf("x", "width")).filter(spanOf("y", "height"));
}

function side(a: Point, b: Point, point: Point): number {
  return Math.sign((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x));
}

/** A line that grazes a wall's end meets the wall, so nothing cuts a corner. */
export function wallBetween(walls: readonly Wall[], level: string | null, from: Point, to: Point): boolean {
  return walls.some(({ ends: [a, b], levels }) => {
    if (level !== null && levels.length > 0 && !levels.includes(level)) return false;
    const startsOn = side(a, b, from);
    return startsOn !== 0 && startsOn !== side(a, b, to) && side(from, to, a) !== side(from, to, b);
  });
}

/** Whether a wall runs between the spaces of one token. */
export function straddlesWall(walls: readonly Wall[], place: Placed): boolean {
  const points = footprintOf(place);
  const corners = [points[0], points.at(-1)].flatMap((corner) => corner ?? []);
  return points.some((point) => corners.some((corner) => wallBetween(walls, place.level, corner, point)));
}

/** Whether a token that goes straight from one place to another would cross a wall, or slide onto its end. */
export function meetsWall(walls: readonly Wall[], from: Placed, to: Placed): boolean {
  const near = wallsAround(walls, [from, to]);
  if (near.length === 0) return false;
  const step = minus(to.at, from.at);
  return (
    footprintOf(from).some((point) => wallBetween(near, to.level, point, plus(point, step))) ||
    (straddlesWall(near, to) && !straddlesWall(near, from))
  );
}

/** Whether walls cut every one of the shortest lines between two tokens' spaces. */
export function isWalledOff(walls: readonly Wall[], one: Placed, other: Placed): boolean {
  const near = wallsAround(walls, [one, other]);
  if (near.length === 0) return false;
  const theirs = footprintOf(other);
  const lines = footprintOf(one).flatMap((from) =>
    theirs.map((to) => ({ from, to, length: pixelsBetween(from, to) })),
  );
  const shortest = lines.reduce((least, { length }) => Math.min(least, length), Infinity);
  return lines.every(
    ({ from, to, length }) => length > shortest + 1 || wallBetween(near, one.level, from, to),
  );
}
