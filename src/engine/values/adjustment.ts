import * as v from "valibot";
import { AmountSchema, parseFormula, SystemRollSchema } from "./dice.ts";

/** The additions that a roller plans for a roll that is still to be made. */
export const AdjustmentSchema = v.object({
  modifier: v.optional(AmountSchema),
  bonusDice: v.optional(
    v.pipe(
      v.string(),
      v.check((formula) => parseFormula(formula) !== null),
    ),
  ),
  total: v.optional(AmountSchema),
  /** The roll behind `total`, where the game system has made it already. */
  system: v.optional(SystemRollSchema),
});
export type Adjustment = v.InferOutput<typeof AdjustmentSchema>;
