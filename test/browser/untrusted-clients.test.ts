import { expect, test } from "vitest";
import { IMP, LURKER, THIEF } from "../harness/server/creatures.ts";
import { sendRaw } from "./exchanges.ts";
import { cardsOf, poll, setHold, startDuel } from "./fixture.ts";

function startRequest(table, move, by, on) {
  const after = cardsOf(table).findLast(({ creatures }) => creatures.some(({ id }) => id === by[0]));
  return {
    type: "start",
    scene: table.table.world.scenes[0]._id,
    attempt: { move, by, on, with: {} },
    mode: "public",
    adjustment: {},
    askEach: false,
    after: after?.id ?? null,
    override: false,
  };
}

test("a player brings along only those who hold the same creature", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ ruleset: "close-combat" });
  const ogre = await table.place({ ...LURKER, name: "Ogre" }, { at: [1, 1] });
  const friend = await table.place(THIEF, { at: [8, 4], owner: "Player 2" });
  const pummelWith = (ally) => sendRaw(player, startRequest(table, "pummel", [hero, ally], [foe]));
  expect(await pummelWith(ogre)).toBe("notices.notYours");
  await setHold(gm, hero, foe, "grappled");
  expect(await pummelWith(friend)).toBe("notices.notYours");
  await setHold(gm, friend, foe, "grappled");
  expect(await pummelWith(ogre)).toBe("notices.notYours");
  expect(await pummelWith(friend)).toBeUndefined();
  expect(cardsOf(table).at(-1).attempt.by).toEqual([hero, friend]);
});

test("a player adopts a status only from a GM's creature that is within reach", async () => {
  const { table, player, hero, foe } = await startDuel({ system: "dnd5e" });
  const farFriend = await table.place(THIEF, { at: [1, 1], owner: "Player 2" });
  const nearFriend = await table.place(THIEF, { at: [5, 4], owner: "Player 2" });
  const farFoe = await table.place(IMP, { at: [11, 8] });
  await player.onToken(hero, "actor.toggleStatusEffect", "grappled");
  const scene = table.table.world.scenes[0]._id;
  const adopt = (holder) => sendRaw(player, { type: "adopt", scene, holder, held: hero, mode: "public" });
  expect(await adopt(farFriend)).toBe("notices.adoptOthers");
  expect(await adopt(nearFriend)).toBe("notices.adoptOthers");
  expect(await adopt(farFoe)).toBe("notices.adoptFar");
  expect(await table.holds()).toEqual([]);
  expect(await adopt(foe)).toBeUndefined();
  expect(await table.holds()).toEqual(["Marsh Lurker>Wrestler:holding"]);
});

test("a request's id that is used again leaves another pair's hold alone", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ system: "dnd5e" });
  const thief = await table.place(THIEF, { at: [1, 1] });
  const imp = await table.place(IMP, { at: [2, 1] });
  await setHold(gm, imp, thief);
  const [{ id, scene }] = cardsOf(table);
  await gm.run(async (given) => void (await game.messages.get(given).delete()), id);
  await gm.reload();
  await player.onToken(hero, "actor.toggleStatusEffect", "grappled");
  await player.run(
    (packet) =>
      void (globalThis.resending = setInterval(() => game.socket.emit("module.clinch", packet), 200)),
    { kind: "request", id, request: { type: "adopt", scene, holder: foe, held: hero, mode: "public" } },
  );
  await poll(() => table.holds()).toEqual(
    [`${IMP.name}>${THIEF.name}:holding`, "Marsh Lurker>Wrestler:holding"].sort(),
  );
});

test("a player's write is never taken for Clinch's own", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  await setHold(gm, foe, hero);
  await player.run(async (id) => {
    const { actor } = canvas.scene.tokens.get(id);
    const grappled = actor.effects.find(({ statuses }) => statuses.has("grappled"));
    await actor.deleteEmbeddedDocuments("ActiveEffect", [grappled.id], { clinch: true });
  }, hero);
  await poll(() => gm.cardText(".clinch-summary")).toContain("Grappled was removed from Wrestler");
  expect(await table.holds()).toEqual([]);
});
