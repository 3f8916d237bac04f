import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { BUILT_IN_RULESETS } from "../../src/rulesets/index.ts";
import { Game } from "../harness/driver/game.ts";
import { practiceWorld } from "../harness/server/practice-world.ts";
import { PROJECT } from "../harness/server/table.ts";

/** The gzipped size of all the module's scripts that a page has fetched, once it has gone quiet. */
export async function scriptBytes({ page }): Promise<number> {
  await page.waitForNetworkIdle({ idleTime: 300 });
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const files = new Set(urls.flatMap((url) => /\/modules\/clinch\/(.+\.js)$/.exec(url)?.[1] ?? []));
  if (files.size === 0) throw new Error("The page fetched none of the module's scripts.");
  return [...files].reduce((total, file) => total + gzipSync(readFileSync(join(PROJECT, file))).length, 0);
}

/** What the GM has fetched by the time that they referee, under the ruleset for which that is the most. */
export async function measureStartup(browser) {
  const sizes = [];
  for (const { id } of BUILT_IN_RULESETS) {
    const world = practiceWorld({ system: "ose", generation: 14, ruleset: id });
    const table = await Game.start(browser, { world });
    sizes.push({ ruleset: id, bytes: await scriptBytes(table.gm) });
    await table.close();
  }
  return sizes.sort((a, b) => b.bytes - a.bytes)[0];
}
