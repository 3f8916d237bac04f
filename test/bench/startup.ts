import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { BUILT_IN_RULESETS } from "../../src/rulesets/index.ts";
import { BUILT_IN_SYSTEMS } from "../../src/sheets/adapters.ts";
import { Game } from "../harness/driver/game.ts";
import { emptyWorld } from "../harness/server/practice-world.ts";
import { PROJECT } from "../harness/server/table.ts";

/** The gzipped size of all the module's scripts that a page has fetched, once it has gone quiet. */
export async function scriptBytes({ page }): Promise<number> {
  await page.waitForNetworkIdle({ idleTime: 300 });
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const files = new Set(urls.flatMap((url) => /\/modules\/clinch\/(.+\.js)$/.exec(url)?.[1] ?? []));
  if (files.size === 0) throw new Error("The page fetched none of the module's scripts.");
  return [...files].reduce((total, file) => total + gzipSync(readFileSync(join(PROJECT, file))).length, 0);
}

/** Measures the code that the GM has fetched by the time that they referee, in a new world. */
async function startupOf(browser, system: string, ruleset: string) {
  const world = { ...emptyWorld(), settings: { "clinch.ruleset": ruleset } };
  const table = await Game.start(browser, { system, world });
  const bytes = await scriptBytes(table.gm);
  await table.close();
  return { system, ruleset, bytes };
}

const heaviest = (sizes) => sizes.toSorted((a, b) => b.bytes - a.bytes)[0];

/** Finds the heaviest system, of those with an adapter and one with none, and then the heaviest ruleset in it. */
export async function measureStartup(browser) {
  const [first, ...rulesets] = BUILT_IN_RULESETS.map(({ id }) => id);
  const sizes = [];
  for (const system of [...BUILT_IN_SYSTEMS.map(({ systems }) => systems[0]), "unknown"])
    sizes.push(await startupOf(browser, system, first));
  const { system } = heaviest(sizes);
  for (const ruleset of rulesets) sizes.push(await startupOf(browser, system, ruleset));
  return heaviest(sizes);
}
