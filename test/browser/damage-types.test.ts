import { expect, test } from "vitest";
import { cardsOf, poll, setHold, startDuel } from "./fixture.ts";

test("a resistance applies, the card says what was taken, and Undo gives back just that", async () => {
  const duel = await startDuel({ system: "dnd5e" });
  const { table, gm, player, hero, foe } = duel;
  await gm.onToken(foe, "actor.update", { "system.traits.dr": { value: ["bludgeoning"] } });
  await gm.onToken(foe, "actor.update", { "system.attributes.hp.value": 10 });
  await setHold(gm, hero, foe);
  await player.loadDice([20, 1], [6, 6]);
  await gm.loadDice([20, 1], [6, 2]);
  for (const button of ["move:overpower", "choice:damage"]) await player.onCard(button);
  await poll(() => cardsOf(table).at(-1).state).toBe("done");
  const [{ amount }] = cardsOf(table).at(-1).changes.damage;
  const taken = Math.floor(amount / 2);
  await poll(() => player.cardText(".clinch-damage")).toBe(
    `Marsh Lurker was dealt ${amount} damage, and took ${taken}.`,
  );
  expect((await player.tokenShows(foe)).hp).toBe(`${10 - taken}/18`);
  await gm.unfold(".clinch-gm");
  await gm.onCard("undo");
  await poll(async () => (await player.tokenShows(foe)).hp).toBe("10/18");
});
