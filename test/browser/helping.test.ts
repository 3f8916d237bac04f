import { expect, test } from "vitest";
import { BRIGAND, THIEF } from "../harness/server/creatures.ts";
import { sendRaw } from "./exchanges.ts";
import { cardsOf, poll, startDuel } from "./fixture.ts";

test("Help takes the targeted foe, or else the nearest, from the card, the palette and the API", async () => {
  const { table, gm, hero, foe: near } = await startDuel({ ruleset: "covenant" });
  const far = await table.place(BRIGAND, { at: [5, 4] });
  const thief = await table.place(THIEF, { at: [8, 4], owner: "Player 2" });
  const helper = await table.sit("Player 2");
  for (const holder of [far, near]) {
    await gm.run(
      async (...ids) => {
        const [one, held] = ids.map((id) => canvas.scene.tokens.get(id));
        await game.modules.get("clinch").api.setHold({ holder: one, held });
      },
      holder,
      hero,
    );
  }
  async function foeOf(act) {
    const count = cardsOf(table).length;
    await act();
    await poll(() => cardsOf(table)).toHaveLength(count + 1);
    const { attempt } = cardsOf(table).at(-1);
    await poll(() => gm.cardButtons()).toContain("Cancel exchange");
    await gm.onCard("cancel");
    await poll(() => helper.cardText(".clinch-summary")).toBe("Cancelled. Nothing changed.");
    return attempt.on;
  }
  const fromCard = () => helper.onCard(`help:${hero}`);
  const fromPalette = async () => {
    await helper.openPalette(thief);
    await helper.click('.clinch-palette [data-clinch^="move:help"]');
  };
  const fromApi = () =>
    helper.run(async (id) => {
      const request = { move: "help", on: canvas.scene.tokens.get(id), with: { landed: true } };
      await game.modules.get("clinch").api.startMove(request);
    }, hero);

  expect([await foeOf(fromCard), await foeOf(fromApi)]).toEqual([[near], [near]]);
  await helper.target(far);
  for (const act of [fromCard, fromPalette, fromApi]) expect(await foeOf(act)).toEqual([far]);

  const attempt = { move: "help", by: [thief], on: [hero], with: { landed: true }, against: hero };
  const { id: after, scene } = cardsOf(table).at(-1);
  const request = {
    type: "start",
    scene,
    attempt,
    mode: "public",
    adjustment: {},
    askEach: false,
    override: false,
    after,
  };
  expect(await sendRaw(helper, request)).toBe("refusals.nobody-to-help");
});
