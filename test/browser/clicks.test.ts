import { expect, test } from "vitest";
import { THIEF } from "../harness/server/creatures.ts";
import { countClicks, documentedClicks } from "./clicks.ts";
import { cardsOf, poll, startDuel } from "./fixture.ts";

/** Does a job, and checks its clicks against the manual and against the most that it may take. */
async function expectClicks(job: string, most: number, seat, act: () => Promise<unknown>) {
  const clicks = await countClicks(seat, act);
  expect([job, clicks]).toEqual([job, documentedClicks(job)]);
  expect(clicks).toBeLessThanOrEqual(most);
}

test("grappling, saving, escaping and letting go take the clicks that the manual gives", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ system: "dnd5e", ruleset: "srd-2024" });
  const holds = (count: number) => poll(() => table.holds()).toHaveLength(count);
  await gm.loadDice([20, 1], [20, 1]);
  await player.loadDice([20, 1], [20, 20]);

  await expectClicks("Grapple the foe beside you", 2, player, () => player.grapple(hero));
  await holds(1);
  await expectClicks("Let go", 1, player, () => player.onCard("move:release"));
  await holds(0);

  await player.deselect();
  await expectClicks("Grapple by key", 1, player, () => player.press("KeyK"));
  await holds(1);
  await poll(() => player.run(() => document.activeElement.dataset.clinch)).toMatch(/^move:shove/);
  await player.onCard("move:release");
  await holds(0);

  await gm.grapple(foe);
  await poll(() => player.cardText(".clinch-panel-heading")).toMatch(
    /Marsh Lurker is trying to grapple you\. Make a DC \d+ save\.$/,
  );
  expect(await player.cardText(".clinch-waiting")).toBe("");
  await player.screenshot("save-prompt");
  await expectClicks("Choose a save", 1, player, () => player.onCard("choice:dexteritySave"));
  await holds(1);
  await expectClicks("Escape", 1, player, () => player.onCard("move:escape"));
  await holds(0);
});

test("answering, pressing on and helping take the clicks that the manual gives", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ ruleset: "close-combat" });
  const stages = (...wanted: string[]) =>
    poll(async () => (await table.holds()).map((hold) => hold.split(":")[1])).toEqual(wanted);
  await table.place(THIEF, { at: [7, 5], owner: "Player 2" });
  const thief = await table.sit("Player 2");
  await gm.run(() => void (CONFIG.Dice.randomUniform = () => 0.999));
  await player.run(() => void (CONFIG.Dice.randomUniform = () => 0.001));
  await gm.target(hero);
  await gm.grapple(foe);
  await poll(() => player.cardText(".clinch-panel-heading")).toBe("Roll for Wrestler, against Marsh Lurker.");
  expect(await player.cardText(".clinch-summary")).toBe("Marsh Lurker is closing in on Wrestler.");
  await expectClicks("Roll against", 1, player, () => player.onCard("roll:"));
  await stages("engaged");

  await expectClicks("Make a holder's next move", 1, gm, () => gm.onCard("move:grapple"));
  await player.onCard("roll:");
  await stages("grappled");
  await gm.grapple(foe);
  await player.onCard("roll:");
  await stages("pinned");
  await poll(() => player.cardText()).toContain("for the GM to let time pass");
  await poll(async () => (await gm.cardButtons({ folded: false }))[0]).toBe("Next round");
  await gm.screenshot("next-round");

  await poll(() => thief.cardButtons({ folded: false })).toEqual(["Help Wrestler"]);
  await thief.screenshot("help-friend");
  const before = cardsOf(table).length;
  await expectClicks("Help a friend", 1, thief, () => thief.onCard(`help:${hero}`));
  await poll(() => cardsOf(table).length).toBe(before + 1);
});
