import { describe, expect, test } from "vitest";
import { cardsOf, poll, setHold, startDuel } from "./fixture.ts";
import { addTrap } from "./traps.ts";

const GRID = 70;

/** Drags by clicks, with a waypoint at each offset but the last. */
async function dragThrough(seat, token: string, offsets: number[][]) {
  const { mouse, keyboard } = seat.page;
  const from = await seat.pointOfToken(token);
  await mouse.move(from.x, from.y);
  await mouse.down();
  await keyboard.down("Control");
  for (const [index, [across, down]] of offsets.entries()) {
    if (index === offsets.length - 1) await keyboard.up("Control");
    await mouse.move(from.x + across * GRID, from.y + down * GRID);
    if (index > 0) await mouse.down();
    await mouse.up();
    if (index === 1 && offsets.length > 2) await seat.screenshot("waypoints");
  }
}

const stateOf = (seat, token: string) => seat.run((id) => canvas.scene.tokens.get(id).movement.state, token);
const resume = (seat, token: string) =>
  seat.run((id) => {
    const paused = canvas.scene.tokens.get(id);
    paused.resumeMovement(paused.movement.id, "trap");
  }, token);

/** The referee does its jobs in order, so once a later request is done, so is all that came before. */
async function expectHeldUntilReleased({ table, gm }) {
  await gm.onCard("move:release");
  await poll(() => table.holds()).toEqual([]);
  await poll(() => cardsOf(table).at(-1).attempt.move).toBe("release");
}

describe("two tokens dragged together through waypoints", () => {
  test.each([
    ["goblins-greatswords", "holding", 14],
    ["srd-2024", "grappled", 14],
    ["srd-2014", "grappled", 13],
  ])("keep their hold under %s, whichever goes first", async (ruleset, stage, generation) => {
    const duel = await startDuel({ ruleset, generation });
    const { table, gm, player, hero, foe } = duel;
    await setHold(gm, foe, hero, stage);
    const places = async () => [await player.placeOf(hero), await player.placeOf(foe)].flat();
    for (const [first, second, sign, end] of [
      [hero, foe, 1, [2, 7, 3, 7]],
      [foe, hero, -1, [6, 4, 7, 4]],
    ]) {
      await gm.deselect();
      await gm.select(first);
      await gm.select(second, { shift: true });
      const route = [
        [0, 2],
        [-4, 2],
        [-4, 3],
      ];
      await dragThrough(
        gm,
        first,
        route.map((offset) => offset.map((spaces) => spaces * sign)),
      );
      await poll(places).toEqual(end);
    }
    expect(await table.holds()).toHaveLength(1);
    await expectHeldUntilReleased(duel);
    expect(await places()).toEqual([6, 4, 7, 4]);
  });

  test("keep it while a trap pauses one, and lose it when a trap stops one for good", async () => {
    const { table, gm, player, hero, foe } = await startDuel();
    await setHold(gm, foe, hero);
    await addTrap(gm, [6, 5], 'pauseMovement("trap")');
    await addTrap(gm, [5, 8], "stopMovement()");
    await gm.select(hero);
    await gm.select(foe, { shift: true });
    await dragThrough(gm, hero, [
      [0, 3],
      [0, 4],
    ]);
    await poll(async () => [await stateOf(player, hero), await player.placeOf(foe)]).toEqual([
      "paused",
      [7, 8],
    ]);
    await resume(player, hero);
    await poll(() => player.placeOf(hero)).toEqual([6, 8]);
    expect(await table.holds()).toHaveLength(1);

    await dragThrough(gm, foe, [
      [-1, 0],
      [3, -5],
    ]);
    await poll(() => player.cardText(".clinch-summary")).toContain("moved out of reach");
    expect([await stateOf(player, hero), await table.holds()]).toEqual(["stopped", []]);
  });
});

test.each([13, 14])(
  "on v%i a follower that a trap has paused catches up with no drift",
  async (generation) => {
    const { table, gm, player, hero, foe } = await startDuel({ generation });
    await setHold(gm, foe, hero);
    await addTrap(gm, [7, 5], 'pauseMovement("trap")');
    await dragThrough(player, hero, [
      [0, 3],
      [-3, 3],
    ]);
    await poll(async () => [await player.placeOf(hero), await player.placeOf(foe)].flat()).toEqual([
      3, 7, 4, 7,
    ]);
    expect(await table.holds()).toHaveLength(1);
  },
);

test("a drag that a trap pauses holds nobody up", async () => {
  const { gm, player, hero, foe } = await startDuel({ generation: 14 });
  await setHold(gm, hero, foe);
  await addTrap(gm, [7, 5], 'pauseMovement("trap")');
  await player.loadDice([20, 1], [6, 6]);
  await gm.loadDice([20, 1], [6, 2]);
  await player.onCard("move:overpower");
  await player.onCard("choice:drag");
  await player.onCard("heading:DOWN:");
  await poll(() => player.cardButtons()).toContain("Overpower");
  expect(await stateOf(player, foe)).toBe("paused");
  await resume(gm, foe);
  await poll(() => player.placeOf(foe)).toEqual([7, 7]);
});

test("a move that never begins holds nobody up, and the GM is told", async () => {
  const duel = await startDuel();
  const { gm, player, hero, foe } = duel;
  await setHold(gm, foe, hero);
  await gm.run((id) => {
    canvas.scene.tokens.get(id).move = () => new Promise(() => (globalThis.isHanging = true));
  }, foe);
  await player.drag(hero, 0, 1);
  await poll(() => gm.run(() => globalThis.isHanging)).toBe(true);
  await expectHeldUntilReleased(duel);
  await poll(async () => (await gm.notices()).join()).toContain(
    "Foundry has not confirmed one of Clinch's changes",
  );
});

test("a game system's own teleport takes nobody along", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  await setHold(gm, foe, hero);
  for (const seat of [gm, player])
    await seat.run(() => void (CONFIG.Token.movement.actions.mistyStep = { teleport: true }));
  await player.onToken(hero, "move", { x: GRID, action: "mistyStep" });
  await poll(() => table.holds()).toEqual([]);
  expect(await player.placeOf(foe)).toEqual([7, 4]);
});

test("on v14 a token that has been given a depth reaches as high as that", async () => {
  const duel = await startDuel({ generation: 14, foeToken: { depth: 4 } });
  const { table, gm, hero, foe } = duel;
  await setHold(gm, foe, hero);
  await gm.onToken(hero, "move", { elevation: 20, action: "displace" });
  await expectHeldUntilReleased(duel);
  await setHold(gm, foe, hero);
  await gm.onToken(hero, "move", { elevation: 25, action: "displace" });
  await poll(() => table.holds()).toEqual([]);
});

test("a player who passes Clinch's own option still takes the tangle along", async () => {
  const { gm, player, hero, foe } = await startDuel();
  await setHold(gm, foe, hero);
  await player.onToken(hero, "move", { x: GRID }, { clinch: true });
  await poll(() => player.placeOf(foe)).toEqual([2, 4]);
});
