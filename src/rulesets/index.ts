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
  {
    id: "becmi-force",
    family: "old-school",
    load: async () => (await import("./becmi-force/becmi-force.ts")).becmiForce,
  },
  {
    id: "exalted-restraints",
    family: "dice-pools",
    load: async () => (await import("./exalted-restraints/exalted-restraints.ts")).exaltedRestraints,
  },
  { id: "srd-2014", family: "fifth-edition", load: async () => (await import("./srd/srd-2014.ts")).srd2014 },
  {
    id: "srd-2024",
    family: "fifth-edition-2024",
    load: async () => (await import("./srd/srd-2024.ts")).srd2024,
  },
];
