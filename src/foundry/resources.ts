/** A resource is spent from the sheet if the GM has mapped it to one stored number, and else from the scene's tally. */
import type { Ruleset } from "../engine/index.ts";
import { numberAt, solePath } from "../sheets/index.ts";
import { resolvedStatsOf, tokenIn, type Token } from "./creatures.ts";
import { worldMapping } from "./game-system.ts";
import { stateOf } from "./hold-store.ts";

export interface Purse {
  readonly creature: string;
  readonly stat: string;
  /** Under the actor's `system`. Absent for the scene's tally. */
  readonly path?: string | undefined;
}

/** Without effects and derived values, which a write would not change. */
function storedNumber(token: Token | undefined, path: string): number | null {
  return numberAt(token?.actor?.toObject().system, path);
}

export function amountIn(scene: Scene, { creature, stat, path }: Purse): number {
  const amount = path
    ? storedNumber(tokenIn(scene, creature), path)
    : stateOf(scene).resources[creature]?.[stat];
  return amount ?? 0;
}

export function purseOf(ruleset: Ruleset, scene: Scene, token: Token, stat: string): Purse {
  const tally = { creature: token.id, stat };
  const path = solePath(worldMapping().stats[ruleset.id]?.[stat] ?? "");
  // What was spent before the field was mapped has to be paid back to the tally.
  if (!path || storedNumber(token, path) === null || amountIn(scene, tally) !== 0) return tally;
  return resolvedStatsOf(ruleset, token)[stat]?.source === "formula" ? { ...tally, path } : tally;
}
