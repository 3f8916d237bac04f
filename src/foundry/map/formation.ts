import {
  centreOf,
  footprintOf,
  isInsideScene,
  minus,
  overlaps,
  shifted,
  spacesBetween,
  wallBetween,
  type Placed,
} from "./geometry.ts";
import { occupantsOf } from "./obstacles.ts";
import { DIRECTIONS } from "./travel.ts";

const MAX_PLACES_TRIED = 200;

/** Places on the grid around a starting one, nearest first. */
function* placesAround({ grid }: Scene, start: Placed): Generator<Placed> {
  const keyOf = ({ at }: Placed): string => `${Math.round(at.x)},${Math.round(at.y)}`;
  const places = new Map([[keyOf(start), start]]);
  for (const place of places.values()) {
    yield place;
    if (places.size > MAX_PLACES_TRIED) continue;
    const from = footprintOf(place)[0] ?? place.at;
    for (const direction of DIRECTIONS) {
      const next = shifted(
        place,
        minus(grid.getShiftedPoint(from, CONST.MOVEMENT_DIRECTIONS[direction]), from),
      );
      if (!places.has(keyOf(next))) places.set(keyOf(next), next);
    }
  }
}

/**
 * Gives each follower the place that it wants, if that is free and on the leader's side of the walls.
 * Otherwise it gets the nearest such place that is no further from the leader, or at worst the leader's own.
 */
export function arrangeAround(scene: Scene, leader: Placed, wanted: readonly Placed[]): Placed[] {
  const group = [leader, ...wanted].map(({ token }) => token);
  const isOpen = (place: Placed): boolean =>
    footprintOf(place).every(
      (point) => isInsideScene(scene, point) && !wallBetween(scene, leader.token, centreOf(leader), point),
    ) && occupantsOf(scene, place, group).length === 0;

  const settled = wanted.filter(isOpen);
  for (const displaced of wanted.filter((place) => !settled.includes(place))) {
    const reach = spacesBetween(scene, leader, displaced);
    const suits = (place: Placed): boolean =>
      spacesBetween(scene, leader, place) <= reach &&
      ![leader, ...settled].some((other) => overlaps(scene, place, other)) &&
      isOpen(place);
    settled.push(
      [...placesAround(scene, displaced)].find(suits) ?? {
        token: displaced.token,
        at: { x: leader.at.x, y: leader.at.y },
      },
    );
  }
  return settled;
}
