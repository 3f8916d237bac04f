import { expect, test } from "vitest";
import { LURKER } from "../harness/server/creatures.ts";
import { poll, startDuel } from "./fixture.ts";

test.each(["light", "dark"])(
  "in the %s theme, cards, the palette and windows pass axe and fit",
  async (theme) => {
    const { table, gm, player, hero } = await startDuel({
      foe: { ...LURKER, name: "Grandmother".repeat(6) },
    });
    await table.setting("damage", "onClick");
    for (const seat of [gm, player]) {
      await seat.run((name) => {
        document.body.className = name;
        document.getElementById("chat").className = `themed ${name}`;
      }, `theme-${theme}`);
    }
    const expectClean = async (seat, shot) => {
      await seat.run(() =>
        document.querySelectorAll(".clinch details").forEach((details) => (details.open = true)),
      );
      await seat.screenshot(`${theme}-${shot}`);
      expect(await seat.axeViolations(".clinch")).toEqual([]);
      const overflowing = (all) =>
        all.filter((each) => each.scrollWidth > each.clientWidth + 1).map(({ className }) => className);
      expect(await seat.page.$$eval("#chat, .clinch-card, .clinch-form", overflowing)).toEqual([]);
    };

    await player.loadDice([20, 15], [6, 6]);
    await gm.loadDice([20, 12], [6, 1]);
    await player.grapple(hero, { shift: true });
    await player.fill("modifier", "x");
    await player.submit("start");
    await expectClean(player, "setup");
    await player.fill("modifier", "1");
    await player.submit("start");
    await player.onCard("choice:overpower");
    await player.onCard("choice:drag");
    await player.page.waitForSelector(".clinch-compass");
    await expectClean(player, "drag");
    await player.onCard("heading:UP:");
    await poll(() => gm.cardButtons()).toContain("Apply");
    await player.openPalette(hero);
    await expectClean(player, "palette");
    await gm.click('[data-clinch="configure"]');
    await gm.page.waitForSelector(".clinch-form");
    await expectClean(gm, "options");
  },
);

test("once a token is selected, a grapple is played by keyboard alone", async () => {
  const { table, gm, player, hero } = await startDuel();
  const focused = () =>
    player.run(() => document.activeElement.dataset.clinch ?? document.activeElement.name ?? "");
  await player.loadDice([20, 8]);
  await gm.loadDice([20, 2]);
  await player.select(hero);
  await player.press("KeyK", { shift: true });
  await poll(focused).toBe("with-tackle");
  await player.press("Enter");
  await poll(() => player.cardButtons()).toEqual(["Hold", "Overpower"]);

  await poll(focused).toMatch(/^choice:hold/);
  await player.press("Enter");
  await poll(focused).toMatch(/^move:overpower/);
  await player.press("Tab");
  await player.press("Tab");
  await player.press("Space");
  await poll(() => player.cardText(".clinch-summary")).toBe("Wrestler let go of Marsh Lurker.");
  expect(await table.holds()).toEqual([]);
});
