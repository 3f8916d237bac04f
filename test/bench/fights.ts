/** Fights for the benchmark, all of the GM's own creatures, so that no roll waits on a person. */
import { Game } from "../harness/driver/game.ts";
import { BRIGAND, CHAMPION, KOBOLD, WRESTLER } from "../harness/server/creatures.ts";

export async function startFight(browser, ruleset: string, { crowd = 0 } = {}) {
  const table = await Game.start(browser, {});
  await table.setting("ruleset", ruleset);
  const on = [await table.place(crowd ? CHAMPION : BRIGAND, { at: [6, 4] })];
  const by = [];
  for (let index = 0; index < Math.max(1, crowd); index++)
    by.push(await table.place(crowd ? KOBOLD : WRESTLER, { at: [5 + (index % 3), 3 + 2 * (index % 2)] }));
  const install = `void (globalThis.playMove = ${playMove})`;
  await Promise.all([table.gm.run(install), table.gm.page.evaluateOnNewDocument(install)]);
  return { table, by, on };
}

/** Runs in the page. Starts a move, takes the first of any choices, and gives the card once it is done. */
async function playMove({ scene = canvas.scene.id, move, by, on }) {
  const { api } = game.modules.get("clinch");
  const tokens = (ids) => ids.map((id) => game.scenes.get(scene).tokens.get(id));
  const over = new Promise((resolve) => Hooks.once("clinch.postExchange", resolve));
  const choosing = setInterval(() => document.querySelector('[data-clinch^="choice:"]')?.click(), 500);
  await api.startMove({ move, by: tokens(by), on: tokens(on) });
  const { success } = await over;
  clearInterval(choosing);
  return success;
}
