export const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"] as const;
export type Size = (typeof SIZES)[number];

/** A size on a scale where a human is 5. */
export function sizeNumber(size: Size): number {
  return SIZES.indexOf(size) + 3;
}

/** Returns how many sizes larger `one` is than `other`. */
export function sizeGap(one: Size, other: Size): number {
  return sizeNumber(one) - sizeNumber(other);
}
