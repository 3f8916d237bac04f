import { expect, test } from "vitest";
import { BRIGAND, WRESTLER } from "../harness/server/creatures.ts";
import { cardsOf, poll, setHold, startDuel } from "./fixture.ts";

test("a helper who misses is offered another try at the foe, not at the friend", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  const ally = await table.place({ ...WRESTLER, name: "Ally" }, { at: [7, 5], owner: "Player 1" });
  await setHold(gm, hero, foe);
  await player.loadDice([20, 1], [20, 1]);
  await gm.loadDice([20, 10], [20, 10]);
  await player.onCard(`help:${hero}`);
  await poll(() => cardsOf(table).map(({ state }) => state)).toEqual(["done", "done"]);
  await player.onCard(`move:grapple:${ally}`);
  await poll(() => cardsOf(table)).toHaveLength(3);
  expect(cardsOf(table).at(-1).attempt).toMatchObject({ by: [ally], on: [foe] });
});

test("a creature that targets one of its holders still struggles against them all", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  const second = await table.place(BRIGAND, { at: [5, 4] });
  for (const holder of [foe, second]) await setHold(gm, holder, hero, "overpowering");
  await player.target(foe);
  await player.grapple(hero);
  await poll(() => cardsOf(table).at(-1).attempt).toMatchObject({ move: "escape", on: [foe, second] });
});

test("the starter's modifier goes on their own roll, even if the foe rolls first", async () => {
  const { table, gm, player, hero } = await startDuel({ foe: BRIGAND });
  await table.setting("ruleset", "close-combat");
  await player.loadDice([30, 15]);
  await gm.loadDice([20, 1], [30, 15]);
  await player.grapple(hero, { shift: true });
  await player.fill("modifier", "-5");
  await player.submit("start");
  await gm.onCard("choice:strike");
  await poll(() => cardsOf(table).at(-1).state).toBe("done");
  const rolls = cardsOf(table)
    .at(-1)
    .report.dice.flatMap((group) => group.rolls);
  expect(rolls.find(({ roll }) => roll.by === hero).thrown).toMatchObject({ modifier: -5 });
});
