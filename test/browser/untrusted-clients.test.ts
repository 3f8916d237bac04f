import { expect, test } from "vitest";
import { IMP, LURKER, THIEF } from "../harness/server/creatures.ts";
import { sendRaw, startRequest } from "./exchanges.ts";
import { cardsOf, poll, setHold, startDuel } from "./fixture.ts";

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

test("a player's adjustment goes on their own creature's roll, and on no ally's", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  const ogre = await table.place({ ...LURKER, name: "Ogre" }, { at: [8, 4] });
  await setHold(gm, hero, foe);
  await setHold(gm, ogre, foe);
  const request = startRequest(table, "overpower", [hero, ogre], [foe]);
  expect(await sendRaw(player, { ...request, adjustment: { modifier: 7 } })).toBeUndefined();
  const firstAddedBy = (creature) =>
    cardsOf(table)
      .at(-1)
      .report.dice.flatMap(({ rolls }) => rolls)
      .flatMap(({ roll, thrown }) => (roll.by === creature ? (thrown.modifier ?? 0) : []))[0];
  await poll(() => [hero, ogre].map(firstAddedBy)).toEqual([7, 0]);
});

test("a blind roll that cannot be made is declined to its player, who can ask again", async () => {
  const { table, player, hero, foe } = await startDuel({ ruleset: "exalted-restraints" });
  const request = { ...startRequest(table, "grapple", [hero], [foe]), mode: "blind" };
  await player.loadDice();
  expect(await sendRaw(player, { ...request, adjustment: { bonusDice: "100d10" } })).toBeUndefined();
  await poll(() => player.notices()).toEqual([expect.stringContaining("100")]);
  expect(cardsOf(table)[0].requested).toEqual([]);
  await player.onCard("roll:");
  await poll(() => cardsOf(table)[0].report.dice).not.toEqual([]);
});

test("a false record of having been swallowed, on a player's own token, is ignored", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  const at = { x: 0, y: 0 };
  const outside = { width: -1, height: -1, sort: 0.5, at, monsterAt: at, monster: foe };
  await player.onToken(hero, "update", { "flags.clinch.outside": outside });
  await setHold(gm, foe, hero);
  await poll(() => cardsOf(table)[0].state).toBe("done");
  expect(await player.placeOf(hero)).toEqual([6, 4]);
});

test("a token that only claims to be another's copy takes over none of its holds", async () => {
  const { table, gm, hero, foe } = await startDuel();
  const impostor = await table.place(IMP, { at: [1, 1], owner: "Player 1", token: { actorLink: false } });
  await setHold(gm, foe, hero);
  const scene = await gm.run(
    async (victim, claimant, original) => {
      const { tokens } = canvas.scene;
      const other = await Scene.create({
        name: "Cave",
        width: 980,
        height: 770,
        padding: 0,
        grid: { size: 70 },
      });
      const { x, y, uuid } = tokens.get(original);
      // A player may set such a flag on their own token, and the GM's copy of that token keeps it.
      const claim = { ...tokens.get(claimant).toObject(), x, y, flags: { clinch: { gullet: uuid } } };
      await other.createEmbeddedDocuments("Token", [claim, tokens.get(victim).toObject()]);
      return other.id;
    },
    hero,
    impostor,
    foe,
  );
  // The referee checks what has changed before it answers any request.
  expect(await sendRaw(await table.sit("Player 2"), { type: "rebid", card: scene })).toBe("notices.cardGone");
  const { flags } = table.table.world.scenes.find(({ _id }) => _id === scene);
  expect(flags?.clinch?.state.holds ?? {}).toEqual({});
});

test("a player who may delete their token cannot hand its holds to a creature that is not theirs", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  const friend = await table.place(THIEF, { at: [8, 4], owner: "Player 2" });
  table.table.world.users.find(({ name }) => name === "Player 1").permissions = { TOKEN_DELETE: true };
  await setHold(gm, foe, hero);
  await player.run(
    async (own, other) => {
      const { tokens } = canvas.scene;
      await tokens.get(own).delete({ replacements: { [own]: tokens.get(other).uuid } });
    },
    hero,
    friend,
  );
  await poll(() => cardsOf(table).map(({ state }) => state)).toEqual(["done", "done"]);
  expect(await table.holds()).toEqual([]);
});
