import { expect, test } from "vitest";
import { BRIGAND, WRESTLER } from "../harness/server/creatures.ts";
import { cardsOf, poll, startGame, statusesOf } from "./fixture.ts";

/** Three of Player 1's wrestlers, each beside a brigand. A fourth pair is in a hold already. */
async function startBrawl() {
  const table = await startGame();
  await table.setting("ruleset", "becmi-force");
  const pairs = [];
  for (const x of [2, 4, 6, 8])
    pairs.push([
      await table.place(WRESTLER, { at: [x, 4], owner: "Player 1" }),
      await table.place(BRIGAND, { at: [x, 5] }),
    ]);
  const player = await table.sit("Player 1");
  await grappleAtOnce(table.gm, [pairs.pop()]);
  await poll(() => statesOf(table)).toEqual(["done"]);
  return { table, gm: table.gm, player, pairs };
}

/** The referee's own requests come in one task, so they are sure to be joined. Gives each call's error, if it has one. */
const grappleAtOnce = (gm, pairs) =>
  gm.run((ids) => {
    CONFIG.Dice.randomUniform = () => 0.001;
    const grapple = ([by, on]) => game.modules.get("clinch").api.startMove({ move: "grapple", by, on });
    const tokens = ids.map((pair) => pair.map((id) => canvas.scene.tokens.get(id)));
    return Promise.all(
      tokens.map((pair) =>
        grapple(pair).then(
          () => null,
          ({ message }) => message,
        ),
      ),
    );
  }, pairs);

const statesOf = (table) => cardsOf(table).map(({ state }) => state);

async function expectHeld({ table, player }, pairs) {
  await poll(() => statesOf(table)).toEqual(["done", ...pairs.map(() => "done")]);
  await poll(() => table.holds(player)).toHaveLength(pairs.length + 1);
  for (const [, held] of pairs) await poll(() => statusesOf(player, held)).toContain("Grappled");
}

test("three fights that start at once share the writes of their cards and holds, and a player sees them all", async () => {
  const brawl = await startBrawl();
  const { table, gm, player, pairs } = brawl;
  const writes = [];
  table.table.faults.onWrite = ({ action, type, data }) =>
    void writes.push(`${action} ${type} ${data.length}`);
  expect(await grappleAtOnce(gm, pairs)).toEqual([null, null, null]);
  await expectHeld(brawl, pairs);
  expect(writes.slice(0, 2)).toEqual(["create ChatMessage 3", "update Scene 1"]);
  expect(writes.filter((write) => write.includes("Scene"))).toHaveLength(1);
  await poll(() => player.cardButtons()).toContain("Release");
  await player.screenshot("three-at-once");
});

test.each(["create ChatMessage", "update Scene"])(
  "where a joined %s is refused, each fight writes for itself",
  async (kind) => {
    const brawl = await startBrawl();
    const { faults } = brawl.table.table;
    faults.onWrite = ({ action, type }) => {
      if (`${action} ${type}` !== kind) return;
      faults.onWrite = null;
      throw new Error("Refused.");
    };
    expect(await grappleAtOnce(brawl.gm, brawl.pairs)).toEqual([null, null, null]);
    await expectHeld(brawl, brawl.pairs);
    expect(faults.onWrite).toBeNull();
  },
);

test("another module that blocks one of the cards stops that fight alone", async () => {
  const brawl = await startBrawl();
  const [first, blocked, last] = brawl.pairs;
  await brawl.gm.run(
    (id) => void Hooks.on("preCreateChatMessage", (_, { flags }) => flags.clinch.card.attempt.by[0] !== id),
    blocked[0],
  );
  expect(await grappleAtOnce(brawl.gm, brawl.pairs)).toEqual([null, expect.stringContaining("card"), null]);
  await expectHeld(brawl, [first, last]);
  expect(await statusesOf(brawl.player, blocked[1])).toEqual([]);
});

test("a referee who reloads after a joined write finishes every one of its fights", async () => {
  const brawl = await startBrawl();
  const { table, gm, pairs } = brawl;
  table.table.faults.onWrite = () => "unanswered";
  // The reload cuts this call short.
  grappleAtOnce(gm, pairs).catch(() => {});
  await poll(() => statesOf(table)).toEqual(["done", "applying", "applying", "applying"]);
  table.table.faults.onWrite = null;
  await gm.reload();
  await expectHeld(brawl, pairs);
});
