import { expect, test } from "vitest";
import { BRIGAND, IMP } from "../harness/server/creatures.ts";
import { beginCombat, cardsOf, poll, setHold, startDuel, tracker } from "./fixture.ts";

const promptedRounds = (table) =>
  cardsOf(table).flatMap(({ kind, round }) => (kind === "turn" ? round.split(":")[1] : []));

test("a pair is prompted once a round, also after a rewind, and a second exchange is warned about", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  await setHold(gm, foe, hero);
  await beginCombat(gm, [hero, foe]);
  await poll(() => player.texts(".clinch-badge")).toEqual(["Held by Marsh Lurker", "Holds Wrestler"]);
  await poll(() => player.cardText(".clinch-note")).toContain("in place of their normal attacks");
  expect(await player.cardButtons()).toEqual(["Escape"]);
  await player.screenshot("tracker");

  await player.loadDice([20, 1], [20, 1]);
  await gm.loadDice([20, 2], [20, 2]);
  await player.onCard("move:escape");
  await poll(() => player.cardText(".clinch-summary")).toBe("Marsh Lurker kept hold of Wrestler.");
  expect(await player.cardText(".clinch-note")).toBe("");
  await player.onCard("move:escape");
  await poll(() => player.cardText(".clinch-note")).toBe(
    "These two have already had their exchange this round.",
  );
  await poll(() => player.cardButtons()).toEqual(["Escape"]);

  for (const action of ["nextTurn", "nextTurn", "previousTurn", "nextTurn", "nextTurn", "nextTurn"])
    await tracker(gm, action);
  await poll(() => promptedRounds(table)).toEqual(["1", "2", "3"]);
});

test("a side gets one prompt a round, acts without being selected, and loses its dead", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ foe: IMP });
  const second = await table.place(IMP, { at: [5, 4] });
  await setHold(gm, foe, hero);
  await setHold(gm, second, hero);
  await beginCombat(gm, [foe, second, hero]);
  await poll(() => gm.cardText(".clinch-panel-heading")).toContain("2 Bog Imps");
  await poll(() => player.cardText(".clinch-count")).toBe("2");
  await tracker(gm, "nextTurn");

  await gm.run(
    (id) =>
      void game.combats.contents[0].combatants
        .find(({ tokenId }) => tokenId === id)
        .update({ defeated: true }),
    second,
  );
  await poll(() => player.tokenShows(second)).toMatchObject({ statuses: [] });
  expect(await table.holds()).toEqual(["Bog Imp>Wrestler:holding"]);
  expect((await player.tokenShows(hero)).statuses).toEqual(["Grappled"]);
  expect(promptedRounds(table)).toEqual(["1"]);
});

test("with group initiative a member that never becomes current is prompted with its group", async () => {
  const { table, gm, hero, foe } = await startDuel();
  const brigand = await table.place(BRIGAND, { at: [1, 1] });
  await setHold(gm, foe, hero);
  const group = { group: "monsters00000000" };
  await beginCombat(gm, [brigand, foe, hero], { [brigand]: group, [foe]: group });
  await poll(() => gm.cardText(".clinch-summary")).toBe(
    "It is Marsh Lurker's turn to wrestle with Wrestler.",
  );
});

test("outside combat the GM starts the next round from the card", async () => {
  const { gm, player, hero, foe } = await startDuel();
  await setHold(gm, foe, hero);
  await gm.unfold(".clinch-gm");
  await gm.onCard("round");
  await poll(() => player.cardText(".clinch-title")).toBe("In a hold");
  expect(await player.cardButtons()).toEqual(["Escape"]);
});
