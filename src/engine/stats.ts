import { fieldProblem, type Value, type Values } from "./fields.ts";
import type { Ruleset } from "./ruleset.ts";
import type { Traits } from "./traits.ts";

export interface SheetStats {
  readonly stats: Values;
  /** The stats that the sheet lacked or gave an absurd value for, and what was used. */
  readonly assumed: { stat: string; value: Value }[];
}

export function statsFromTraits(ruleset: Ruleset, traits: Traits): SheetStats {
  const { stats, assumed }: SheetStats = { stats: {}, assumed: [] };
  for (const [name, stat] of Object.entries(ruleset.stats)) {
    const read = stat.read?.(traits);
    if (read !== undefined && !fieldProblem(stat, read)) {
      stats[name] = read;
      continue;
    }
    const value = stat.fallback === undefined ? stat.default : stat.fallback;
    stats[name] = value;
    if (read !== undefined || stat.fallback !== undefined) assumed.push({ stat: name, value });
  }
  return { stats, assumed };
}
