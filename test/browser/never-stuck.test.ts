import { expect, test } from "vitest";
import { IMP, THIEF } from "../harness/server/creatures.ts";
import { expectAppliedOnce, woundingGrapple } from "./exchanges.ts";
import { cardsOf, poll, setHold, startDuel, statusesOf, takeHold } from "./fixture.ts";

const DISK_FULL = "The disk is full.";
const storedHolds = (table) => table.table.world.scenes[0].flags.clinch.state.holds;

/** Refuses every write from the first one that matches. Returns a function that ends the fault. */
function refuseWritesFrom(table, matches) {
  let hasBegun = false;
  table.table.faults.onWrite = (write) => {
    if ((hasBegun ||= matches(write))) throw new Error(DISK_FULL);
  };
  return () => {
    table.table.faults.onWrite = null;
    for (const seat of table.seats)
      expect(seat.errors.splice(0).filter((error) => !error.includes(DISK_FULL))).toEqual([]);
  };
}

test.each([
  ["the card's last write", (write) => JSON.stringify(write).includes('"state":"done"')],
  ["the holds", ({ type }) => type === "Scene"],
])("when every write from %s on is refused, Try again finishes the card", async (_name, matches) => {
  const duel = await startDuel();
  const { table, gm, player } = duel;
  await woundingGrapple(duel, gm);
  const mend = refuseWritesFrom(table, matches);
  await player.onCard("choice:hold");
  await poll(() => gm.cardButtons()).toContain("Try again");
  mend();
  await gm.onCard("retry");
  await expectAppliedOnce(duel);
  expect(cardsOf(table)[0].changes.damage.map(({ state }) => state)).toEqual(["applied", "applied"]);
});

test("a GM on the combat tab is told of a card that could not even record its failure", async () => {
  const duel = await startDuel();
  const { table, gm, player } = duel;
  await woundingGrapple(duel, gm);
  await gm.stayOn("combat");
  const mend = refuseWritesFrom(table, ({ type }) => type === "Scene");
  await player.onCard("choice:hold");
  await poll(() => gm.sees(".clinch-calls strong")).toEqual(["A card needs your ruling (Grapple)."]);
  mend();
  await gm.click(".clinch-calls button");
  await gm.onCard("retry");
  await poll(() => cardsOf(table)[0].state).toBe("done");
  await poll(() => gm.texts(".clinch-calls button")).toEqual([]);
});

test("a write that is never answered holds up no other fight, and the GM is told", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  const thief = await table.place(THIEF, { at: [1, 1], owner: "Player 1" });
  const imp = await table.place(IMP, { at: [2, 1] });
  await setHold(gm, thief, imp);
  await setHold(gm, hero, foe);
  table.table.faults.onWrite = ({ type }) => {
    if (type !== "ActiveEffect") return undefined;
    table.table.faults.onWrite = null;
    return "unanswered";
  };
  await player.onCard("move:release");
  await poll(() => table.table.faults.onWrite).toBeNull();
  await player.openPalette(thief);
  await player.click('.clinch-palette [data-clinch^="move:release"]');
  await poll(() => gm.notices()).toContainEqual(expect.stringContaining("stopped waiting"));
  await poll(() => statusesOf(player, thief)).toEqual([]);
  expect(await gm.texts('[data-clinch="retry"] strong')).toEqual(["Try again"]);
});

test.each([
  ["open", "cancelled"],
  ["applying", "done"],
])("a card that is %s when its scene is deleted ends as %s", async (before, after) => {
  const duel = await startDuel();
  const { table, gm, player } = duel;
  await woundingGrapple(duel, gm);
  if (before === "applying") {
    const mend = refuseWritesFrom(table, ({ type }) => type === "Scene");
    await player.onCard("choice:hold");
    await poll(() => player.notices()).toEqual([expect.stringContaining(DISK_FULL)]);
    mend();
  }
  expect(cardsOf(table)[0].state).toBe(before);
  await gm.run(async () => void (await canvas.scene.delete()));
  await poll(() => cardsOf(table)[0].state).toBe(after);
});

test("deleting a holder's actor frees its victim, and says so", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  await setHold(gm, foe, hero);
  await gm.run(async (id) => void (await game.actors.get(canvas.scene.tokens.get(id).actorId).delete()), foe);
  await poll(() => player.cardText(".clinch-summary")).toContain("no longer has a sheet");
  await poll(() => statusesOf(player, hero)).toEqual([]);
  expect(await table.holds()).toEqual([]);
});

test("a misshapen hold stays untouched while the rest play, until the GM discards it", async () => {
  const duel = await startDuel();
  const { table, gm, hero } = duel;
  const thief = await table.place(THIEF, { at: [1, 1] });
  const imp = await table.place(IMP, { at: [2, 1] });
  await setHold(gm, imp, thief);
  const [id] = Object.keys(storedHolds(table));
  await gm.run(
    async (path) => void (await canvas.scene.update({ [path]: 7 })),
    `flags.clinch.state.holds.${id}.stage`,
  );
  const misshapen = structuredClone(storedHolds(table)[id]);
  await gm.reload();
  await poll(() => gm.texts(".notification.warning")).toEqual([expect.stringContaining("cannot be read")]);

  await takeHold({
    ...duel,
    table: { holds: async () => (await table.holds()).filter((hold) => !hold.endsWith(":7")) },
  });
  expect(storedHolds(table)[id]).toEqual(misshapen);
  await gm.openPalette(hero);
  await gm.click('.clinch-palette [data-clinch="discard-damaged"]');
  await gm.submit("discard");
  await poll(() => table.holds()).toEqual(["Wrestler>Marsh Lurker:holding"]);
});

test("a sealed bid whose opening goes unanswered is opened again", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ ruleset: "covenant" });
  await setHold(gm, foe, hero, "restrained");
  await player.onCard("move:escape");
  let lostId;
  table.table.faults.onPacket = ({ kind, id, request }, { name }) => {
    if (kind === "request" && name === "Player 1" && request.replies?.[0].reply.type === "bid") lostId ??= id;
    return id === undefined || id !== lostId;
  };
  for (const seat of [player, gm]) {
    await seat.click('.chat-message:last-child .clinch-card > .clinch-panel [data-bid-field="amount"]');
    await seat.page.keyboard.type("2");
    await seat.click('.chat-message:last-child .clinch-card > .clinch-panel [data-clinch^="bid:"]');
    await poll(() => cardsOf(table).at(-1).seals.length).toBeGreaterThan(0);
  }
  await poll(() => lostId).toBeDefined();
  // Moves the player's clock past the point at which a request is given up.
  await player.run(() => {
    const now = Date.now;
    Date.now = () => now() + 21_000;
  });
  await poll(() => cardsOf(table).at(-1).report.bids).toHaveLength(1);
});
