import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { poll, startGame, statusesOf } from "./fixture.ts";

const stored = () =>
  JSON.parse(readFileSync(new URL("../fixtures/format-2/world.json", import.meta.url), "utf8"));

test("a world of format 2 opens whole, and its prisoners and swallowed creature can be freed", async () => {
  const world = stored();
  const id = (name: string) => world.scenes[0].tokens.find((token) => token.name === name)._id;
  const cards = world.messages.flatMap(({ flags }) => flags.clinch.card ?? []);
  const table = await startGame({ world: stored() });
  const { gm } = table;
  const player = await table.sit("Player 1");

  expect(new Set([world.scenes[0].flags.clinch.state, ...cards].map(({ format }) => format))).toEqual(
    new Set([2]),
  );
  await poll(() => gm.page.$$eval('.clinch-card[data-state="done"]', ({ length }) => length)).toBe(
    cards.length,
  );
  expect(await table.holds()).toEqual([
    "Champion>Brigand 1:prisoner-led",
    "Kobold>Champion:prisoner-led",
    "Marsh Lurker>Thief:swallowed-whole",
    "Wrestler>Brigand 3:prisoner-carried",
  ]);
  expect(await statusesOf(player, id("Champion"))).toEqual(["Bound", "Led", "Restrained"]);
  expect(await statusesOf(player, id("Thief"))).toContain("Swallowed");

  await player.loadDice([20, 20]);
  await player.grapple(id("Champion"));
  await poll(() => table.holds()).toContain("Kobold>Brigand 1:prisoner-led");
  await poll(() => statusesOf(player, id("Champion"))).toEqual([]);

  await player.openPalette(id("Wrestler"));
  await player.click(`.clinch-palette [data-clinch^="move:cut-bonds"]`);
  await poll(() => statusesOf(player, id("Brigand 2"))).toEqual([]);
  await gm.onToken(id("Brigand 3"), "actor.toggleStatusEffect", "unconscious");
  await poll(() => statusesOf(player, id("Brigand 3"))).toEqual([]);

  const widthOfThief = () => table.table.world.scenes[0].tokens.find(({ name }) => name === "Thief").width;
  expect(widthOfThief()).toBeLessThan(1);
  await gm.onToken(id("Marsh Lurker"), "actor.update", { "system.hp.value": 0 });
  await poll(widthOfThief).toBe(1);
  await poll(() => table.holds()).toEqual(["Kobold>Brigand 1:prisoner-led"]);
  expect([...(await gm.notices()), ...(await player.notices())]).toEqual([]);
});
