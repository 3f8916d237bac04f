/** Runs another module's script with no Foundry, to get the rulesets that it registers. */
import { pathToFileURL } from "node:url";
import { checked } from "../../src/api/checks.ts";
import * as kit from "../../src/api/kit.ts";
import { RulesetSchema } from "../../src/api/guards/schemas.ts";
import type { RulesetRegistration } from "../../src/api/types.ts";
import { withCommonMoves, type Ruleset, type RulesetEntry } from "../../src/engine/index.ts";

type Listener = (api: object) => unknown;

function entryFor({ id, build }: RulesetRegistration): RulesetEntry {
  return {
    id,
    async load() {
      const built = checked(RulesetSchema, await build(kit), "result", `the ruleset "${id}": `);
      return withCommonMoves({ ...built, id } as unknown as Ruleset);
    },
  };
}

export async function rulesetsFrom(script: string): Promise<RulesetEntry[]> {
  const listeners: [hook: string, listener: Listener][] = [];
  const on = (hook: string, listener: Listener): number => listeners.push([hook, listener]);
  Object.assign(globalThis, { Hooks: { on, once: on } });
  await import(pathToFileURL(script).href);

  const entries: RulesetEntry[] = [];
  const api = {
    registerRuleset: (registration: RulesetRegistration) => entries.push(entryFor(registration)),
    registerAdapter: () => undefined,
  };
  // A module may wait for `init` before it listens for Clinch.
  for (const wanted of ["init", "clinch.register"]) {
    for (const [, listener] of listeners.filter(([hook]) => hook === wanted)) await listener(api);
  }
  if (entries.length === 0) throw new Error('it registers no ruleset from "clinch.register"');
  return entries;
}
