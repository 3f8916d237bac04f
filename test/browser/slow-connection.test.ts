import { expect, test } from "vitest";
import { BRIGAND, THIEF } from "../harness/server/creatures.ts";
import { sendRaw, watchRequests } from "./exchanges.ts";
import { beginCombat, cardsOf, poll, startDuel, startGame, statusesOf, takeHold } from "./fixture.ts";
import { holdUpGm } from "./held-up.ts";

const TWENTIES = [
  [20, 20],
  [20, 20],
];

const stateIn = (written) => /"state":"(\w+)"/.exec(JSON.stringify(written))[1];

test("a grapple's own rolls go with the click, which shows at once, and two fights share the wait", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ ruleset: "becmi-force", foe: BRIGAND });
  const thief = await table.place(THIEF, { at: [2, 2], owner: "Player 2" });
  const other = await table.place(BRIGAND, { at: [3, 2] });
  const second = await table.sit("Player 2");
  await Promise.all([player.loadDice(...TWENTIES), second.loadDice(...TWENTIES), gm.loadDice()]);
  await Promise.all([player.openHud(hero), second.openHud(thief)]);
  const requests = watchRequests(table);
  const states = [];
  table.table.faults.onWrite = ({ type, data }) =>
    void (type === "ChatMessage" && states.push(...data.map(stateIn)));
  table.table.faults.delayMs = 1200;
  await Promise.all([player.click(".clinch-hud-main"), second.click(".clinch-hud-main")]);
  await player.page.waitForSelector('.clinch-hud-main[aria-busy="true"]');
  await player.screenshot("click-taken");

  await poll(() => states).toEqual(["applying", "applying", "done", "done"]);
  expect(requests()).toEqual([["start", 2]]);
  expect(await table.holds()).toHaveLength(2);
  for (const held of [foe, other]) expect(await statusesOf(gm, held)).toContain("Grappled");
  expect(new Set(cardsOf(table).map(({ sequence }) => sequence)).size).toBe(2);
});

test("dice thrown by hand wait for the card, and rolls that were never asked for count for nothing", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ ruleset: "becmi-force", foe: BRIGAND });
  await player.run(() => game.settings.set("core", "diceConfiguration", { d20: "manual" }));
  const requests = watchRequests(table);
  await player.loadDice([20, 1]);
  await player.grapple(hero);
  await poll(() => cardsOf(table).at(-1)?.state).toBe("done");
  expect(requests()).toEqual([
    ["start", 0],
    ["answer", 0],
  ]);

  const [{ scene, attempt, report }] = cardsOf(table);
  const { roll } = report.dice[0].rolls[0];
  const start = {
    type: "start",
    scene,
    attempt,
    mode: "public",
    adjustment: {},
    askEach: false,
    override: false,
  };
  const forgeries = [
    { rolled: [{ roll, thrown: { faces: [21] } }] },
    { rolled: [{ roll: { ...roll, dice: [100] }, thrown: { faces: [100] } }] },
    { rolled: [{ roll: { ...roll, by: foe }, thrown: { faces: [20] } }] },
    { rolled: [{ roll, thrown: { faces: [20] } }], mode: "blind" },
  ];
  for (const [place, forged] of forgeries.entries()) {
    await (forged.mode ? gm : player).loadDice([20, 1]);
    expect(await sendRaw(player, { ...start, after: cardsOf(table).at(-1).id, ...forged })).toBeUndefined();
    await poll(() => cardsOf(table)[place + 1].state).toBe("done");
    expect(cardsOf(table)[place + 1].recording.answers.map(({ answer }) => answer.faces)).toEqual([[1]]);
  }
});

test("two prisoners who are put down at once do not take the same free square", async () => {
  const table = await startGame();
  const { gm } = table;
  const [captors, loads] = [[], []];
  for (const x of [0, 2]) {
    captors.push(await table.place(BRIGAND, { at: [x, 0] }));
    loads.push(await table.place(BRIGAND, { at: [x, 0] }));
  }
  for (const at of [
    [0, 1],
    [1, 1],
    [2, 1],
    [3, 1],
    [3, 0],
  ])
    await table.place(BRIGAND, { at });
  for (const load of loads) await gm.onToken(load, "actor.toggleStatusEffect", "unconscious");
  const startBoth = (move) =>
    gm.run(
      async (name, by, on) => {
        const [{ api }, { tokens }] = [game.modules.get("clinch"), canvas.scene];
        await Promise.all(
          by.map((id, n) => api.startMove({ move: name, by: tokens.get(id), on: tokens.get(on[n]) })),
        );
      },
      move,
      captors,
      loads,
    );
  const doneCount = () => cardsOf(table).filter(({ state }) => state === "done").length;
  await startBoth("carry");
  await poll(doneCount).toBe(2);
  table.table.faults.delayMs = 300;
  await startBoth("put-down");
  await poll(doneCount).toBe(4);
  const [one, other] = await Promise.all(loads.map((load) => gm.placeOf(load)));
  expect([one, other]).toContainEqual([1, 0]);
  expect(one).not.toEqual(other);
});

test("a turn's prompt that lands while a move is on its way does not turn the move back", async () => {
  const duel = await startDuel();
  const { table, gm, player, hero, foe } = duel;
  await takeHold(duel);
  await Promise.all([player.loadDice([20, 1]), gm.loadDice([20, 2])]);
  await player.onCard("move:hold", { shift: true });
  await beginCombat(gm, [hero, foe]);
  await poll(() => cardsOf(table).at(-1).kind).toBe("turn");
  await player.submit("start");
  await poll(() => cardsOf(table).at(-1)).toMatchObject({ attempt: { move: "hold" }, state: "done" });
  expect(await player.notices()).toEqual([]);
});

test("GM tools that are opened while a card is being applied stay open", async () => {
  const { table, gm, player, hero } = await startDuel({ ruleset: "becmi-force", foe: BRIGAND });
  await player.loadDice(...TWENTIES);
  const { reached, release } = holdUpGm(table, /"state":"done"/);
  await player.grapple(hero);
  await reached();
  await gm.unfold(".clinch-gm");
  release();
  await gm.onCard("undo");
  await poll(() => table.holds()).toEqual([]);
});
