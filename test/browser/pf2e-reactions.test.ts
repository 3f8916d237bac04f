import { expect, test } from "vitest";
import { BRIGAND } from "../harness/server/creatures.ts";
import { emptyWorld } from "../harness/server/practice-world.ts";
import { fighter } from "../support/pathfinder2-actors.ts";
import { beginCombat, cardsOf, poll, startGame, statusesOf } from "./fixture.ts";

test("a Strike in another's turn adds no attack penalty, and a second move then is warned of", async () => {
  const table = await startGame({ system: "pf2e", world: emptyWorld() });
  const hero = await table.place(fighter([]), { at: [6, 4], owner: "Player 1" });
  const foe = await table.place(BRIGAND, { at: [7, 4] });
  const player = await table.sit("Player 1");
  const penalties = () =>
    cardsOf(table)
      .filter(({ kind, state }) => kind === "move" && state === "done")
      .map(({ report }) => report.dice[0].rolls[0].roll.action.penalty);
  await beginCombat(table.gm, [foe, hero]);
  await player.target(foe);
  await player.loadDice([20, 2], [20, 7], [20, 8]);
  await player.select(hero, { count: 2 });
  await player.click('.sheet [data-use="Unarmed Attack:strike"]');
  await poll(() => table.table.world.messages.some(({ flags }) => flags.pf2e)).toBe(true);

  await player.grapple(hero);
  await poll(penalties).toEqual([0]);
  await player.onCard("move:trip");
  await poll(penalties).toEqual([0, -5]);
  expect(await player.cardText()).toContain("It is not Fighter's turn");
  await poll(() => statusesOf(player, foe)).toContain("Prone");
  await player.screenshot("pf2e-out-of-turn");
});
