import type { Family, Ruleset, RulesetEntry } from "../engine/index.ts";

function builtIn(id: string, family: Family, fetch: () => Promise<Ruleset>): RulesetEntry {
  const load = async (): Promise<Ruleset> => {
    const [{ withGrab }, ruleset] = await Promise.all([import("./with-grab.ts"), fetch()]);
    return withGrab(ruleset);
  };
  return { id, family, load };
}

/** Every ruleset that ships with Clinch. Each is fetched only when a world uses it. */
export const BUILT_IN_RULESETS: readonly RulesetEntry[] = [
  builtIn(
    "goblins-greatswords",
    "old-school",
    async () => (await import("./goblins-greatswords/goblins-greatswords.ts")).goblinsGreatswords,
  ),
  builtIn(
    "close-combat",
    "old-school",
    async () => (await import("./close-combat/close-combat.ts")).closeCombat,
  ),
  builtIn("covenant", "diceless", async () => (await import("./covenant/covenant.ts")).covenant),
  builtIn("becmi-force", "old-school", async () => (await import("./becmi-force/becmi-force.ts")).becmiForce),
  builtIn(
    "exalted-restraints",
    "dice-pools",
    async () => (await import("./exalted-restraints/exalted-restraints.ts")).exaltedRestraints,
  ),
  builtIn("srd-2014", "fifth-edition", async () => (await import("./srd/srd-2014.ts")).srd2014),
  builtIn("srd-2024", "fifth-edition-2024", async () => (await import("./srd/srd-2024.ts")).srd2024),
  builtIn(
    "pf2e-remaster",
    "four-degrees",
    async () => (await import("./pf2e-remaster/pf2e-remaster.ts")).pf2eRemaster,
  ),
];
