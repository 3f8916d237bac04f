import { startFight } from "./fights.ts";

/** The longest that the page went without running a timer while twelve kobolds sparred under every ruleset. */
export async function measureBlocking(browser): Promise<number> {
  const { table, by, on } = await startFight(browser, "close-combat", { crowd: 12 });
  const { gm } = table;
  await gm.run(
    (attackers, defender) => {
      for (const id of attackers) canvas.tokens.get(id).control({ releaseOthers: false });
      canvas.tokens.get(defender).setTarget(true);
    },
    by,
    on[0],
  );
  await gm.openMenu("sparring");
  await gm.page.waitForSelector('[data-button="spar"]');
  const longest = await gm.run(async () => {
    document.querySelector<HTMLElement>('[data-button="spar"]').click();
    let most = 0;
    while (document.querySelector(".clinch-sparring-status").textContent !== "Done.") {
      const start = performance.now();
      await new Promise((resolve) => setTimeout(resolve));
      most = Math.max(most, performance.now() - start);
    }
    return most;
  });
  await table.close();
  return longest;
}
