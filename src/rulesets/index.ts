import type { RulesetEntry } from "../engine/index.ts";

/** Every ruleset that ships with Clinch. Each is fetched only when a world uses it. */
export const BUILT_IN_RULESETS: readonly RulesetEntry[] = [
  {
    id: "goblins-greatswords",
    family: "old-school",
    load: async () => (await import("./goblins-greatswords/goblins-greatswords.ts")).goblinsGreatswords,
  },
  {
    id: "close-combat",
    family: "old-school",
    load: async () => (await import("./close-combat/close-combat.ts")).closeCombat,
  },
  { id: "covenant", family: "diceless", load: async () => (await import("./covenant/covenant.ts")).covenant },
];
