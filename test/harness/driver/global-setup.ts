import { AttachedGame, foundryUrl } from "./attached-game.ts";
import { findBrowser } from "./find-browser.ts";
import { launchBrowser } from "./game.ts";
import { requireThrowaway } from "./throwaway.ts";

/** Gets the browser once, before any test's clock is running. What it returns is run after the last test. */
export default async function setup() {
  const url = foundryUrl();
  if (url) await requireThrowaway(url);
  process.env.CHROME_PATH = await findBrowser();
  return async () => {
    if (!url) return;
    const browser = await launchBrowser();
    await AttachedGame.tidy(browser, url).finally(() => browser.close());
  };
}
