/** Where a swallowed token sits in its monster's, and where it comes out. */
import type { Outside } from "../scene/inside.ts";
import type { Board } from "./board.ts";
import {
  centreOf,
  isSamePlace,
  isWithin,
  minus,
  overlaps,
  plus,
  pointOf,
  snapped,
  type Placed,
} from "./geometry.ts";
import { isInsideScene } from "./obstacles.ts";
import { nearestFreePlace } from "./routes.ts";
import { isWalledOff } from "./walls.ts";

/** Seats, in quarters of the monster from its middle. The middle is left clear, so that the monster can be clicked. */
const SEATS = [
  [-1, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
] as const;

export function seatIn(monster: Placed, shrunk: Placed, index: number): Placed {
  const [[across, down], middle] = [SEATS[index % SEATS.length] ?? SEATS[0], centreOf(monster)];
  const at = {
    x: Math.round(middle.x + (across * monster.pixels.width) / 4 - shrunk.pixels.width / 2),
    y: Math.round(middle.y + (down * monster.pixels.height) / 4 - shrunk.pixels.height / 2),
  };
  return { ...shrunk, at, elevation: monster.elevation, level: monster.level };
}

/** A token that grows where it sits could reach out of the monster, and through a wall beside it. */
function keptWithin({ at, pixels }: Placed, place: Placed): Placed {
  const x = Math.max(at.x, Math.min(place.at.x, at.x + pixels.width - place.pixels.width));
  const y = Math.max(at.y, Math.min(place.at.y, at.y + pixels.height - place.pixels.height));
  return { ...place, at: { x, y } };
}

/**
 * A token comes out on the side from which it went in. One that an undo or a GM has moved out stays where it is.
 * `grown` is the token at its own size, where it is now.
 */
export function placeOutside(
  board: Board,
  { shrunk, grown }: Record<"shrunk" | "grown", Placed>,
  monster: Placed | undefined,
  { at, monsterAt }: Pick<Outside, "at" | "monsterAt">,
): Placed {
  const onGrid = snapped(board, grown);
  if (!monster) return nearestFreePlace(board, onGrid) ?? onGrid;
  // A token that an undo has put back inside, or that was copied there, went in from its seat.
  const isSeated = SEATS.some((_, index) => isSamePlace(seatIn(monster, shrunk, index).at, shrunk.at));
  if (!isSeated && isSamePlace(pointOf(shrunk), at)) return grown;
  if (!overlaps(board, shrunk, monster)) return nearestFreePlace(board, onGrid) ?? onGrid;

  // A corpse takes up no room, and yet nobody comes out on top of it.
  const isClear = (place: Placed): boolean => !overlaps(board, place, monster);
  const asBefore = { ...grown, at: plus(monster.at, minus(at, monsterAt)) };
  const isAtHand =
    isClear(asBefore) &&
    isInsideScene(board, asBefore) &&
    isWithin(board, monster, asBefore, 0) &&
    !isWalledOff(board.walls, monster, asBefore);
  const within = keptWithin(monster, onGrid);
  return nearestFreePlace(board, isAtHand ? asBefore : within, isClear) ?? within;
}
