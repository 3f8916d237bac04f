/** Notes for a card where a sheet fell short, and what was used in its place. */
import type { Attempt, Ruleset } from "../../../engine/index.ts";
import { isSubstitution, warningOf } from "../../../sheets/index.ts";
import type { Card } from "../../cards/record.ts";
import { resolvedStatsOf } from "../../creatures/stats.ts";
import { requireToken } from "../../scene/tokens.ts";

type Warning = Card["statWarnings"][number];

/** Under another game's rules nearly every stat has a substitute, so those with one cause share an entry. */
function folded(warnings: readonly Warning[]): Warning[] {
  return warnings.flatMap((warning) => {
    if (!isSubstitution(warning.why)) return [warning];
    const [first, ...rest] = warnings.filter(({ why }) => why.key === warning.why.key);
    return first === warning ? [{ ...warning, otherStats: rest.map(({ stat }) => stat) }] : [];
  });
}

export function statWarnings(scene: Scene, { move, by, on }: Attempt, ruleset: Ruleset): Warning[] {
  return [...by, ...on].flatMap((creature) => {
    const stats = Object.entries(resolvedStatsOf(ruleset, requireToken(scene, creature)));
    const warnings = stats.flatMap(([stat, resolved]) => {
      const why = warningOf(resolved) ?? resolved.substitution;
      return why && ruleset.stats[stat]?.onlyFor?.includes(move) !== false
        ? [{ creature, stat, why, used: resolved.value === null ? null : String(resolved.value) }]
        : [];
    });
    return folded(warnings);
  });
}
