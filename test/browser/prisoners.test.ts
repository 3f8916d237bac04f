import { expect, test } from "vitest";
import { BRIGAND, CHAMPION, KOBOLD, THIEF } from "../harness/server/creatures.ts";
import {
  beginCombat,
  cardsOf,
  poll,
  replaceToken,
  setHold,
  startGame,
  statusesOf,
  tracker,
} from "./fixture.ts";

const said = (seat) => poll(() => seat.cardText(".clinch-summary"));
const createScene = (gm, name: string) =>
  gm.run(
    async (given) =>
      (
        await Scene.create({
          name: given,
          width: 980,
          height: 770,
          padding: 0,
          grid: { size: 70 },
          tokenVision: false,
        })
      ).id,
    name,
  );

/** Copies tokens to a scene and gives their new ids. A teleport then deletes the old ones, as a region does. */
const takeTo = (gm, from: string, to: string, tokens: string[], { teleport = false } = {}) =>
  gm.run(
    async (fromId, toId, ids, isTeleport) => {
      const made = [];
      for (const id of ids) {
        const old = game.scenes.get(fromId).tokens.get(id);
        const [fresh] = await game.scenes.get(toId).createEmbeddedDocuments("Token", [old.toObject()]);
        if (isTeleport) await old.delete({ replacements: { [id]: fresh.uuid } });
        made.push(fresh.id);
      }
      return made;
    },
    from,
    to,
    tokens,
    teleport,
  );

async function fromPalette(seat, token: string, move: string) {
  await seat.openPalette(token);
  await seat.click(`.clinch-palette [data-clinch^="move:${move}"]`);
}

const startMove = (seat, move: string, by: string, on: string) =>
  seat.run(
    async (name, ...ids) => {
      const [actor, target] = ids.map((id) => canvas.scene.tokens.get(id));
      await game.modules.get("clinch").api.startMove({ move: name, by: actor, on: target });
    },
    move,
    by,
    on,
  );

