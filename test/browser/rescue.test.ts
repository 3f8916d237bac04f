import { expect, test } from "vitest";
import { BRIGAND, CHAMPION, KOBOLD, THIEF, WRESTLER } from "../harness/server/creatures.ts";
import { poll, setHold, startDuel, startGame } from "./fixture.ts";

const rung = (seat) => seat.cardText(".clinch-ladder [aria-current]");

test("kobolds pin a fighter, two players come to his rescue in turn, and his odds of escape rise with each", async () => {
  const table = await startGame();
  const { gm } = table;
  await table.setting("ruleset", "close-combat");
  await table.setting("odds", "percent");
  const hero = await table.place(CHAMPION, { at: [6, 4], owner: "Player 1" });
  const kobolds = [];
  for (const row of [3, 4, 5]) kobolds.push(await table.place(KOBOLD, { at: [7, row] }));
  const thief = await table.place(THIEF, { at: [8, 4], owner: "Player 2" });
  const wrestler = await table.place(WRESTLER, { at: [8, 3], owner: "Player 1" });
  const [first, second] = [await table.sit("Player 1"), await table.sit("Player 2")];
  const escapeOdds = async () =>
    Number.parseInt(await first.cardText(`[data-clinch="move:escape:${hero}"] .clinch-odds`));

  await gm.loadDice([30, 1], [30, 1], [30, 1]);
  await first.loadDice([30, 30], [30, 30], [30, 30]);
  for (const kobold of kobolds) await gm.select(kobold, { shift: kobold !== kobolds[0] });
  await gm.target(hero);
  await gm.grapple(kobolds[0]);
  await first.onCard("roll:");
  await poll(() => rung(first)).toBe("Engaged");
  for (const [move, stage] of [
    ["grapple", "Grappled"],
    ["pin", "Pinned"],
  ]) {
    await gm.onCard(`move:${move}`);
    await first.onCard("roll:");
    await poll(() => rung(first)).toBe(stage);
  }
  await poll(escapeOdds).toBeGreaterThan(0);

  for (const [seat, rescuer, name] of [
    [second, thief, "Thief"],
    [first, wrestler, "Wrestler"],
  ]) {
    const before = await escapeOdds();
    await seat.loadDice([30, 1]);
    await gm.loadDice([30, 30]);
    await seat.select(rescuer);
    await seat.target(hero);
    await seat.openPalette(rescuer);
    await seat.click('.clinch-palette [data-clinch^="move:help"]');
    await poll(() => table.holds()).toContain(`${name}>Kobold:engaged`);
    await poll(escapeOdds).toBeGreaterThan(before);
  }
  await first.screenshot("rescue");
});

test("another player's character is asked about a drag, and is not taken out by an escape", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ foe: BRIGAND, ruleset: "close-combat" });
  const thief = await table.place(THIEF, { at: [7, 5], owner: "Player 2" });
  const kobold = await table.place(KOBOLD, { at: [8, 4] });
  const other = await table.sit("Player 2");
  const win = async (move: string) => {
    await player.loadDice([30, 1]);
    await gm.loadDice([30, 30]);
    await player.onCard(`move:${move}`);
  };
  for (const holder of [hero, thief]) await setHold(gm, holder, foe, "engaged");
  await win("escape");
  await poll(() => table.holds()).toEqual(["Thief>Brigand:engaged"]);

  for (const holder of [hero, thief, kobold]) await setHold(gm, holder, foe, "grappled");
  await win("drag");
  await poll(() => gm.cardText(".clinch-waiting")).toBe("Waiting for Thief");
  await other.screenshot("drag-consent");
  await other.onCard("choice:let-go");
  await player.onCard("heading:UP:");
  await poll(() => table.holds()).toEqual(["Kobold>Brigand:grappled", "Wrestler>Brigand:grappled"]);
  expect(await other.placeOf(thief)).toEqual([7, 5]);
});
