import { readFields, type Ruleset, type Values } from "../../engine/index.ts";
import { resolveStats, statValues, type Resolved } from "../../sheets/index.ts";
import { adapter, host } from "../core/game-system.ts";
import { optionsOf } from "../core/settings.ts";
import type { SceneToken } from "../scene/tokens.ts";
import { statSourcesOf } from "./stat-sources.ts";

export function hitPointsOf(token: SceneToken | undefined): number | null {
  return token?.actor ? (adapter(token.actor).traits(token.actor, host).hp ?? null) : null;
}

/** Each stat, with where it came from. A token with no actor has none. */
export function resolvedStatsOf(ruleset: Ruleset, token: SceneToken): Record<string, Resolved> {
  return token.actor ? resolveStats(ruleset, statSourcesOf(token.actor, token), optionsOf(ruleset)) : {};
}

/** The stats before any is spent. A token with no actor has the defaults. */
export function statsOf(ruleset: Ruleset, token: SceneToken): Values {
  return token.actor
    ? statValues(ruleset, statSourcesOf(token.actor, token), optionsOf(ruleset))
    : readFields(ruleset.stats, {}).values;
}
