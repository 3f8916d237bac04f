/** A roll that the game system has made cannot be clicked again, so none may be lost for coming while Clinch is at work. */
import { expect, test } from "vitest";
import { BRIGAND } from "../harness/server/creatures.ts";
import { fighter, item } from "../support/pathfinder2-actors.ts";
import { watchRequests } from "./exchanges.ts";
import { beginCombat, cardsOf, poll, statusesOf } from "./fixture.ts";
import { holdUpGm } from "./held-up.ts";
import { rerollLast, startPathfinder, systemMessages, useFromSheet } from "./pathfinder2-table.ts";

const seesSystemRolls = (seat, totals: number[]) =>
  poll(() =>
    seat.run(() => game.messages.contents.flatMap(({ flags, rolls }) => (flags.pf2e ? rolls[0].total : []))),
  ).toEqual(totals);

const totalsOn = (table) =>
  cardsOf(table)
    .filter(({ kind }) => kind === "move")
    .map(({ state, report }) => [state, report.dice[0]?.rolls[0].total]);

const MOMENTS = [
  ["before the card is posted", /"kind":"received"/],
  ["before the card has taken the roll", /"state":"applying"/],
  ["while the card is being applied", /"state":"done"/],
];

test.each(MOMENTS)("a hero point that is spent %s still counts", async (_moment, pattern) => {
  const { table, player, hero, foe } = await startPathfinder(BRIGAND);
  await player.target(foe);
  await player.loadDice([20, 15], [20, 2]);
  const { reached, release } = holdUpGm(table, pattern);
  await useFromSheet(player, hero, "grapple");
  await reached();
  await rerollLast(player, table);
  await seesSystemRolls(player, [15]);
  release();

  await poll(() => totalsOn(table)).toEqual([["done", 15]]);
  expect(cardsOf(table).at(-1).changedRolls).toMatchObject([{ before: 28, after: 15 }]);
  await poll(() => statusesOf(player, foe)).toEqual(["Grabbed"]);
  expect(await player.notices()).toEqual([]);
});

test.each(MOMENTS)("a second roll that is made %s is played after the first", async (_moment, pattern) => {
  const { table, gm, player, hero, foe } = await startPathfinder(BRIGAND);
  await beginCombat(gm, [hero, foe]);
  await player.target(foe);
  await player.loadDice([20, 2], [20, 15]);
  const { reached, release } = holdUpGm(table, pattern);
  await useFromSheet(player, hero, "grapple");
  await reached();
  await useFromSheet(player, hero, "grapple");
  await seesSystemRolls(player, [15, 28]);
  release();

  await poll(() => totalsOn(table)).toEqual([
    ["done", 15],
    ["done", 28],
  ]);
  await poll(() => statusesOf(player, foe)).toEqual(["Restrained"]);
  expect(await player.notices()).toEqual([]);
});

test("a hero point that is spent while the foe has yet to roll still counts", async () => {
  const { table, gm, player, hero, foe } = await startPathfinder(BRIGAND);
  await table.setting("ruleset", "srd-2014");
  await table.setting("gmAutoRoll", false);
  await player.target(foe);
  await Promise.all([player.loadDice([20, 15], [20, 1]), gm.loadDice([20, 18])]);
  await useFromSheet(player, hero, "grapple");
  await poll(() => cardsOf(table).at(-1)?.state).toBe("open");
  await rerollLast(player, table);
  await seesSystemRolls(gm, [14]);
  await gm.click('#chat [data-clinch^="choice"]');

  await poll(() => totalsOn(table)).toEqual([["done", 14]]);
  await poll(() => table.holds()).toEqual([]);
  expect(await player.notices()).toEqual([]);
});

test("a roll that crosses a card of the GM's on its way is still played", async () => {
  const { table, gm, player, hero, foe } = await startPathfinder(BRIGAND);
  await player.target(foe);
  await player.loadDice([20, 2]);
  const { reached, release } = holdUpGm(table, /"state":"applying"/);
  const setting = gm.run(
    async (...ids) => {
      const [holder, held] = ids.map((id) => canvas.scene.tokens.get(id));
      await game.modules.get("clinch").api.setHold({ holder, held, stage: "grabbed" });
    },
    foe,
    hero,
  );
  await reached();
  const requests = watchRequests(table);
  await useFromSheet(player, hero, "grapple");
  await poll(requests).toHaveLength(1);
  release();
  await setting;

  await poll(() => table.holds()).toEqual(["Brigand>Fighter:grabbed", "Fighter>Brigand:grabbed"]);
  expect(await player.notices()).toEqual([]);
});

test("a player with two tabs open has each roll and each reroll played once", async () => {
  const { table, gm, player, hero, foe } = await startPathfinder(BRIGAND);
  await table.sit("Player 1");
  await player.target(foe);
  await player.loadDice([20, 15], [20, 2]);
  let asked = 0;
  table.table.faults.onPacket = ({ request }) => void (request?.type === "start" && asked++);
  const { release } = holdUpGm(table, /"kind":"received"/);
  await useFromSheet(player, hero, "grapple");
  await poll(() => asked).toBeGreaterThan(1);
  release();
  await poll(() => statusesOf(player, foe)).toEqual(["Restrained"]);
  await rerollLast(player, table);
  await poll(() => statusesOf(player, foe)).toEqual(["Grabbed"]);

  await gm.loadDice([20, 19]);
  await useFromSheet(gm, foe, "escape");
  await poll(() => totalsOn(table)).toEqual([
    ["done", 15],
    ["done", 23],
  ]);
  expect(cardsOf(table)[0].changedRolls).toHaveLength(1);
  expect((await Promise.all(table.seats.map((seat) => seat.notices()))).flat()).toEqual([]);
});

test("a Strike that is rerolled to a miss before the GM has read it grabs nobody", async () => {
  const jaws = item("Jaws", "melee", { bonus: { value: 15 }, attackEffects: { value: ["grab"] } });
  const { table, gm, player, foe } = await startPathfinder(BRIGAND);
  const serpent = await table.place(
    { ...fighter([jaws]), name: "Serpent", type: "npc" },
    { at: [8, 4], owner: "Player 1" },
  );
  await table.setting("grabOnHit", "automatic");
  await player.target(foe);
  await player.loadDice([20, 3], [20, 15], [20, 1], [20, 10], [20, 10]);
  const { reached, release } = holdUpGm(table, /"state":"done"/);
  await useFromSheet(player, serpent, "trip");
  await reached();
  await useFromSheet(player, serpent, "Jaws:strike");
  await poll(() => systemMessages(table)).toHaveLength(2);
  await rerollLast(player, table);
  await seesSystemRolls(gm, [16, 16]);
  release();

  await poll(() => totalsOn(table)).toEqual([["done", 16]]);
  await useFromSheet(player, serpent, "trip");
  await poll(() => totalsOn(table).at(-1)).toEqual(["done", 23]);
  expect(cardsOf(table).map(({ attempt }) => attempt.move)).toEqual(["trip", "trip"]);
});
