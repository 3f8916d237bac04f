import { expect, test } from "vitest";
import { beginCombat, cardsOf, poll, setHold, startDuel, tracker } from "./fixture.ts";

const stateOf = (table) => table.table.world.scenes[0].flags.clinch.state;
const stagesOf = (table) => Object.values(stateOf(table).holds).map(({ stage }) => stage);

/** A tab whose claim the sitting referee has answered. */
async function secondTab(table) {
  let isAnswered = false;
  table.table.faults.onPacket = ({ kind }) => void (isAnswered ||= kind === "leading");
  const tab = await table.sit("Gamemaster");
  await poll(() => isAnswered).toBe(true);
  table.table.faults.onPacket = null;
  return tab;
}

test("a step taken just after the referee's tab closes still brings the partner along", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  await setHold(gm, foe, hero);
  await secondTab(table);
  await gm.page.close();
  await player.drag(hero, -3, 0);
  await poll(() => player.placeOf(foe)).toEqual([4, 4]);
});

test("several steps taken while a referee is being elected are all followed before the hold is judged", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  // On a rope the first step moves nobody, so it could be judged with the walker already far off.
  await setHold(gm, foe, hero, "holding", 10);
  await secondTab(table);
  await gm.page.close();
  await player.run(async (id) => {
    for (const x of [350, 280, 210, 140]) await canvas.scene.tokens.get(id).move({ x });
  }, hero);
  await poll(() => player.placeOf(foe)).toEqual([4, 4]);
  expect(await table.holds(player)).toHaveLength(1);
});

test("a slow referee keeps its post and its sealed bids", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  await table.setting("ruleset", "covenant");
  await secondTab(table);
  await setHold(gm, foe, hero, "restrained");
  await player.onCard("move:escape");
  await player.click('.chat-message:last-child .clinch-card > .clinch-panel [data-bid-field="amount"]');
  await player.page.keyboard.type("5");
  await player.onCard("bid:");
  await poll(() => cardsOf(table).at(-1).seals).toHaveLength(1);
  const heard = [];
  table.table.faults.onPacket = ({ kind, tab }) => void heard.push({ kind, tab });
  table.table.faults.delayMs = 400;
  await player.onToken(hero, "actor.update", { "system.hp.value": 20 });
  await poll(() => heard.map(({ kind }) => kind)).toContain("leading");
  const claimant = heard.find(({ kind }) => kind === "claim").tab;
  expect(heard).not.toContainEqual({ kind: "leading", tab: claimant });
  expect(cardsOf(table).at(-1).seals).toHaveLength(1);
});

test("Next round passes one round, though the referee reloads halfway", async () => {
  const { table, gm, hero, foe } = await startDuel();
  await table.setting("ruleset", "close-combat");
  await setHold(gm, foe, hero, "pinned");
  const tab = await secondTab(table);
  let isCut = false;
  table.table.faults.onWrite = (write) => {
    if (isCut || !JSON.stringify(write).includes("wholeRound")) return undefined;
    isCut = true;
    return "unanswered";
  };
  await tab.unfold(".clinch-gm");
  await tab.onCard("round");
  await poll(() => isCut).toBe(true);
  await gm.reload();
  await poll(() => cardsOf(table).at(-1).kind).toBe("turn");
  expect(stagesOf(table)).toEqual(["pinned"]);
});

test("undoing an exchange that was given up refunds nothing that was not paid", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  await table.setting("ruleset", "covenant");
  await setHold(gm, foe, hero, "restrained");
  table.table.faults.onWrite = (write) => {
    if (JSON.stringify(write).includes('"discipline":-')) throw new Error("The disk is full");
  };
  await player.onCard("move:strike");
  await poll(() => cardsOf(table).at(-1).failure).toContain("disk");
  table.table.faults.onWrite = null;
  await gm.onCard("abandon");
  await poll(() => cardsOf(table).at(-1).state).toBe("done");
  await gm.unfold(".clinch-gm");
  await gm.onCard("undo");
  await poll(() => cardsOf(table).at(-1)).toMatchObject({ kind: "undo", state: "done" });
  expect(stateOf(table).resources).toEqual({});
  for (const seat of table.seats)
    expect(seat.errors.splice(0).filter((error) => !error.includes("disk"))).toEqual([]);
});

test("a pin from before the combat is Held after round 1, once the card in its way is deleted", async () => {
  const { table, gm, hero, foe } = await startDuel();
  await table.setting("ruleset", "close-combat");
  await setHold(gm, hero, foe, "pinned");
  await beginCombat(gm, [foe, hero]);
  await poll(() => cardsOf(table).at(-1).kind).toBe("turn");
  await gm.grapple(foe);
  await poll(() => cardsOf(table).at(-1).state).toBe("open");
  await tracker(gm, "nextRound");
  await poll(() => stateOf(table).events.map(({ event }) => event)).toContain("roundEnd");
  expect(stagesOf(table)).toEqual(["pinned"]);
  await gm.run(async () => void (await game.messages.contents.at(-1).delete()));
  await poll(() => stagesOf(table)).toEqual(["held"]);
});

test("a hold that was parted while there was no referee ends when one joins", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  await setHold(gm, foe, hero);
  await poll(() => cardsOf(table).at(-1).state).toBe("done");
  await gm.page.close();
  table.table.world.scenes[0].tokens.find(({ _id }) => _id === foe).x = 12 * 70;
  await table.sit("Gamemaster");
  await poll(() => table.holds(player)).toEqual([]);
});