test("kobolds take a fighter to Held, tie him and lead him round a corner to another scene, where a friend cuts him free", async () => {
  const table = await startGame();
  const { gm } = table;
  await table.setting("ruleset", "close-combat");
  const hero = await table.place(CHAMPION, { at: [3, 4], owner: "Player 1" });
  const thief = await table.place(THIEF, { at: [10, 9], owner: "Player 2" });
  const kobolds = [];
  for (const at of [
    [4, 4],
    [3, 3],
    [2, 4],
  ])
    kobolds.push(await table.place(KOBOLD, { at }));
  const [kobold] = kobolds;
  const arena = await gm.run(async () => {
    const walls = [
      [4, 5, 7, 5],
      [7, 5, 7, 9],
    ].map((ends) => ({ c: ends.map((each) => each * 70) }));
    await canvas.scene.createEmbeddedDocuments("Wall", walls);
    return canvas.scene.id;
  });
  const [player, friend] = await Promise.all([table.sit("Player 1"), table.sit("Player 2")]);
  await beginCombat(gm, [kobold, hero]);

  await gm.loadDice([30, 1], [30, 1], [30, 1]);
  await player.loadDice([30, 30], [30, 30], [30, 30]);
  await gm.selectBox([1.5, 2.5], [5.5, 5.5]);
  await gm.select(hero, { shift: true });
  await gm.target(hero);
  await gm.grapple(kobold);
  for (const [stage, next] of [["Engaged", "grapple"], ["Grappled", "pin"], ["Pinned"]]) {
    await player.onCard("roll:");
    await poll(() => player.cardText(".clinch-ladder [aria-current]")).toBe(stage);
    if (next) await gm.onCard(`move:${next}`);
  }
  await tracker(gm, "nextRound");
  await tracker(gm, "nextRound");
  await poll(() => statusesOf(player, hero)).toContain("Helpless");
  await poll(() =>
    cardsOf(table)
      .slice(-2)
      .map(({ kind }) => kind),
  ).toEqual(["reaction", "turn"]);
  await said(gm).toBe("It is time for 3 kobolds to wrestle with Champion.");

  await gm.screenshot("prisoner-held");
  await gm.onCard(`move:tie-up:${kobold}`);
  await poll(async () => [await player.cardText(".clinch-summary"), ...(await gm.notices())]).toEqual([
    "Kobold tied up Champion.",
  ]);
  await poll(() => statusesOf(player, hero)).toEqual(["Bound", "Restrained"]);
  expect(await table.holds()).toEqual([]);
  expect(await player.cardButtons()).toEqual(["Work loose"]);
  await gm.screenshot("prisoner-tied");
  await player.drag(hero, 0, 2);
  await poll(() => player.notices()).toEqual([expect.stringContaining("Champion cannot move now. Bound.")]);

  await gm.onCard("move:lead");
  await poll(() => table.holds()).toEqual(["Kobold>Champion:prisoner-led"]);
  await poll(() => player.texts(".clinch-badge")).toEqual(["Leads Champion", "Bound", "Led by Kobold"]);
  await gm.deselect();
  await gm.drag(kobold, 3, 0);
  await poll(() => gm.placeOf(hero)).toEqual([6, 4]);
  await gm.drag(kobold, 0, 4);
  await poll(() => gm.placeOf(hero)).toEqual([7, 7]);
  await player.screenshot("prisoner-led");

  const warren = await createScene(gm, "Warren");
  await takeTo(gm, arena, warren, [kobold], { teleport: true });
  await said(gm).toBe("Kobold is gone, which ended the hold.");
  await poll(() => statusesOf(player, hero)).toEqual(["Bound", "Restrained"]);
  const [captive, rescuer] = await takeTo(gm, arena, warren, [hero, thief], { teleport: true });
  await poll(() => table.holds()).toEqual(["Kobold>Champion:prisoner-led"]);
  for (const seat of table.seats) await seat.choose("#scene-list", warren);
  await poll(() => statusesOf(friend, captive)).toEqual(["Bound", "Led", "Restrained"]);

  await friend.drag(rescuer, -2, -2);
  await poll(() => friend.placeOf(rescuer)).toEqual([8, 7]);
  await friend.openPalette(rescuer);
  await friend.screenshot("prisoner-rescue");
  await friend.click('.clinch-palette [data-clinch^="move:cut-bonds"]');
  await said(player).toBe("Thief cut Champion free.");
  await poll(() => statusesOf(player, captive)).toEqual([]);
  expect(await table.holds()).toEqual([]);

  await gm.unfold(".clinch-gm");
  await gm.onCard("undo");
  await poll(() => statusesOf(player, captive)).toEqual(["Bound", "Led", "Restrained"]);
});

