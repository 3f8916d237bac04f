/** Changes to the map that a partner cannot keep up with, or that no referee sees. */
import { expect, test } from "vitest";
import { LURKER, THIEF } from "../harness/server/creatures.ts";
import { cardsOf, poll, setHold, startDuel } from "./fixture.ts";

const GRID = 70;
const UPSTAIRS = "upstairs00000000";

const said = (seat) => poll(() => seat.cardText(".clinch-summary"));
const addWalls = (gm, lines: number[][], more = {}) =>
  gm.run(
    async (walls) => (await canvas.scene.createEmbeddedDocuments("Wall", walls)).map(({ id }) => id),
    lines.map((line) => ({ c: line.map((spaces) => spaces * GRID), ...more })),
  );
const levelOf = (seat, token: string) => seat.run((id) => canvas.scene.tokens.get(id).level, token);
const untilSettled = (table) => poll(() => cardsOf(table).at(-1).state).toBe("done");

async function undo({ table, gm }) {
  await untilSettled(table);
  await gm.unfold(".clinch-gm");
  await gm.onCard("undo");
  await poll(() => table.holds()).toHaveLength(1);
}

/** As dnd5e ends an unlinked token's polymorph. */
const replace = (gm, token: string, changes) =>
  gm.run(
    async (id, given) => {
      const old = canvas.scene.tokens.get(id);
      const [made] = await canvas.scene.createEmbeddedDocuments("Token", [{ ...old.toObject(), ...given }]);
      await old.delete({ replacements: { [id]: made.uuid } });
      return made.id;
    },
    token,
    changes,
  );

test("a player cannot shed a holder by walking through a friend in a doorway, and the GM is told who was left", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  await addWalls(gm, [
    [5, 0, 5, 4],
    [5, 5, 5, 12],
  ]);
  const thief = await table.place(THIEF, { at: [4, 4] });
  await setHold(gm, foe, hero);
  await player.drag(hero, -4, 0);
  await poll(() => player.texts(".clinch-form > p:first-child")).toEqual([
    "Wrestler cannot go that way, because Marsh Lurker has no room to follow.",
  ]);
  await player.click(".clinch-form [data-cancel]");
  expect(await gm.placeOf(hero)).toEqual([6, 4]);

  await gm.drag(hero, -4, 0);
  await said(gm).toBe("Marsh Lurker could not follow Wrestler, which ended the hold.");
  await gm.deselect();
  await undo({ table, gm });
  await poll(() => Promise.all([hero, foe].map((id) => player.placeOf(id)))).toEqual([
    [6, 4],
    [7, 4],
  ]);

  await gm.onToken(thief, "move", { x: 4 * GRID, y: 8 * GRID });
  await poll(() => player.placeOf(thief)).toEqual([4, 8]);
  await player.drag(hero, -4, 0);
  await poll(() => player.placeOf(foe)).toEqual([3, 4]);
  expect(await table.holds()).toHaveLength(1);
});

test("an undo brings a token back to its level, and warns of a gap that it cannot close", async () => {
  const duel = await startDuel({ ruleset: "pf2e-remaster", foe: { ...LURKER, spaces: 2 } });
  const { table, gm, hero, foe } = duel;
  await gm.onToken(hero, "move", { x: 9 * GRID });
  await setHold(gm, foe, hero, "grabbed");
  const ground = await levelOf(gm, hero);
  await gm.onToken(hero, "move", { level: UPSTAIRS, action: "displace" });
  await poll(() => table.holds()).toEqual([]);
  await undo(duel);
  await poll(() => levelOf(gm, hero)).toBe(ground);
  expect(await gm.cardText(".clinch-note")).toBe("");

  await gm.onToken(foe, "update", { width: 1, height: 1 });
  await said(gm).toContain("changed size");
  await undo(duel);
  await poll(() => gm.cardText(".clinch-note")).toBe("Marsh Lurker may be out of reach of Wrestler.");
});

test("a holder that is replaced by a smaller token draws its victim in, and one that is put elsewhere lets go", async () => {
  const { table, gm, player, hero, foe } = await startDuel({
    foe: { ...LURKER, spaces: 3 },
    foeToken: { x: 3 * GRID, y: 3 * GRID },
  });
  await setHold(gm, foe, hero);
  const small = await replace(gm, foe, { width: 1, height: 1 });
  await poll(() => player.placeOf(hero)).toEqual([4, 4]);
  expect(await table.holds()).toHaveLength(1);

  await replace(gm, small, { x: 11 * GRID });
  await said(player).toBe("Marsh Lurker was moved out of reach, which ended the hold.");
  expect([await table.holds(), await player.placeOf(hero)]).toEqual([[], [4, 4]]);
});

test("a GM's steps just after a reload bring the partner along", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  await setHold(gm, foe, hero, "holding", 10);
  await untilSettled(table);
  await gm.reload();
  await gm.run(async (id) => {
    for (const x of [350, 280, 210, 140]) await canvas.scene.tokens.get(id).move({ x });
  }, hero);
  await poll(() => player.placeOf(foe)).toEqual([4, 4]);
  expect(await table.holds()).toHaveLength(1);
});

test("a door that is shut, or a token that shrinks, with no GM online ends a hold when one joins", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  const places = { giant: [0, 0], victim: [2, 0], inside: [9, 7], outside: [10, 7] };
  const ids = {};
  for (const [name, at] of Object.entries(places))
    ids[name] = await table.place({ ...LURKER, name, spaces: name === "giant" ? 2 : 1 }, { at });
  const [door] = await addWalls(gm, [[7, 4, 7, 5]], { door: 1, ds: 1 });
  await addWalls(gm, [[10, 7, 10, 8]]);
  await setHold(gm, ids.inside, ids.outside);
  await setHold(gm, ids.giant, ids.victim);
  await setHold(gm, foe, hero);
  await untilSettled(table);
  await gm.page.close();
  const [{ walls, tokens }] = table.table.world.scenes;
  walls.find(({ _id }) => _id === door).ds = 0;
  Object.assign(
    tokens.find(({ _id }) => _id === ids.giant),
    { width: 1, height: 1 },
  );
  await table.sit("Gamemaster");
  await poll(() => table.holds(player)).toEqual(["inside>outside:holding"]);
  await said(player).toMatch(/giant changed size.*A wall or a door came between/);
});

test("a push is cancelled if a door shuts on its way while the card waits", async () => {
  const { gm, player, hero, foe } = await startDuel({ ruleset: "pf2e-remaster" });
  await player.loadDice([20, 20]);
  await player.openPalette(hero);
  await player.click('.clinch-palette [data-clinch^="move:shove"]');
  await player.onCard("choice:far");
  await poll(() => player.cardButtons()).toContain("Follow");
  await addWalls(gm, [[8, -1, 8, 20]], { door: 1 });
  await player.onCard("choice:stay");
  await poll(() => player.cardText()).toContain("A wall or a door shut off the way");
  expect(await gm.placeOf(foe)).toEqual([7, 4]);
});
