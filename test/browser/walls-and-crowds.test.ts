import { expect, test } from "vitest";
import { cardsOf, poll, setHold } from "./fixture.ts";
import { startInMarsh } from "./marsh-ruin.ts";
import { addTrap } from "./traps.ts";

async function winDrag({ gm, player }) {
  await player.loadDice([20, 1], [6, 6]);
  await gm.loadDice([20, 1], [6, 1]);
  await player.onCard("move:overpower");
  await player.onCard("choice:drag");
}

const greyedArrows = (seat) =>
  seat.run(() =>
    [...document.querySelectorAll("#chat .clinch-compass .is-refused")].map(
      ({ dataset }) => dataset.clinch.split(":")[1],
    ),
  );

test("a drag cannot part a pair on a wall's end, a follower rounds it, and a door that shuts ends the hold", async () => {
  const marsh = await startInMarsh();
  const { table, gm, player, hero, thief, foe, put, placesOf } = marsh;
  await put(hero, [2, 5]);
  await put(foe, [3, 5]);
  await setHold(gm, hero, foe);
  await winDrag(marsh);
  await poll(() => greyedArrows(player)).toContain("UP");
  expect(await greyedArrows(player)).not.toContain("DOWN");
  await player.screenshot("blocked-arrows");
  await player.onCard("heading:UP:");
  await poll(async () => (await player.notices()).join()).toContain("A wall is in the way");
  await player.choose("[data-distance]", "5");
  await player.onCard("heading:DOWN:");
  await poll(() => placesOf(hero, foe)).toEqual([
    [2, 6],
    [3, 6],
  ]);

  await put(thief, [3, 5]);
  await poll(() => gm.cardButtons()).toContain("Overpower");
  await gm.unfold(".clinch-gm");
  await gm.onCard("undo");
  await poll(() => player.placeOf(hero)).toEqual([2, 5]);
  await poll(() => cardsOf(table).at(-1).state).toBe("done");
  expect([
    [2, 6],
    [3, 6],
  ]).toContainEqual(await player.placeOf(foe));
  await put(thief, [5, 5]);

  await put(foe, [3, 4]);
  await poll(() => player.cardText(".clinch-summary")).toContain("A wall or a door came between");
  await put(hero, [3, 5]);
  await setHold(gm, foe, hero);
  await player.drag(hero, -1, 0);
  await poll(() => placesOf(hero, foe)).toEqual([
    [2, 5],
    [3, 5],
  ]);
  const door = await gm.run(async () => {
    const data = { c: [210, 350, 210, 420], door: 1, ds: 1 };
    return (await canvas.scene.createEmbeddedDocuments("Wall", [data]))[0].id;
  });
  expect(await table.holds()).toHaveLength(1);
  await gm.run(async (id) => void (await canvas.scene.walls.get(id).update({ ds: 0 })), door);
  await poll(() => table.holds()).toEqual([]);
});

test("a grapple through a wall is warned of, and a target that walks off before it rolls is not held", async () => {
  const { table, gm, player, hero, foe, put } = await startInMarsh();
  await put(hero, [2, 3]);
  await put(foe, [3, 3]);
  await gm.loadDice([20, 20], [20, 20]);
  await gm.target(hero);
  await gm.grapple(foe);
  await poll(() => player.cardText()).toContain("There is a wall between Marsh Lurker and Wrestler.");
  await player.drag(hero, 0, 5);
  await poll(() => gm.placeOf(hero)).toEqual([2, 8]);
  await player.loadDice([20, 1]);
  await player.onCard("roll:");
  await poll(() => player.cardText()).toContain("out of reach before the move was settled");
  expect(await table.holds()).toEqual([]);
});

test("nobody is towed out of a hold where none may move, a mob keeps its far holds, and ropes are reeled round a creature", async () => {
  const { table, gm, player, hero, thief, foe, brigand, imps, put, placesOf } = await startInMarsh({
    generation: 13,
  });
  await put(foe, [5, 4]);
  await setHold(gm, foe, hero);
  await setHold(gm, foe, thief, "overpowering");
  await player.drag(hero, 1, 0);
  await poll(() => player.texts(".clinch-form > p:first-child")).toEqual([
    "Wrestler cannot walk off, because nobody may move in the hold of Marsh Lurker on Thief.",
  ]);
  await player.click(".clinch-form [data-cancel]");

  await setHold(gm, imps[0], hero);
  await gm.select(hero);
  for (const token of [thief, foe, imps[0]]) await gm.select(token, { shift: true });
  await gm.drag(hero, 0, -1);
  await poll(() => placesOf(hero, imps[0])).toEqual([
    [5, 2],
    [9, 2],
  ]);
  await gm.deselect();

  await put(imps[1], [8, 7]);
  await put(imps[2], [9, 7]);

  await setHold(gm, brigand, imps[1], "holding", 15);
  await setHold(gm, brigand, imps[2], "holding", 15);
  await put(brigand, [6, 7]);
  await gm.onCard(`move:reel-in:${brigand}:${imps[1]}`);
  await poll(() => player.placeOf(imps[1])).toEqual([7, 7]);
  await gm.onCard(`move:reel-in:${brigand}`);
  await poll(async () => (await player.placeOf(imps[2]))[0]).toBe(7);
  expect(await player.placeOf(imps[2])).not.toEqual([7, 7]);
  await poll(() => player.cardText(".clinch-summary")).toContain("reeled in");
  expect(await table.holds()).toHaveLength(5);
});

test("a follower that a trap stops rests on a square, and is left behind", async () => {
  const { table, gm, player, hero, foe, put } = await startInMarsh();
  await put(foe, [6, 3]);
  await setHold(gm, foe, hero);
  await addTrap(gm, [6, 2], "stopMovement()");
  await gm.run(async () => void (await canvas.scene.walls.contents[0].delete()));
  await player.drag(hero, 0, -3);
  await poll(async () => [await table.holds(), await player.placeOf(foe)]).toEqual([[], [6, 2]]);
});

test("a swallowed player cannot part company with the monster, and is offered its way out", async () => {
  const { gm, player, hero, foe } = await startInMarsh({ ruleset: "becmi-force" });
  await setHold(gm, foe, hero, "swallowed");
  const inside = await gm.placeOf(foe);
  await poll(() => player.placeOf(hero)).toEqual(inside);
  await player.drag(hero, -1, 0);
  await poll(() => player.texts('.application [data-button="cut-free"]')).toHaveLength(1);
  expect(await gm.placeOf(hero)).toEqual(inside);
});
