import { expect, test } from "vitest";
import { BRIGAND, IMP, THIEF, WRESTLER } from "../harness/server/creatures.ts";
import { poll, setHold, startDuel, startGame, takeHold } from "./fixture.ts";

test("with no target, Grapple takes the only adjacent foe, and asks when there are two", async () => {
  const duel = await startDuel();
  const { table, gm, player, hero } = duel;
  await table.place(THIEF, { at: [5, 4], owner: "Player 2" });
  await takeHold(duel);
  expect(await table.holds()).toEqual(["Wrestler>Marsh Lurker:holding"]);
  await player.onCard("move:release");
  await poll(() => table.holds()).toEqual([]);

  const brigand = await table.place(BRIGAND, { at: [6, 5] });
  await table.place(IMP, { at: [6, 3], token: { hidden: true } });
  await table.place(IMP, { at: [10, 4] });
  await player.loadDice([20, 1]);
  await gm.loadDice([20, 5]);
  await player.grapple(hero);
  await poll(() => player.texts(".application [data-button]")).toEqual([
    "Marsh Lurker Adjacent",
    "Brigand Adjacent",
    "Bog Imp 20 ft away",
    "Thief Adjacent",
  ]);
  await player.submit(brigand);
  await poll(() => player.cardText(".clinch-summary")).toBe("Wrestler failed to get a grip on Brigand.");
});

test("the palette greys what is not allowed and gives the reason, which only the GM can override", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  await setHold(gm, foe, hero);
  await player.openPalette(hero);
  await poll(() => player.page.$eval(".clinch-hud-main", ({ ariaLabel }) => ariaLabel)).toBe("Escape");
  expect(await player.texts(".clinch-palette .is-refused")).toEqual(
    expect.arrayContaining([
      "Overpower Wrestler must first win a roll to escape.",
      "Release Only the holder can do this.",
    ]),
  );
  await player.screenshot("palette");
  await player.click('.clinch-palette [data-clinch^="move:overpower"]');
  await poll(() => player.notices()).toEqual(["Wrestler must first win a roll to escape."]);

  await gm.loadDice([20, 1], [20, 1], [6, 3], [6, 3]);
  await gm.openPalette(hero);
  await gm.click('.clinch-palette [data-clinch^="move:overpower"]');
  await gm.submit("override");
  await poll(() => gm.cardButtons()).toContain("Hurt");
  expect(await player.cardText(".clinch-note")).toBe("The GM allowed this against the rules.");
  expect(await table.holds()).toEqual(["Marsh Lurker>Wrestler:holding"]);
});

test("Shift-click takes switches, a modifier and bonus dice, and keeps what was typed after a mistake", async () => {
  const { gm, player, hero } = await startDuel();
  await player.loadDice([20, 5], [4, 3]);
  await gm.loadDice([20, 1]);
  await player.grapple(hero, { shift: true });
  await player.click('[name="with-tackle"]');
  await player.fill("modifier", "−1");
  await player.fill("bonusDice", "lots");
  await player.submit("start");
  await poll(() => player.texts('[data-problem="bonusDice"]')).toEqual([
    expect.stringContaining("such as 1d4"),
  ]);
  await player.screenshot("move-setup");
  await player.fill("bonusDice", "1d4");
  await player.submit("start");

  await poll(() => player.cardButtons()).toContain("Hold");
  expect(await gm.cardText(".clinch-switches")).toBe("Tackle");
  await player.unfold(".clinch-dice");
  expect(await player.cardText(".clinch-parts > div")).toBe(
    "Wrestler d20 5 Combat Rating +3 Tackle +2 Added by the roller −1 Roller's bonus d4 +3 | Marsh Lurker Only the GM sees its modifiers.",
  );
  expect(await player.cardText(".clinch-total.is-winner")).toContain("12");
  expect(await gm.page.$$(".clinch-adjusted")).toHaveLength(1);
  await player.screenshot("breakdown");
});

test("a player with both hands full is offered dropping the weapon, and can pick it up later", async () => {
  const hero = { ...WRESTLER, shield: true, weapons: [{ name: "Sword", damage: "1d8" }] };
  const { gm, player, hero: id } = await startDuel({ hero });
  await player.loadDice([20, 1]);
  await gm.loadDice([20, 2]);
  await player.grapple(id);
  await player.submit("remedy");
  await poll(() => gm.tokenShows(id)).toMatchObject({ statuses: ["Disarmed"] });
  await player.onCard("move:recover");
  await poll(() => gm.tokenShows(id)).toMatchObject({ statuses: [] });
});

test("several selected tokens attack as a side, by a key that can be rebound", async () => {
  const table = await startGame();
  const { gm } = table;
  const hero = await table.place(WRESTLER, { at: [6, 4], owner: "Player 1" });
  const imps = [];
  for (const at of [
    [7, 3],
    [7, 4],
    [7, 5],
  ])
    imps.push(await table.place(IMP, { at }));
  const player = await table.sit("Player 1");

  await gm.click("#open-settings");
  await gm.click('[name="clinch.grapple"]');
  await gm.press("KeyJ");
  await gm.click(".window-header button");
  for (const imp of imps) await gm.select(imp, { shift: true });
  await gm.target(hero);
  await gm.loadDice([20, 2], [20, 5], [20, 6]);
  await player.loadDice([20, 5]);
  await gm.press("KeyJ");
  await player.onCard("roll:");
  await gm.onCard("choice:hold");

  await poll(() => table.holds()).toEqual(["Bog Imp>Wrestler:holding", "Bog Imp>Wrestler:holding"]);
  await poll(() => gm.cardText(".clinch-summary")).toBe("2 Bog Imps got a grip on Wrestler and held on.");
  expect(await player.cardText(".clinch-count")).toBe("3");
  const statuses = await Promise.all(imps.map(async (imp) => (await player.tokenShows(imp)).statuses));
  expect(statuses).toEqual([[], ["Grappling"], ["Grappling"]]);
  await gm.screenshot("side");
  await gm.onCard("move:release");
  await poll(() => table.holds()).toEqual([]);
});
