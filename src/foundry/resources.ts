/** A resource is spent from a combatant's initiative, from one number that the GM has mapped it to, or from the scene's tally. */
import type { Ruleset, Values } from "../engine/index.ts";
import { numberAt, solePath } from "../sheets/index.ts";
import { findCombatant } from "./combat.ts";
import { resolvedStatsOf, tokenIn, type Token } from "./creatures.ts";
import { worldMapping } from "./game-system.ts";
import { stateOf, type SceneState } from "./hold-store.ts";
import { combatantOf, setInitiative } from "./initiative.ts";
import type { Purse } from "./purse.ts";
import { confirmed } from "./writes.ts";

/** A purse, and what it is to hold. */
type Payment = Purse & { readonly to: number };

/** Without effects and derived values, which a write would not change. */
function storedNumber(token: Token | undefined, path: string): number | null {
  return numberAt(token?.actor?.toObject().system, path);
}

export function amountIn(scene: Scene, { creature, stat, path, combatant }: Purse): number {
  if (combatant) return findCombatant(combatant)?.initiative ?? 0;
  const amount = path
    ? storedNumber(tokenIn(scene, creature), path)
    : stateOf(scene).resources[creature]?.[stat];
  return amount ?? 0;
}

export function purseOf(ruleset: Ruleset, scene: Scene, token: Token, stat: string): Purse {
  const tally = { creature: token.id, stat };
  const combatant = ruleset.stats[stat]?.isInitiative && combatantOf(scene, token.id)?.id;
  if (combatant) return { ...tally, combatant };
  const path = solePath(worldMapping().stats[ruleset.id]?.[stat] ?? "");
  // What was spent before the field was mapped has to be paid back to the tally.
  if (!path || storedNumber(token, path) === null || amountIn(scene, tally) !== 0) return tally;
  return resolvedStatsOf(ruleset, token)[stat]?.source === "formula" ? { ...tally, path } : tally;
}

/** The stats as play has left them. */
export function withResources(ruleset: Ruleset, scene: Scene, token: Token, stats: Values): Values {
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

/** Makes those of a creature's payments that do not belong in the tally. */
export async function payOutsideTally(token: Token, payments: readonly Payment[]): Promise<void> {
  const numbers = payments.flatMap(({ path, to }) => (path ? [[`system.${path}`, to] as const] : []));
  if (token.actor && numbers.length > 0) await confirmed(token.actor.update(Object.fromEntries(numbers)));
  for (const { combatant, to } of payments) if (combatant) await setInitiative(combatant, to);
}
