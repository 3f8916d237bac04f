import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pageScript } from "../server/files.ts";
import { PROJECT } from "../server/table.ts";
import { AttachedGame, foundryUrl } from "./attached-game.ts";
import { findBrowser } from "./find-browser.ts";
import { launchBrowser } from "./game.ts";
import { requireThrowaway } from "./throwaway.ts";

async function savePageScript(): Promise<string> {
  const path = join(PROJECT, ".cache/page.js");
  mkdirSync(join(PROJECT, ".cache"), { recursive: true });
  writeFileSync(path, await pageScript());
  return path;
}

/** Gets the browser and the page ready before any test's clock is running. The returned function is run after the last test. */
export default async function setup() {
  const url = foundryUrl();
  if (url) await requireThrowaway(url);
  process.env.CHROME_PATH = await findBrowser();
  process.env.CLINCH_PAGE_SCRIPT = await savePageScript();
  return async () => {
    if (!url) return;
    const browser = await launchBrowser();
    await AttachedGame.tidy(browser, url).finally(() => browser.close());
  };
}
