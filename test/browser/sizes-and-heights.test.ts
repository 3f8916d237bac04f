import { expect, test } from "vitest";
import { IMP, LURKER } from "../harness/server/creatures.ts";
import { poll, setHold, startDuel, statusesOf } from "./fixture.ts";

const FIFTH = { system: "dnd5e", ruleset: "srd-2014" };

test("a grappled player who blinks 25 ft away is free", async () => {
  const { table, gm, player, hero, foe } = await startDuel(FIFTH);
  await setHold(gm, foe, hero, "grappled");
  await poll(() => statusesOf(player, hero)).toEqual(["Grappled"]);
  await player.onToken(hero, "move", { x: 70, action: "blink" });
  await poll(async () => [await gm.placeOf(hero), await table.holds()]).toEqual([[1, 4], []]);
});

test("a flier that lands does not push its victim under the floor", async () => {
  const { table, gm, hero, foe } = await startDuel({
    ...FIFTH,
    foeToken: { elevation: 5 },
  });
  await setHold(gm, foe, hero, "grappled");
  await gm.onToken(foe, "move", { elevation: 0 });
  await gm.onToken(foe, "move", { y: 5 * 70 });
  await poll(() => gm.placeOf(hero)).toEqual([6, 5]);
  expect(await table.holds()).toHaveLength(1);
  expect(await gm.run((id) => canvas.scene.tokens.get(id).elevation, hero)).toBe(0);
});

test("a tiny foe in the far half of the next square is in reach", async () => {
  const { table, gm, player, hero, foe } = await startDuel({
    ...FIFTH,
    foe: { ...IMP, spaces: 0.5 },
    foeToken: { x: 7.5 * 70 },
  });
  await player.loadDice([20, 20]);
  await gm.loadDice([20, 1]);
  await player.target(foe);
  await player.grapple(hero);
  await poll(() => table.holds()).toHaveLength(1);
  expect(await player.cardText(".clinch-note")).toBe("");
});

test("when a huge holder shrinks, its victim is drawn in", async () => {
  const { table, gm, hero, foe } = await startDuel({
    ...FIFTH,
    foe: { ...LURKER, spaces: 3 },
    foeToken: { x: 3 * 70, y: 3 * 70 },
  });
  await setHold(gm, foe, hero, "grappled");
  await gm.onToken(foe, "update", { width: 1, height: 1 });
  await gm.onToken(foe, "move", { y: 5 * 70 });
  await poll(() => gm.placeOf(hero)).toEqual([4, 6]);
  expect(await table.holds()).toHaveLength(1);
});

test("the victim of a tiny holder stays on the grid", async () => {
  const { gm, hero, foe } = await startDuel({
    ...FIFTH,
    foe: { ...IMP, spaces: 0.5 },
  });
  await setHold(gm, foe, hero, "grappled");
  await gm.onToken(foe, "move", { x: 9 * 70, y: 4.5 * 70 });
  await poll(() => gm.placeOf(hero)).not.toEqual([6, 4]);
  expect((await gm.placeOf(hero)).map((spaces) => spaces % 1)).toEqual([0, 0]);
});

test("a won shove on 10 ft squares is not said to be blocked", async () => {
  const { gm, player, hero } = await startDuel({
    ...FIFTH,
    scene: { grid: { distance: 10 } },
  });
  await player.loadDice([20, 20]);
  await gm.loadDice([20, 1]);
  await player.openPalette(hero);
  await player.click('.clinch-palette [data-clinch^="move:shove"]');
  await player.onCard("choice:push");
  await poll(() => player.cardText('[data-state="done"] .clinch-summary')).toContain("Wrestler");
  expect(await player.cardText(".clinch-summary")).not.toContain("no room");
});

test("a player who drags a victim with no GM online is told that one is needed", async () => {
  const { gm, player, hero, foe } = await startDuel(FIFTH);
  await setHold(gm, hero, foe, "grappled");
  await poll(() => statusesOf(player, foe)).toEqual(["Grappled"]);
  await gm.page.close();
  await player.until(() => !game.users.activeGM);
  await player.drag(hero, -3, 0);
  await poll(async () => (await player.notices()).join()).toContain("until a GM is connected");
  expect(await player.placeOf(hero)).toEqual([6, 4]);
});
