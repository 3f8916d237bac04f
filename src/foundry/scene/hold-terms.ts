import * as v from "valibot";

export const MAX_HOLD_FEET = 500;
export const MAX_ESCAPE_DC = 99;

/** The terms of a hold that is set by hand. A term that is left out stays as it was. */
export const HoldTermsSchema = v.object({
  length: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_HOLD_FEET))),
  escapeDc: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_ESCAPE_DC))),
});
