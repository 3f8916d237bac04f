/** Somebody makes part of the referee's write just before it does, and the server refuses the whole of it. */
import { expect, test } from "vitest";
import { cardsOf, poll, setHold, startDuel, statusesOf, takeHold } from "./fixture.ts";

/** Long enough that the referee has sent its write before it hears of the other. */
const DELAY_MS = 150;

const lastCardState = (table) => cardsOf(table).at(-1)?.state;

test("a hold ends whole though one of its effects is removed by hand at that moment", async () => {
  const duel = await startDuel();
  const { table, gm, player, hero, foe } = duel;
  await takeHold(duel);
  const effectCount = () => player.run((id) => canvas.scene.tokens.get(id).actor.effects.size, foe);
  await poll(effectCount).toBe(2);

  table.table.faults.delayMs = DELAY_MS;
  await gm.run((id) => {
    Hooks.once(
      "createChatMessage",
      () => void canvas.scene.tokens.get(id).actor.effects.contents[0].delete(),
    );
  }, foe);
  await player.onCard("move:release");
  await poll(() => table.holds()).toEqual([]);
  await poll(() => lastCardState(table)).toBe("done");
  await poll(effectCount).toBe(0);
  await poll(() => statusesOf(player, hero)).toEqual([]);
});

test("a hold is taken whole though dnd5e's Grappled is put on by hand at that moment", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ system: "dnd5e" });
  table.table.faults.delayMs = DELAY_MS;
  await gm.run((id) => {
    Hooks.once(
      "createChatMessage",
      () => void canvas.scene.tokens.get(id).actor.toggleStatusEffect("grappled"),
    );
  }, hero);
  await setHold(gm, foe, hero);
  await poll(() => lastCardState(table)).toBe("done");
  expect(await table.holds()).toHaveLength(1);
  await poll(() => statusesOf(player, hero)).toEqual(["Grappled"]);
  const armour = (id) => canvas.scene.tokens.get(id).actor.system.attributes.ac.value;
  await poll(() => player.run(armour, hero)).toBe(12);
});

test("a creature stands up though Prone is removed by hand at that moment", async () => {
  const { table, gm, player, hero } = await startDuel({ system: "dnd5e", ruleset: "srd-2024" });
  await gm.onToken(hero, "actor.toggleStatusEffect", "prone");
  await poll(() => statusesOf(player, hero)).toEqual(["Prone"]);

  table.table.faults.delayMs = DELAY_MS;
  await gm.run((id) => {
    Hooks.once(
      "createChatMessage",
      () => void canvas.scene.tokens.get(id).actor.effects.contents[0].delete(),
    );
  }, hero);
  await player.openPalette(hero);
  await player.click('.clinch-palette [data-clinch^="move:stand"]');
  await poll(() => lastCardState(table)).toBe("done");
  await poll(() => statusesOf(player, hero)).toEqual([]);
});
