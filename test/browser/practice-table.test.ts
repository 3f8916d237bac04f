import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { actorData, LURKER } from "../harness/server/creatures.ts";
import { practiceWorld } from "../harness/server/practice-world.ts";
import { CLI, serveTable } from "./command.ts";
import { poll, startDuel, startGame } from "./fixture.ts";

test("the ready scene can be played with a mouse", async () => {
  const table = await startGame({ world: practiceWorld({ system: "ose", generation: 14 }) });
  const [player, thief] = [await table.sit("Player 1"), await table.sit("Player 2")];
  const [hero, foe] = await player.run(() =>
    ["Wrestler", "Marsh Lurker"].map((name) => canvas.scene.tokens.getName(name).id),
  );
  expect(await player.texts("h1")).toEqual([expect.stringContaining("not Foundry VTT")]);
  await player.loadDice([20, 14], [6, 6]);
  await table.gm.loadDice([20, 11], [6, 2]);
  await player.select(foe, { button: "right" });
  await player.grapple(hero);
  await player.onCard("choice:overpower");
  await player.onCard("choice:damage");
  await poll(() => thief.tokenShows(foe)).toEqual({ hp: "13/18", statuses: ["Grappled", "Restrained"] });
  await player.openPalette(hero);
  await player.page.mouse.move(700, 700);
  await player.screenshot("practice-table");
});

test("each player has a creature in every ready scene", () => {
  const { scenes, actors, users } = practiceWorld({ system: "ose", generation: 14 });
  for (const { name, tokens } of scenes) {
    const cast = actors.filter(({ _id }) => tokens.some(({ actorId }) => actorId === _id));
    const owners = users.slice(1).filter(({ _id }) => cast.some(({ ownership }) => _id in ownership));
    expect(owners, name).toHaveLength(2);
  }
});

test("a token in the map's corner has its whole HUD on screen, and can be dragged by its status icon", async () => {
  const table = await startGame();
  const { gm } = table;
  const token = await table.place(LURKER, { at: [0, 0] });
  await gm.openHud(token);
  await gm.click('[data-action="togglePalette"]');
  await gm.click('.effect-control[data-status-id="pinned"]');
  await gm.page.waitForSelector(".token-effect");
  await gm.page.waitForSelector(".clinch-hud-toggle");
  await gm.screenshot("practice-corner");
  const boxesOf = (selector: string) =>
    gm.page.$$eval(selector, (all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const [stage] = await boxesOf("#stage");
  const outside = (await boxesOf("#token-hud .control-icon")).filter(
    ({ x, y }) => x < stage.x || y < stage.y,
  );
  expect(outside).toEqual([]);
  expect(Math.max(...(await boxesOf(".effect-control img")).map(({ width }) => width))).toBeLessThan(32);

  const [{ x, y }] = await boxesOf(".token-effect");
  await gm.select(token);
  await gm.page.mouse.move(x + 10, y + 10);
  await gm.page.mouse.down();
  await gm.page.mouse.move(x + 220, y + 150, { steps: 5 });
  await gm.page.mouse.up();
  await poll(() => gm.placeOf(token)).toEqual([3, 2]);
});

test("the command serves an installed copy of the module and a folder of actors, and explains a bad option", async () => {
  const folder = mkdtempSync(join(tmpdir(), "clinch-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const part of JSON.parse(readFileSync("package.json", "utf8")).files)
    cpSync(part, join(folder, "clinch", part), { recursive: true });
  writeFileSync(join(folder, "clinch/styles/hud.css"), "/* the installed copy */");
  mkdirSync(join(folder, "actors"));
  writeFileSync(join(folder, "actors/lurker.json"), JSON.stringify(actorData(LURKER, "dnd5e")));
  writeFileSync(join(folder, "actors/broken.json"), "[]");

  const { url, output } = await serveTable(
    "--module",
    join(folder, "clinch"),
    "--actors",
    join(folder, "actors"),
  );
  expect(output).toContain("Loaded 1 dnd5e actors");
  expect(output).toContain("Skipped broken.json: it is not an actor");
  expect(await (await fetch(`${url}/modules/clinch/styles/hud.css`)).text()).toBe("/* the installed copy */");

  const { status, stderr } = spawnSync(process.execPath, [...CLI, "--module", folder], { encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringContaining("There is no module.json")]);
});

test("the stand-in throws on what Foundry would not allow", async () => {
  const { gm, player } = await startDuel();
  await expect(player.run(() => canvas.scene.update({ name: "Mine" }))).rejects.toThrow(/lacks permission/);
  await expect(
    player.run(() => canvas.scene.tokens.getName("Marsh Lurker").actor.applyDamage(1)),
  ).rejects.toThrow(/lacks permission/);
  await expect(gm.run(() => game.messages.contents[0].user)).rejects.toThrow(/has no ChatMessage.user/);
  await expect(gm.run(() => canvas.scene.update({ "flags.-=clinch": null }))).rejects.toThrow(/Deprecated/);
  await expect(gm.run(() => game.settings.get("core", "rollMode"))).rejects.toThrow(/not a registered/);
});
