import * as v from "valibot";

export const MAX_HOLD_FEET = 500;
export const MAX_ESCAPE_DC = 99;

/** What a hold that is set by hand may be given. Each stays as it was unless it is. */
export const HoldTermsSchema = v.object({
  length: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_HOLD_FEET))),
  escapeDc: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_ESCAPE_DC))),
});
