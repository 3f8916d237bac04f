import * as v from "valibot";

/** A creature's position. Lengths are in feet, and `x` and `y` are those of the creature's middle. */
export const PlaceSchema = v.object({
  x: v.number(),
  y: v.number(),
  elevation: v.number(),
  width: v.number(),
  /** The width of one space of the map. */
  space: v.number(),
  /** `allies` and `foes` count the living creatures that touch this one. */
  allies: v.number(),
  foes: v.number(),
  /** The headings on which a wall would stop its next step. */
  walls: v.optional(v.array(v.number())),
});
export type Place = v.InferOutput<typeof PlaceSchema>;

/** A displacement on the map. The rules pass it on without reading it. */
export const OffsetSchema = v.object({ x: v.number(), y: v.number(), elevation: v.optional(v.number()) });
export type Offset = v.InferOutput<typeof OffsetSchema>;

interface HasPlace {
  readonly place?: Place | undefined;
}

/**
 * Returns the distance between two creatures' nearest spaces, so neighbours are one space apart. Returns null with
 * no map.
 */
export function feetBetween({ place: one }: HasPlace, { place: other }: HasPlace): number | null {
  if (!one || !other) return null;
  const across =
    Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) - (one.width + other.width) / 2;
  const up =
    Math.abs(one.elevation - other.elevation) - (one.elevation < other.elevation ? one : other).width;
  return Math.round(Math.max(0, across, up) / one.space + 1) * one.space;
}

/** The nearest of the eight headings, which count clockwise from 0 in the east. */
export function headingOf(x: number, y: number): number {
  return (Math.round(Math.atan2(y, x) / (Math.PI / 4)) + 8) % 8;
}

/** Returns whether a push from `from` would meet a wall at once, or null where there is no map. */
export function isAgainstWall({ place }: HasPlace, { place: from }: HasPlace): boolean | null {
  if (!place?.walls || !from) return null;
  return place.walls.includes(headingOf(place.x - from.x, place.y - from.y));
}
