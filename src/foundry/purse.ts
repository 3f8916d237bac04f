import * as v from "valibot";

/** Where one creature's resource is kept. */
export const PurseSchema = v.object({
  creature: v.string(),
  stat: v.string(),
  /** Under the actor's `system`. With neither this nor a combatant, it is the scene's tally. */
  path: v.optional(v.string()),
  /** The id of the combatant whose initiative it is. */
  combatant: v.optional(v.string()),
});
export type Purse = v.InferOutput<typeof PurseSchema>;
