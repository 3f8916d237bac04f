import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "puppeteer-core";

/** Gives the name and the text of the file that an action saves, or null if it saves none. */
export async function savedFile(
  page: Page,
  act: () => Promise<unknown>,
): Promise<{ name: string; text: string } | null> {
  const folder = mkdtempSync(join(tmpdir(), "clinch-"));
  const session = await page.browser().target().createCDPSession();
  try {
    const browserContextId = page.browserContext().id;
    await session.send("Browser.setDownloadBehavior", {
      behavior: "allow",
      downloadPath: folder,
      browserContextId,
    });
    await act();
    for (const deadline = Date.now() + 15_000; Date.now() < deadline; await sleep(20)) {
      const name = readdirSync(folder).find((each) => each.endsWith(".json"));
      const text = name && readFileSync(join(folder, name), "utf8");
      if (text) return { name, text };
    }
    return null;
  } finally {
    await session.detach();
    rmSync(folder, { recursive: true, force: true });
  }
}
