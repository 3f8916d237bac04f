import { expect, test } from "vitest";
import { BRIGAND } from "../harness/server/creatures.ts";
import { expectScenario } from "../unit/expectations.ts";
import { changeRoll, expectAppliedOnce, sendRaw, woundingGrapple } from "./exchanges.ts";
import { beginCombat, cardsOf, poll, setHold, startDuel, statusesOf } from "./fixture.ts";

const hitPoints = async ({ player, hero, foe }) =>
  [(await player.tokenShows(hero)).hp, (await player.tokenShows(foe)).hp].join(" ");
const changesOn = (seat) => seat.texts(".chat-message:last-child .clinch-changed-roll");

test("a player changes a roll on an open card and a finished one, the GM overrules it, and Undo is right", async () => {
  const duel = await startDuel();
  const { table, gm, player, hero, foe } = duel;
  await player.run(() => {
    globalThis.results = [];
    Hooks.on("clinch.postExchange", ({ success, changedRolls }) => results.push([success, changedRolls]));
  });
  await woundingGrapple(duel, gm);
  await player.loadDice([4, 1]);
  await changeRoll(player, "add", hero);
  await poll(() => changesOn(player)).toEqual([
    expect.stringMatching(/^Player 1 added a die for Wrestler .*: 18, then 19\.$/),
  ]);
  await player.onCard("choice:hold");
  await poll(() => statusesOf(player, foe)).toEqual(["Grappled"]);
  expect(await hitPoints(duel)).toBe("25/28 16/18");
  await poll(async () => (await player.cardButtons()).slice(-2)).toEqual(["Reroll", "Add a die"]);

  const raw = { type: "change-roll", card: cardsOf(table)[0].id, changesSeen: 1 };
  const reroll = { way: "reroll", thrown: { faces: [1] } };
  expect([
    await sendRaw(player, { ...raw, number: 1, change: reroll }),
    await sendRaw(player, { ...raw, number: 0, change: { way: "succeed" } }),
    await sendRaw(player, { ...raw, number: 0, change: reroll, changesSeen: 0 }),
    await sendRaw(player, { ...raw, number: 0, change: { way: "reroll", thrown: { faces: [21] } } }),
  ]).toEqual(["notices.notYours", "notices.gmOnly", "notices.stale", "notices.badAnswer"]);

  await player.loadDice([20, 1]);
  await changeRoll(player, "reroll", hero);
  await poll(() => statusesOf(player, foe)).toEqual([]);
  await poll(() => player.run(() => results)).toEqual([
    [true, 1],
    [false, 2],
  ]);
  expect([await table.holds(), await hitPoints(duel)]).toEqual([[], "25/28 18/18"]);

  await changeRoll(gm, "succeed", hero);
  await poll(() => player.cardButtons()).toContain("Hold");
  await player.onCard("choice:hold");
  await poll(() => statusesOf(player, foe)).toEqual(["Grappled"]);
  expect(await changesOn(player)).toHaveLength(3);
  await gm.screenshot("change-roll");
  expect(await gm.axeViolations(".clinch-card")).toEqual([]);

  await gm.unfold(".clinch-gm");
  const { text } = await gm.download(() => gm.onCard("export"));
  const [{ holds, damage }] = await expectScenario(JSON.parse(text));
  expect([holds, await hitPoints(duel)]).toEqual([
    await table.holds(),
    `${28 - damage.Wrestler}/28 ${18 - damage["Marsh Lurker"]}/18`,
  ]);
  await gm.onCard("undo");
  await poll(() => hitPoints(duel)).toBe("28/28 18/18");
  await poll(() => table.holds()).toEqual([]);
  expect(await player.page.$(".clinch-change-rolls")).toBeNull();
});

test.each([
  ["the holds going back", ({ type }) => type === "Scene", "reload"],
  [
    "the new result",
    (write) =>
      /"state":"applying"/.test(JSON.stringify(write)) && !/isTakingBack/.test(JSON.stringify(write)),
    "retry",
  ],
])("a reroll cut short at %s is finished with no damage dealt twice", async (_name, matches, remedy) => {
  const duel = await startDuel();
  const { table, gm, player, hero } = duel;
  await woundingGrapple(duel, gm);
  await player.onCard("choice:hold");
  await expectAppliedOnce(duel);
  let isRefusing = false;
  table.table.faults.onWrite = (write) => {
    if ((isRefusing ||= matches(write))) throw new Error("The disk is full.");
  };
  await player.loadDice([20, 1]);
  await changeRoll(player, "reroll", hero);
  await poll(async () => (await player.notices()).join()).toContain("disk is full");
  table.table.faults.onWrite = null;
  await (remedy === "reload" ? gm.reload() : gm.onCard("retry"));
  await poll(() => cardsOf(table).map(({ state, report }) => [state, report.success])).toEqual([
    ["done", false],
  ]);
  await poll(() => statusesOf(player, hero)).toEqual([]);
  expect([await table.holds(), await hitPoints(duel)]).toEqual([[], "25/28 18/18"]);
  for (const seat of table.seats)
    expect(seat.errors.splice(0).filter((error) => !error.includes("disk is full"))).toEqual([]);
});