test("only its owner makes a creature willing, and its bonds outlast a fight, a ruleset and a copy to another scene", async () => {
  const table = await startGame();
  const { gm } = table;
  const thief = await table.place(THIEF, { at: [3, 4], owner: "Player 1" });
  const brigand = await table.place(BRIGAND, { at: [4, 4] });
  const kobold = await table.place(KOBOLD, { at: [5, 4] });
  const player = await table.sit("Player 1");
  const arena = await gm.run(() => canvas.scene.id);
  const bondsOf = (scene: string, id: string) =>
    gm.run(
      (...ids) => game.modules.get("clinch").api.getBonds(game.scenes.get(ids[0]).tokens.get(ids[1])),
      scene,
      id,
    );

  await player.target(brigand);
  await fromPalette(player, thief, "tie-up");
  await poll(() => gm.cardButtons()).toEqual(expect.arrayContaining(["Submit", "Refuse"]));
  expect(await player.cardButtons()).toEqual([]);
  await gm.onCard("choice:refuse");
  await said(player).toBe("Brigand would not be tied up by Thief.");
  await startMove(gm, "tie-up", brigand, thief);
  await player.onCard("choice:submit");
  await poll(() => statusesOf(player, thief)).toEqual(["Bound", "Restrained"]);
  await startMove(gm, "tie-up", brigand, kobold);
  await gm.onCard("choice:submit");
  await poll(() => statusesOf(player, kobold)).toEqual(["Bound", "Restrained"]);

  await beginCombat(gm, [thief, kobold]);
  await said(player).toBe("It is Thief's turn to work at the bonds.");
  await player.loadDice([20, 2]);
  await player.onCard("move:work-loose");
  await said(gm).toBe("Thief could not work loose.");
  await gm.run(async () => void (await game.combats.contents[0].delete()));
  await table.setting("ruleset", "covenant");
  await startMove(gm, "lead", brigand, thief);
  await startMove(gm, "lead", brigand, kobold);
  const line = ["Brigand>Thief:prisoner-led", "Thief>Kobold:prisoner-led"];
  await poll(() => table.holds()).toEqual(line);

  const cellar = await createScene(gm, "Cellar");
  const [, twin, copy] = await takeTo(gm, arena, cellar, [brigand, thief, kobold]);
  await poll(() => cardsOf(table).at(-1).scene).toBe(cellar);
  await poll(() =>
    gm.run((id) => Object.keys(game.scenes.get(id).flags.clinch.state.holds).length, cellar),
  ).toBe(2);
  await poll(() => table.holds()).toEqual([...line, ...line].sort());
  expect([await bondsOf(cellar, twin), await bondsOf(cellar, copy)]).toEqual([
    { difficulty: 18 },
    { difficulty: 18 },
  ]);

  // The thief's two tokens are one creature, and the kobold's are two.
  await gm.onToken(twin, "actor.toggleStatusEffect", "bound");
  await poll(async () => [await bondsOf(arena, thief), await bondsOf(cellar, twin)]).toEqual([null, null]);
  await poll(() => statusesOf(player, thief)).not.toContain("Bound");
  expect(await bondsOf(arena, kobold)).toEqual({ difficulty: 18 });

  await gm.openMenu("purge");
  await gm.submit("purge");
  await poll(() => gm.notices()).toContainEqual(expect.stringContaining("has been removed"));
  await poll(() => statusesOf(player, kobold)).toEqual([]);
  expect(JSON.stringify(table.table.world.scenes)).not.toContain("clinch:bonds");
});

test("a linked pair's hold stays in the live fight as the next scene is prepared, and ends on both scenes at once", async () => {
  const table = await startGame();
  const { gm } = table;
  const hero = await table.place(CHAMPION, { at: [3, 4], owner: "Player 1" });
  const thief = await table.place(THIEF, { at: [4, 4], owner: "Player 2" });
  const arena = await gm.run(() => canvas.scene.id);
  const told = () =>
    cardsOf(table).flatMap(({ scene, report }) => report.summary.map(({ key }) => [scene, key]));
  await startMove(gm, "tie-up", hero, thief);
  await gm.onCard("choice:submit");
  await poll(() => statusesOf(gm, thief)).toContain("Bound");
  await startMove(gm, "carry", hero, thief);
  const hold = "Champion>Thief:prisoner-carried";
  await poll(() => table.holds()).toEqual([hold]);
  const drop = (scene: string, id: string, column: number) =>
    gm.run(
      async (from, to, token, x) => {
        const data = { ...game.scenes.get(from).tokens.get(token).toObject(), x };
        return (await game.scenes.get(to).createEmbeddedDocuments("Token", [data]))[0].id;
      },
      arena,
      scene,
      id,
      column * 70,
    );

  const [hall, yard, cellar] = [
    await createScene(gm, "Hall"),
    await createScene(gm, "Yard"),
    await createScene(gm, "Cellar"),
  ];
  await drop(hall, hero, 1);
  await drop(hall, thief, 9);
  await poll(told).toContainEqual([hall, "said.arrivedApart"]);
  await poll(() => table.holds()).toEqual([hold]);

  const [spare] = await takeTo(gm, arena, yard, [hero, thief]);
  await poll(() => table.holds()).toEqual([hold, hold]);
  await gm.run(async (scene, id) => void (await game.scenes.get(scene).tokens.get(id).delete()), yard, spare);
  await poll(told).toContainEqual([yard, "said.gone"]);
  await poll(() => table.holds()).toEqual([hold]);

  const [carrier, load] = [await drop(cellar, hero, 5), await drop(cellar, thief, 5)];
  await poll(() => table.holds()).toEqual([hold, hold]);
  await poll(() => cardsOf(table).findLast(({ scene }) => scene === cellar)?.state).toBe("done");
  await gm.choose("#scene-list", cellar);
  await poll(() => gm.placeOf(load)).toEqual([5, 4]);
  await startMove(gm, "put-down", carrier, load);
  await poll(() => table.holds()).toEqual([]);
  expect(told()).toContainEqual([arena, "said.endedElsewhere"]);
  await poll(() => statusesOf(gm, load)).toEqual(["Bound", "Restrained"]);
  await poll(() => gm.placeOf(load)).not.toEqual([5, 4]);
});

