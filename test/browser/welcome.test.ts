import { expect, test } from "vitest";
import { poll, startGame } from "./fixture.ts";

test("a player is welcomed in two lines, with no message, until they have read them", async () => {
  const table = await startGame();
  const player = await table.sit("Player 1");
  await poll(() => player.sees(".clinch-welcome p")).toEqual([
    "To grapple, target a foe, right-click your token and press the fist.",
    "If you are grabbed, your way out is on the card in chat.",
  ]);
  expect(await player.texts(".chat-message")).toEqual([]);
  expect(await player.axeViolations(".clinch-welcome")).toEqual([]);
  await player.screenshot("welcome-player");
  expect(await table.gm.cardButtons()).toEqual(["Change ruleset", "Compare rulesets"]);

  await player.click(".clinch-welcome button");
  await player.page.waitForSelector(".clinch-welcome", { hidden: true });
  await player.reload();
  const other = await table.sit("Player 2");
  await other.page.waitForSelector(".clinch-welcome");
  expect(await player.texts(".clinch-welcome")).toEqual([]);
});

test("the GM's welcome leads to comparing rulesets, and to mapping sheets that Clinch cannot read", async () => {
  const { gm } = await startGame({ system: "worldbuilding" });
  await poll(() => gm.cardButtons()).toEqual(["Map sheets to stats", "Change ruleset", "Compare rulesets"]);
  expect(await gm.cardText()).toContain("Clinch does not know this game system's sheets");
  await gm.screenshot("welcome-gm");
  const titles = async () => (await gm.texts(".application .window-header")).join();
  await gm.onCard("welcome:mapping");
  await poll(titles).toContain("Map sheets");
  await gm.onCard("welcome:sparring");
  await poll(titles).toMatch(/Compare rulesets|Sparring/);
});
