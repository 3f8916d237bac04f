import { expect, test } from "vitest";
import { WRESTLER, BRIGAND } from "../harness/server/creatures.ts";
import { practiceWorld } from "../harness/server/practice-world.ts";
import { beginCombat, cardsOf, poll, setHold, startDuel, startGame, tracker } from "./fixture.ts";

const rung = (seat) => seat.cardText(".clinch-ladder [aria-current]");

test("twelve kobolds take a champion up the ladder by clicks, and Held arrives from the tracker once", async () => {
  const table = await startGame({
    world: practiceWorld({ system: "ose", generation: 14, ruleset: "close-combat" }),
  });
  const { gm } = table;
  const player = await table.sit("Player 1");
  const [hero, kobold] = await gm.run(() =>
    ["Champion", "Kobold"].map((name) => canvas.scene.tokens.getName(name).id),
  );
  await beginCombat(gm, [kobold, hero]);
  await gm.loadDice([30, 15], [30, 3], [30, 3]);
  await player.loadDice([30, 10], [30, 20], [30, 20]);
  await gm.selectBox([4.5, 2.5], [9.5, 7.5]);
  await gm.select(hero, { shift: true });
  await gm.target(hero);
  await gm.grapple(kobold);
  await player.onCard("roll:");
  await poll(() => rung(player)).toBe("Engaged");
  expect([await player.cardText(".clinch-count"), await player.cardText(".clinch-total")]).toEqual([
    "12",
    expect.stringMatching(/^Kobold \(\d+\) 36 wins \| Champion 37$/),
  ]);
  expect([cardsOf(table).length, (await table.holds()).length]).toEqual([1, 12]);

  for (const [move, stage] of [
    ["grapple", "Grappled"],
    ["pin", "Pinned"],
  ]) {
    await gm.onCard(`move:${move}`);
    await player.onCard("roll:");
    await poll(() => rung(player)).toBe(stage);
  }
  expect(await player.cardText(".clinch-note")).toBe(
    "This round's move has already been made by 12 kobolds.",
  );
  expect(await player.axeViolations(".clinch")).toEqual([]);
  await gm.screenshot("close-combat");

  // Going back over the round's end must not count it as a second one.
  for (const action of ["nextRound", "previousTurn", "nextTurn", "nextTurn"]) await tracker(gm, action);
  await poll(() => player.cardText(".clinch-summary")).toContain("Champion's turn");
  expect(await rung(player)).toBe("Pinned");
  await tracker(gm, "nextTurn");
  await poll(() => player.tokenShows(hero)).toMatchObject({
    statuses: ["Engaged", "Grappled", "Helpless", "Pinned", "Restrained"],
  });
  await poll(() => player.cardText(".clinch-panel .clinch-note")).toBe(
    "Champion is Held, and can do nothing until let go.",
  );
  expect(cardsOf(table).filter(({ kind }) => kind === "reaction")).toHaveLength(1);
});

test("a round's end counts once with two combats, waits for an open exchange, and survives a reload", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  await table.setting("ruleset", "close-combat");
  await beginCombat(gm, [foe, hero]);
  await setHold(gm, foe, hero, "pinned");
  const nextRounds = () =>
    gm.run(async () => void (await Promise.all(game.combats.map((combat) => combat.nextRound()))));
  await gm.run(
    async () => void (await Combat.create({ ...game.combats.contents[0].toObject(), active: false })),
  );
  await nextRounds();
  await poll(() => Object.values(table.table.world.scenes[0].flags.clinch.state.holds)[0]).toMatchObject({
    stage: "pinned",
    data: { wholeRound: true },
  });
  await poll(() => cardsOf(table).at(-1).round).toMatch(/:2$/);

  await gm.loadDice([30, 30]);
  await player.loadDice([30, 1]);
  await gm.onCard("move:pummel");
  await poll(() => gm.cardText(".clinch-waiting")).toBe("Waiting for Wrestler");
  await nextRounds();
  await poll(() => table.table.world.scenes[0].flags.clinch.state.events.length).toBeGreaterThan(0);
  await gm.reload();
  expect(await table.holds()).toEqual(["Marsh Lurker>Wrestler:pinned"]);
  await player.onCard("roll:");
  await poll(() => table.holds()).toEqual(["Marsh Lurker>Wrestler:held"]);
});

test("outside combat the GM passes the rounds, and a shove and a rush move real tokens", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ hero: WRESTLER, foe: BRIGAND });
  await table.setting("ruleset", "close-combat");
  await setHold(gm, hero, foe, "pinned");
  for (const shown of ["In a hold", "End of round"]) {
    await gm.unfold(".clinch-gm");
    await gm.onCard("round");
    await poll(() => gm.texts('[data-state="done"] .clinch-title')).toContain(shown);
  }
  await poll(() => gm.cardText('[data-state="done"] .clinch-title')).toBe("In a hold");
  expect(await rung(gm)).toBe("Held");

  await player.loadDice([30, 1], [20, 1]);
  await gm.loadDice([30, 30], [20, 20]);
  await player.onCard("move:shove");
  await player.onCard("choice:away");
  await poll(() => player.placeOf(foe)).toEqual([8, 4]);
  await poll(() => player.cardText(".clinch-stage")).toBe("Free");
  await gm.run(
    async () => void (await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [770, 0, 770, 700] }])),
  );
  await player.target(foe);
  await player.openPalette(hero);
  await player.click('.clinch-palette [data-clinch^="move:rush"]');
  await poll(() => player.cardText(".clinch-summary")).toBe(
    "Wrestler drove Brigand back 10 ft before the way was blocked.",
  );
  await poll(() => player.placeOf(foe)).toEqual([10, 4]);
});
