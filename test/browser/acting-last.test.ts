import { expect, test } from "vitest";
import { BRIGAND, THIEF } from "../harness/server/creatures.ts";
import { beginCombat, cardsOf, poll, setHold, startDuel, tracker } from "./fixture.ts";

test("the pinned go last in the tracker until they are loose, and the freed stay put for the round", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ foe: BRIGAND, ruleset: "close-combat" });
  const order = () =>
    gm.run(() => {
      const [{ turns, turn }] = game.combats.contents;
      return [turn, ...turns.map(({ token, initiative }) => `${token.name} ${initiative}`)];
    });
  const escape = async (holds) => {
    await player.loadDice([30, 1]);
    await gm.loadDice([30, 30]);
    await player.onCard("move:escape");
    await poll(() => table.holds()).toEqual(holds);
  };
  await setHold(gm, foe, hero, "pinned");
  await beginCombat(gm, [hero, foe]);
  await poll(order).toEqual([0, "Brigand 99", "Wrestler 98"]);
  await poll(() => player.cardText(".clinch-summary")).toContain("Brigand's turn");
  await tracker(gm, "nextTurn");
  await poll(() => player.cardText(".clinch-summary")).toContain("Wrestler's turn");
  await escape(["Brigand>Wrestler:grappled"]);
  await tracker(gm, "nextTurn");
  await poll(order).toEqual([0, "Wrestler 100", "Brigand 99"]);
  await poll(() => player.cardText(".clinch-summary")).toContain("Wrestler's turn");

  await escape(["Brigand>Wrestler:engaged"]);
  await escape([]);
  await player.drag(hero, -2, 0);
  await poll(async () => (await player.notices()).join()).toContain("may not move away this round");
  expect(await player.placeOf(hero)).toEqual([6, 4]);
  await tracker(gm, "nextRound");
  await poll(() => player.run(() => Object.keys(canvas.scene.flags.clinch.state.memos ?? {}))).toEqual([]);
  await player.drag(hero, -2, 0);
  await poll(() => player.placeOf(hero)).not.toEqual([6, 4]);
});

test("a pinned member of an initiative group is handed its moves with the round's last turn", async () => {
  const { table, gm, hero, foe } = await startDuel({ foe: BRIGAND, ruleset: "close-combat" });
  const thief = await table.place(THIEF, { at: [1, 1] });
  await setHold(gm, foe, hero, "pinned");
  const group = { group: "party00000000000" };
  await beginCombat(gm, [thief, hero, foe], { [thief]: group, [hero]: group });
  await tracker(gm, "nextTurn");
  await tracker(gm, "nextTurn");
  const prompted = () => cardsOf(table).flatMap(({ kind, attempt }) => (kind === "turn" ? attempt.by : []));
  await poll(prompted).toEqual([foe, hero]);
});
