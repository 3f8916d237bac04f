/** Immunity to being grappled, which holds under every ruleset until the GM sets it aside. */
import type { Hold } from "./holds.ts";
import type { Outcome } from "./outcomes.ts";
import type { Creature, World } from "./world.ts";

export function isImmuneToHolds({ stats }: Creature): boolean {
  return stats.immuneGrappled === true;
}

/** Returns whether a hold must end because its held creature is immune and the GM has not allowed the hold. */
export function isBarredByImmunity(hold: Hold, { creature }: Pick<World, "creature">): boolean {
  return !hold.grab?.kind && hold.despiteImmunityOf !== hold.held && isImmuneToHolds(creature(hold.held));
}

/** Marks an outcome's hold as one that the GM has allowed, if its held creature is immune. */
export function allowedByGm(outcome: Outcome, { creature }: Pick<World, "creature">): Outcome {
  return outcome.type === "hold" && isImmuneToHolds(creature(outcome.held))
    ? { ...outcome, despiteImmunityOf: outcome.held }
    : outcome;
}
