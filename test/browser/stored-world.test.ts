import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../../module.json" with { type: "json" };
import { cardsOf, poll, startGame } from "./fixture.ts";

const FOLDER = join(import.meta.dirname, "../fixtures/format-1");
const stored = (name: string) => JSON.parse(readFileSync(join(FOLDER, `${name}.json`), "utf8"));

const HOLDS = [
  "Captain>Brigand 2:restrained",
  "Corporal>Brigand 4:slipping",
  "Porter>Brigand 6:grappled",
  "Scout>Brigand 5:grappled",
  "Sergeant>Brigand 1:held",
  "Warden>Brigand 3:grappled",
  "Wrestler>Marsh Lurker:holding",
];

const closed = (gm) => gm.page.waitForSelector(".application", { hidden: true });

/** The open card is the last. An exchange does not outlive the version that began it. */
async function finishOpenCard(table, version: string) {
  if (version !== manifest.version) return poll(() => cardsOf(table).at(-1).state).toBe("cancelled");
  const thief = await table.sit("Player 2");
  // The cards grow as their rulesets arrive, and the log must end up showing the last.
  await thief.page.waitForNetworkIdle({ idleTime: 300 });
  await poll(async () => (await thief.page.$('[data-clinch^="roll:"]'))?.isIntersectingViewport()).toBe(true);
  await thief.loadDice([20, 1]);
  await thief.onCard("roll:");
  await table.gm.onCard("choice:hold");
  await poll(() => table.holds()).toContain("Lookout>Thief:holding");
}

async function expectFileToImport(gm, menu: string, setting: string) {
  const read = () => gm.run((key) => game.settings.get("clinch", key), setting);
  const before = await read();
  await gm.run((key) => game.settings.set("clinch", key, {}), setting);
  await gm.openMenu(menu);
  await (
    await gm.page.waitForSelector('input[data-tool="import"]')
  ).uploadFile(join(FOLDER, `${setting}.json`));
  await gm.until(() =>
    [...document.querySelectorAll(".application input")].some(({ name, value }) =>
      /holdingBonus=5|attackBonus=@/.test(`${name}=${value}`),
    ),
  );
  await gm.submit("save");
  await closed(gm);
  expect(await read()).toMatchObject(before);
}

test("a world of format 1 opens whole, and play goes on from it", async () => {
  const world = stored("world");
  const cards = world.messages.flatMap(({ flags }) => flags.clinch.card ?? []);
  const id = (name: string) => world.scenes[0].tokens.find((token) => token.name === name)._id;
  const table = await startGame({ world: stored("world") });
  const { gm } = table;
  const player = await table.sit("Player 1");

  expect(new Set(cards.map(({ kind }) => kind))).toEqual(
    new Set(["move", "reaction", "ruling", "turn", "undo"]),
  );
  await poll(() =>
    gm.page.$$eval(".clinch-card[data-state]", (all) => all.map(({ dataset }) => dataset.state)),
  ).toEqual([...cards.slice(0, -1).map(({ state }) => state), expect.stringMatching(/open|cancelled/)]);
  expect(await table.holds()).toEqual(HOLDS);
  expect(await player.tokenShows(id("Marsh Lurker"))).toEqual({
    hp: "16/18",
    statuses: ["Grappled", "Prone"],
  });
  await finishOpenCard(table, cards.at(-1).version);

  // The mapping raises his Combat Rating to 4, the house rule adds 5, and the token's override makes the AC 12.
  await player.loadDice([20, 4]);
  await gm.loadDice([20, 1]);
  await player.openPalette(id("Wrestler"));
  await player.click('.clinch-palette [data-clinch^="move:hold"]');
  await poll(() => player.cardText()).toContain("Wrestler 13 wins");
  await poll(() => player.tokenShows(id("Marsh Lurker"))).toMatchObject({ hp: "15/18" });
  await gm.openPalette(id("Marsh Lurker"));
  await gm.click('.clinch-palette [data-clinch^="stats:"]');
  await poll(() => gm.texts('[data-preview="token-stats-hitDice"]')).toEqual(["4, set for the actor."]);
  await gm.click("[data-cancel]");

  // Undoing the stored bids gives back the Discipline that they spent.
  const { state } = table.table.world.scenes[0].flags.clinch;
  const restraint = `[data-message-id="${cards.findLast(({ ruleset }) => ruleset === "covenant").id}"]`;
  await gm.click(`${restraint} .clinch-gm > summary`);
  await gm.click(`${restraint} [data-clinch="undo"]`);
  await poll(() => table.holds()).not.toContain(HOLDS[0]);
  const now = () => table.table.world.scenes[0].flags.clinch.state;
  expect(now().resources[id("Captain")].discipline).toBeGreaterThan(
    state.resources[id("Captain")].discipline,
  );
  expect(now().memos).toEqual(world.scenes[0].flags.clinch.state.memos);

  for (const { holder, held } of Object.values(now().holds)) {
    await gm.run(
      async (...ids) => {
        const [holder, held] = ids.map((each) => canvas.scene.tokens.get(each));
        await game.modules.get("clinch").api.startMove({ move: "release", by: holder, on: held });
      },
      holder,
      held,
    );
    await poll(async () => (await player.tokenShows(held)).statuses).not.toContain("Grappled");
  }
  await poll(() => table.holds()).toEqual([]);

  await expectFileToImport(gm, "ruleset", "options");
  await expectFileToImport(gm, "mapping", "mapping");
  expect([...(await gm.notices()), ...(await player.notices())]).toEqual([]);
});
