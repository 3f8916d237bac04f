import { expect, test } from "vitest";
import { expectScenario } from "../unit/expectations.ts";
import { beginCombat, poll, setHold, startDuel } from "./fixture.ts";

/** Saves a card from its GM tools, counting from the end of the log, and plays the file. */
async function replayed(gm, fromEnd = 1) {
  const card = `.chat-log > .chat-message:nth-last-child(${fromEnd})`;
  if (!(await gm.page.$(`${card} .clinch-gm[open]`))) await gm.click(`${card} .clinch-gm > summary`);
  const { name, text } = await gm.download(() => gm.click(`${card} [data-clinch="export"]`));
  const [result] = await expectScenario(JSON.parse(text));
  return { name, ...result };
}

test("a card of any kind exports to a scenario that ends as the card did", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  await gm.run(
    async () => void (await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [630, 0, 630, 700] }])),
  );
  await setHold(gm, hero, foe);
  const holding = ["Wrestler>Marsh Lurker:holding"];
  expect(await replayed(gm)).toMatchObject({
    name: "clinch-goblins-greatswords-ruling-1.json",
    holds: holding,
  });
  await beginCombat(gm, [hero, foe]);
  await poll(() => player.cardText(".clinch-title")).toBe("In a hold");

  await player.loadDice([20, 15], [6, 6]);
  await gm.loadDice([20, 12], [6, 1]);
  await player.onCard("move:overpower");
  await player.onCard("choice:drag");
  expect(await player.page.$('[data-clinch="export"]')).toBeNull();
  await player.page.waitForSelector('[data-clinch^="heading:"]');
  expect(await replayed(gm)).toMatchObject({ holds: holding, damage: { Wrestler: 0, "Marsh Lurker": 0 } });
  await gm.screenshot("export");

  // The wall stops the drag after one space.
  await player.onCard("heading:RIGHT");
  await poll(() => player.cardButtons()).toContain("Release");
  const [wrestler, lurker] = [await player.tokenShows(hero), await player.tokenShows(foe)];
  const dragged = {
    holds: await table.holds(),
    moved: { Wrestler: 5, "Marsh Lurker": 5 },
    damage: { Wrestler: 28 - parseInt(wrestler.hp), "Marsh Lurker": 18 - parseInt(lurker.hp) },
    statuses: { "Marsh Lurker": lurker.statuses.map((status) => status.toLowerCase()) },
  };
  expect(dragged.holds).not.toEqual(holding);
  expect(await replayed(gm)).toMatchObject(dragged);
  expect(await replayed(gm, 2)).toMatchObject({ name: expect.stringContaining("-turn-"), holds: holding });

  await gm.onCard("undo");
  await poll(() => table.holds()).toEqual(holding);
  await poll(() => gm.cardText('[data-state="done"] .clinch-title')).toBe("Undo");
  await gm.run(async () => void (await canvas.scene.delete()));
  expect(await replayed(gm)).toMatchObject({ name: expect.stringContaining("-undo-"), holds: holding });
  expect(await replayed(gm, 2)).toMatchObject(dragged);
});
