import { expect, onTestFinished, test } from "vitest";
import { AttachedGame } from "../harness/driver/attached-game.ts";
import { requireThrowaway } from "../harness/driver/throwaway.ts";
import { LURKER, WRESTLER } from "../harness/server/creatures.ts";
import { practiceWorld } from "../harness/server/practice-world.ts";
import { startTable } from "../harness/server/table.ts";
import { openGame, poll, takeHold } from "./fixture.ts";

/** A stand-in in the place of the server at `FOUNDRY_URL`, with things in its world and no player's seat. */
async function serve(worldId: string) {
  const world = practiceWorld({ system: "ose", generation: 14, ruleset: "covenant" });
  world.users.length = 1;
  const server = await startTable({ world, worldId, asksName: true });
  onTestFinished(() => server.close());
  return server;
}

const skip = (reason: string) => {
  throw new Error(`Skipped: ${reason}`);
};
const attach = (url: string, options = {}) =>
  openGame((browser) => AttachedGame.attach(browser, url, skip, options));

test("the driver empties a throwaway world, seeds it, plays a grapple there, and tidies up", async () => {
  const { url, world } = await serve("clinch-throwaway");
  await expect(attach(url, { system: "dnd5e" })).rejects.toThrow("Skipped: It needs a world of dnd5e.");
  await expect(attach(url, { generation: 13 })).rejects.toThrow("Skipped: It needs Foundry v13.");

  const table = await attach(url);
  expect([world.scenes.map(({ name }) => name), world.actors]).toEqual([["Arena"], []]);
  const hero = await table.place(WRESTLER, { at: [6, 4], owner: "Player 1" });
  const foe = await table.place(LURKER, { at: [7, 4] });
  const player = await table.sit("Player 1");
  await takeHold({ table, gm: table.gm, player, hero });
  await poll(() => player.tokenShows(foe)).toEqual({ hp: "18/18", statuses: ["Grappled"] });
  expect(() => table.table.faults).toThrow("Skipped: It makes the stand-in's connection misbehave.");
  await expect(player.click("#open-settings")).rejects.toThrow("Skipped: It uses the stand-in's own");

  await Promise.all(table.seats.map(({ page }) => page.close()));
  await AttachedGame.tidy(table.browser, url);
  const { users, scenes, actors, messages } = world;
  expect([users.length, ...scenes, ...actors, ...messages]).toEqual([1]);
});

test("a world that is not plainly a throwaway one is refused before anybody joins it", async () => {
  const { url, world } = await serve("campaign");
  const before = JSON.stringify(world);
  await expect(attach(url)).rejects.toThrow('"campaign" may not be a throwaway one');
  expect(JSON.stringify(world)).toBe(before);
  await expect(requireThrowaway(`${url}/elsewhere`)).rejects.toThrow("No Foundry server answers");
  await expect(requireThrowaway("foundry")).rejects.toThrow("not a web address");
});
