/** Finds the walls and creatures in a moving token's way. */
import type { Board } from "./board.ts";
import { footprintOf, gapOnMap, minus, overlaps, shifted, type Placed } from "./geometry.ts";
import { tieBetween } from "./ties.ts";
import { meetsWall } from "./walls.ts";

export type Obstacle = "wall" | "creature" | "edge";

export function occupantsOf(board: Board, place: Placed): Placed[] {
  return board.tokens.filter(
    (other) =>
      other.id !== place.id &&
      overlaps(board, place, other) &&
      !tieBetween(board.ties, place.id, other.id)?.sharesSpace &&
      board.takesUpRoom(other.id),
  );
}

export function isFree(board: Board, place: Placed): boolean {
  return occupantsOf(board, place).length === 0;
}

export function isInsideScene({ bounds }: Board, place: Placed): boolean {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = bounds;
  return footprintOf(place).every(
    ({ x, y }) => x > sceneX && x < sceneX + sceneWidth && y > sceneY && y < sceneY + sceneHeight,
  );
}

/** The obstacle to one step. A token that stands on another may step away from it, and not deeper into it. */
export function obstacleTo(board: Board, from: Placed, to: Placed): Obstacle | null {
  if (meetsWall(board.walls, from, to)) return "wall";
  if (!isInsideScene(board, to)) return "edge";
  const isLeaving = (other: Placed): boolean =>
    overlaps(board, from, other) && gapOnMap(board, to, other) >= gapOnMap(board, from, other);
  return occupantsOf(board, to).every(isLeaving) ? null : "creature";
}

/** The places along a straight line, about a space apart, or half a space with no grid. The last is `to`. */
export function stepsAlong({ grid }: Board, from: Placed, to: Placed): Placed[] {
  const { x, y } = minus(to.at, from.at);
  const pixels = grid.isHexagonal ? Math.hypot(x, y) : Math.max(Math.abs(x), Math.abs(y));
  const count = Math.max(1, Math.ceil(((grid.isGridless ? 2 : 1) * pixels) / grid.size - 0.05));
  const between = Array.from({ length: count - 1 }, (_, index) => {
    const part = (index + 1) / count;
    const elevation = Math.trunc((to.elevation - from.elevation) * part);
    return shifted(from, { x: x * part, y: y * part, elevation });
  });
  return [...between, to];
}

export function isClearWay(board: Board, from: Placed, to: Placed): boolean {
  const steps = stepsAlong(board, from, to);
  return steps.every((step, index) => !obstacleTo(board, steps[index - 1] ?? from, step));
}