test("a prisoner whose token is replaced is bound once, and one cut frees it", async () => {
  const table = await startGame();
  const { gm } = table;
  const hero = await table.place(CHAMPION, { at: [3, 4], owner: "Player 1" });
  const thief = await table.place(THIEF, { at: [4, 4], owner: "Player 2" });
  await startMove(gm, "tie-up", hero, thief);
  await gm.onCard("choice:submit");
  await poll(() => statusesOf(gm, thief)).toContain("Bound");
  const successor = await replaceToken(gm, thief);
  const bound = () => table.table.world.scenes[0].flags.clinch.state.memos.map(({ on }) => on);
  await said(gm).toBe("Thief is still bound.");
  await startMove(gm, "lead", hero, successor);
  await poll(() => table.holds()).toHaveLength(1);
  expect(bound()).toEqual([successor]);
  await startMove(gm, "cut-bonds", hero, successor);
  await poll(() => statusesOf(gm, successor)).toEqual([]);
});

test("BECMI's swallowed token goes inside, travels to other scenes with its monster, and comes out with Clinch's data", async () => {
  const table = await startGame();
  const { gm } = table;
  await table.setting("ruleset", "becmi-force");
  const thief = await table.place(THIEF, { at: [3, 4], owner: "Player 1" });
  const worm = await table.place(BRIGAND, { at: [4, 4], token: { width: 2, height: 2 } });
  const arena = await gm.run(() => canvas.scene.id);
  const thieves = () =>
    table.table.world.scenes.map(({ tokens }) =>
      tokens.filter(({ name }) => name === "Thief").map(({ x, width }) => [x / 70, width]),
    );
  const [inside, hold] = [[[expect.closeTo(4.25, 1), 0.5]], "Brigand>Thief:swallowed"];
  await setHold(gm, worm, thief, "swallowed");
  await poll(thieves).toEqual([inside]);
  await poll(() => gm.run((id) => canvas.scene.tokens.get(id).flags.clinch?.gullet, worm)).toContain(worm);

  const [cave, pit] = [await createScene(gm, "Cave"), await createScene(gm, "Pit")];
  const [copy] = await takeTo(gm, arena, cave, [worm]);
  await poll(() => table.holds()).toEqual([hold, hold]);
  await poll(thieves).toEqual([inside, inside, []]);
  await takeTo(gm, cave, pit, [copy], { teleport: true });
  await poll(thieves).toEqual([inside, [], inside]);
  await poll(() => table.holds()).toEqual([hold, hold]);
  await poll(() => cardsOf(table).at(-1).scene).toBe(pit);
  expect(await statusesOf(gm, thief)).not.toContain("Prone");

  await gm.openMenu("purge");
  await gm.submit("purge");
  await poll(() => gm.notices()).toContainEqual(expect.stringContaining("has been removed"));
  expect(thieves()).toEqual([[[3, 1]], [], [[expect.any(Number), 1]]]);
  expect(JSON.stringify(table.table.world.scenes)).not.toContain("clinch");
});
