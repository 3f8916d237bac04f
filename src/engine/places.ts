import * as v from "valibot";

/** Where a creature stands. Lengths are in feet, and `x` and `y` are of its middle. */
export const PlaceSchema = v.object({
  x: v.number(),
  y: v.number(),
  elevation: v.number(),
  width: v.number(),
  /** The width of one space of the map. */
  space: v.number(),
  /** How many living creatures touch it, on its side and on the other. */
  allies: v.number(),
  foes: v.number(),
});
export type Place = v.InferOutput<typeof PlaceSchema>;

interface Standing {
  readonly place?: Place | undefined;
}

/** Between their nearest spaces, so neighbours are one space apart. Null where there is no map. */
export function feetBetween({ place: one }: Standing, { place: other }: Standing): number | null {
  if (!one || !other) return null;
  const across =
    Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) - (one.width + other.width) / 2;
  const up =
    Math.abs(one.elevation - other.elevation) - (one.elevation < other.elevation ? one : other).width;
  return Math.round(Math.max(0, across, up) / one.space + 1) * one.space;
}
