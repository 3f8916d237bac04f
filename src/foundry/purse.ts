import * as v from "valibot";

/** Where one creature's resource is kept. */
export const PurseSchema = v.object({
  creature: v.string(),
  stat: v.string(),
  /** Under the actor's `system`. Absent for the scene's tally. */
  path: v.optional(v.string()),
});
export type Purse = v.InferOutput<typeof PurseSchema>;
