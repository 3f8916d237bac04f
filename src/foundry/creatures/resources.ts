/** A resource is spent from a combatant's initiative, from one number that the GM lets it be spent from, or from the scene's tally. */
import * as v from "valibot";
import type { Ruleset, Values } from "../../engine/index.ts";
import { numberAt, spentPath } from "../../sheets/index.ts";
import { worldMapping } from "../core/game-system.ts";
import { confirmed } from "../core/writes.ts";
import { findCombatant } from "../scene/combat.ts";
import { combatantOf, setInitiative } from "../scene/initiative.ts";
import { stateOf, type SceneState } from "../scene/state.ts";
import { tokenIn, type SceneToken } from "../scene/tokens.ts";
import { resolvedStatsOf } from "./stats.ts";

/** Where one creature's resource is kept. */
export const ResourceLocationSchema = v.object({
  creature: v.string(),
  stat: v.string(),
  /** Under the actor's `system`. With neither this nor a combatant, it is the scene's tally. */
  path: v.optional(v.string()),
  /** The id of the combatant whose initiative it is. */
  combatant: v.optional(v.string()),
});
export type ResourceLocation = v.InferOutput<typeof ResourceLocationSchema>;

/** A resource's location, and the amount to store there. */
type Payment = ResourceLocation & { readonly to: number };

/** Without effects and derived values, which a write would not change. */
function storedNumber(token: SceneToken | undefined, path: string): number | null {
  return numberAt(token?.actor?.toObject().system, path);
}

export function readResource(scene: Scene, { creature, stat, path, combatant }: ResourceLocation): number {
  if (combatant) return findCombatant(combatant)?.initiative ?? 0;
  const amount = path
    ? storedNumber(tokenIn(scene, creature), path)
    : stateOf(scene).resources[creature]?.[stat];
  return amount ?? 0;
}

export function locateResource(
  ruleset: Ruleset,
  scene: Scene,
  token: SceneToken,
  stat: string,
): ResourceLocation {
  const tally = { creature: token.id, stat };
  const combatant = ruleset.stats[stat]?.isInitiative && combatantOf(scene, token.id)?.id;
  if (combatant) return { ...tally, combatant };
  const path = spentPath(worldMapping(), ruleset.id, stat);
  // An amount spent before the field was mapped has to be paid back to the tally.
  if (!path || storedNumber(token, path) === null || readResource(scene, tally) !== 0) return tally;
  return resolvedStatsOf(ruleset, token)[stat]?.source === "formula" ? { ...tally, path } : tally;
}

/** The stats as play has left them. */
export function withResources(ruleset: Ruleset, scene: Scene, token: SceneToken, stats: Values): Values {
  const now = { ...stats };
  for (const [stat, change] of Object.entries(stateOf(scene).resources[token.id] ?? {})) {
    if (stat in ruleset.stats && typeof now[stat] === "number") now[stat] += change;
  }
  const [stat] = Object.entries(ruleset.stats).find(([, { isInitiative }]) => isInitiative) ?? [];
  const initiative = stat ? combatantOf(scene, token.id)?.initiative : null;
  // A fraction only breaks ties in the tracker.
  if (stat && typeof initiative === "number") now[stat] = Math.floor(initiative);
  return now;
}

/** The scene's tally once the payments that belong in it are made. */
export function tallyAfter(scene: Scene, payments: readonly Payment[]): SceneState["resources"] {
  const tally = structuredClone(stateOf(scene).resources);
  for (const { creature, stat, to } of payments.filter(({ path, combatant }) => !path && !combatant))
    (tally[creature] ??= {})[stat] = to;
  // A creature that has all its resources back leaves nothing behind.
  return Object.fromEntries(
    Object.entries(tally).filter(([, stats]) => Object.values(stats).some((change) => change !== 0)),
  );
}

/** Makes those of a creature's payments that do not belong in the tally. `attacker` is the creature that forced them. */
export async function payOutsideTally(
  token: SceneToken,
  payments: readonly Payment[],
  attacker?: string,
): Promise<void> {
  const numbers = payments.flatMap(({ path, to }) => (path ? [[`system.${path}`, to] as const] : []));
  if (token.actor && numbers.length > 0) await confirmed(token.actor.update(Object.fromEntries(numbers)));
  const cause = attacker && token.parent ? combatantOf(token.parent, attacker)?.id : undefined;
  for (const { combatant, to } of payments)
    if (combatant) await setInitiative(combatant, to, cause ?? undefined);
}
