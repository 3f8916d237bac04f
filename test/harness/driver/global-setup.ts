import { findBrowser } from "./find-browser.ts";

/** Gets the browser once, before any test's clock is running. */
export default async function setup(): Promise<void> {
  process.env.CHROME_PATH = await findBrowser();
}