test("a rerolled drag puts the tokens back, and is refused once one has moved", async () => {
  const { gm, player, hero, foe } = await startDuel();
  await setHold(gm, hero, foe);
  await player.loadDice([20, 1], [6, 6]);
  await gm.loadDice([20, 1], [6, 2]);
  for (const button of ["move:overpower", "choice:drag", "heading:DOWN:"]) await player.onCard(button);
  await poll(() => player.cardButtons()).toContain("Overpower");
  expect(await player.placeOf(foe)).toEqual([7, 7]);
  await player.loadDice([6, 5]);
  await player.unfold(".clinch-change-rolls");
  await player.onCard(`change:reroll:${hero}:2`);
  await poll(() => player.placeOf(foe)).toEqual([7, 4]);
  for (const button of ["choice:drag", "heading:UP:"]) await player.onCard(button);
  await poll(() => player.cardButtons()).toContain("Overpower");
  expect(await player.placeOf(foe)).toEqual([7, 2]);

  await gm.onToken(hero, "move", { x: 7 * 70, y: 70, action: "displace" });
  await poll(() => player.placeOf(hero)).toEqual([7, 1]);
  await player.onCard(`change:reroll:${hero}:2`);
  await poll(() => player.notices()).toContain(
    "Wrestler has moved since, so that roll can no longer be changed.",
  );
});

test("only the GM sees or changes a blind roll, and skipped damage is not dealt by a reroll", async () => {
  const duel = await startDuel();
  const { table, gm, player, hero, foe } = duel;
  await table.setting("damage", "onClick");
  await player.choose("#roll-mode", "blind");
  await gm.loadDice([20, 14], [20, 14]);
  await player.grapple(hero);
  await poll(() => cardsOf(table)[0]?.report.dice.length).toBe(1);
  if (cardsOf(table)[0].state === "open") await player.onCard("choice:hold");
  await gm.onCard(`skip:${hero}`);
  await table.setting("damage", "atOnce");
  await gm.loadDice([20, 13]);
  await changeRoll(gm, "reroll", foe);
  await poll(() => changesOn(gm)).toHaveLength(2);
  if (cardsOf(table)[0].state === "open") await player.onCard("choice:hold");
  await poll(() => gm.page.$(`[data-clinch="apply:${hero}"]`)).not.toBeNull();
  expect((await player.tokenShows(hero)).hp).toBe("28/28");
  expect(await player.page.$(".clinch-change-rolls, .clinch-changed-roll")).toBeNull();
  const request = { type: "change-roll", card: cardsOf(table)[0].id, number: 0, changesSeen: 1 };
  expect(await sendRaw(player, { ...request, change: { way: "reroll", thrown: { faces: [20] } } })).toBe(
    "notices.gmOnly",
  );
});

test("a pool takes a whole die, and Initiative is spent once", async () => {
  const { table, gm, player, hero, foe } = await startDuel({
    system: "exaltedthird",
    ruleset: "exalted-restraints",
    foe: BRIGAND,
  });
  const pool = (size, ...faces) => Array.from({ length: size }, (_, index) => [10, faces[index] ?? 2]);
  await beginCombat(gm, [hero, foe], { [hero]: { initiative: 10 }, [foe]: { initiative: 8 } });
  await gm.click(`#combat [data-token="${hero}"]`);
  await player.loadDice(...pool(6, 7));
  await player.grapple(hero);
  await poll(() => cardsOf(table).at(-1)?.report.success).toBe(false);
  await player.loadDice([10, 8], ...pool(10, 7, 8), ...pool(8, 10, 10, 9));
  await gm.loadDice(...pool(4, 1));
  await changeRoll(player, "add", hero);
  await poll(() => player.cardText(".clinch-summary")).toBe(
    "Wrestler has Brigand in a clinch. Further rounds of control: 5. Wrestler: Initiative 10 → 7.",
  );
  expect(await player.run(() => game.combats.contents[0].turns.map(({ initiative }) => initiative))).toEqual([
    8, 7,
  ]);
});
