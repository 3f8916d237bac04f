/** The one test of whether a hold still stands on the map. */
import { isFartherApart, isWithin, type Gridded, type Placed } from "./geometry.ts";
import { isWalledOff, type Wall } from "./walls.ts";

/** Two creatures that must stay together. */
export interface Tie {
  readonly holder: string;
  readonly held: string;
  /** How far apart they can be, in feet. Arm's length is 0. */
  readonly reach: number;
  /** How far apart they get before one pulls the other, in feet. With 0 a follower keeps its place. */
  readonly slack: number;
  /** The held creature is inside its holder or carried by it, so the two may share a space and no wall parts them. */
  readonly sharesSpace: boolean;
}

export function tieBetween(ties: readonly Tie[], one: string, other: string): Tie | undefined {
  return ties.find(
    ({ holder, held }) => (holder === one && held === other) || (holder === other && held === one),
  );
}

/** Two tokens at one moment, and the walls that stood then. */
export interface Standing {
  readonly pair: readonly [Placed, Placed];
  readonly walls: readonly Wall[];
}

export type Tear = "reach" | "wall";

/** Why a change parts two creatures, if it does. A gap or a wall that was allowed before is still allowed. */
export function tearOf(
  map: Gridded,
  { reach, sharesSpace }: Pick<Tie, "reach" | "sharesSpace">,
  before: Standing,
  now: Standing,
): Tear | null {
  if (!isWithin(map, ...now.pair, reach) && isFartherApart(map, now.pair, before.pair)) return "reach";
  const isWalled = ({ walls, pair }: Standing): boolean => isWalledOff(walls, ...pair);
  return !sharesSpace && isWalled(now) && !isWalled(before) ? "wall" : null;
}

/** `tearOf`, for a move among walls that stay as they are. */
export function holdsTogether(
  map: Gridded & Pick<Standing, "walls">,
  tie: Pick<Tie, "reach" | "sharesSpace">,
  before: Standing["pair"],
  now: Standing["pair"],
): boolean {
  const { walls } = map;
  return tearOf(map, tie, { pair: before, walls }, { pair: now, walls }) === null;
}
