import { expect, test } from "vitest";
import { BRIGAND, WRESTLER } from "../harness/server/creatures.ts";
import { practiceWorld } from "../harness/server/practice-world.ts";
import { hasActors, realActor } from "../support/shared-actors.ts";
import { beginCombat, cardsOf, poll, setHold, startDuel, startGame, tracker } from "./fixture.ts";

const summary = (seat) => seat.cardText(".clinch-summary");
const closed = (seat) => seat.page.waitForSelector(".application", { hidden: true });
const elevationOf = (seat, token) => seat.run((id) => canvas.scene.tokens.get(id).elevation, token);
const ticked = (seat) =>
  seat.run(() =>
    [...document.querySelectorAll(".application input:checked")].map(({ labels }) => labels[0].innerText),
  );

async function useMove(seat, token: string, move: string) {
  await seat.openPalette(token);
  await seat.click(`.clinch-palette [data-clinch^="move:${move}:"]`);
}

async function openStats(gm, token: string) {
  await gm.openPalette(token);
  await gm.click('.clinch-palette [data-clinch^="stats"]');
}

async function yard(generation: number) {
  const table = await startGame({
    generation,
    world: practiceWorld({ system: "ose", generation, ruleset: "becmi-force" }),
  });
  const ids = await table.gm.run(() =>
    Object.fromEntries(canvas.scene.tokens.contents.map(({ name, id }) => [name, id])),
  );
  return { table, gm: table.gm, player: await table.sit("Player 1"), ids };
}

test.skipIf(!hasActors)(
  "Fantastic Depths actors grip, throw, shove into a wall and swallow, by clicks",
  async () => {
    const table = await startGame({ system: "fantastic-depths" });
    const { gm } = table;
    await table.setting("ruleset", "becmi-force");
    const place = (name, at, owner?) => table.place(realActor(`fantastic-depths/${name}`), { at, owner });
    const ogre = await place("ogre", [6, 4], "Player 1");
    const crocodile = await place("crocodile-normal", [7, 4]);
    const python = await place("snake-rock-python", [6, 7]);
    const goblin = await place("goblin", [7, 7], "Player 1");
    await gm.run(
      async (c) => void (await canvas.scene.createEmbeddedDocuments("Wall", [{ c }])),
      [700, 0, 700, 770],
    );
    const player = await table.sit("Player 1");

    // The sheet gives FD 10 + 2 for size. The preset's printed figures replace that, and Force is typed in.
    await openStats(gm, ogre);
    await poll(() => gm.texts(".clinch-form-summary p")).toEqual([
      "Hit Roll 4 = Level/HD +4",
      "Force Rating 4 = Level/HD +4",
      "Force Defense 12 = Base +10, Size +2",
      "Resist 6 = Size +4, Hit Dice +2",
    ]);
    await gm.choose('[name="preset"]', "ogre");
    await poll(() => gm.texts(".clinch-form-summary p")).toContain(
      "Force Rating 8 = Printed Force Rating +8",
    );
    await gm.fill("actor-stats-force", "6");
    await gm.screenshot("becmi-stats");
    await gm.submit("save");
    await closed(gm);

    // The crocodile has AC 14 and FD 10, so a Grind of 12 + 8 is won by 10.
    await player.loadDice([20, 10], [20, 2], [20, 12], [6, 2], [20, 6], [12, 10], [6, 1], [6, 1], [6, 2]);
    await player.grapple(ogre);
    await poll(() => player.tokenShows(crocodile)).toEqual({ hp: "9/9", statuses: ["Grappled"] });
    await player.onCard("move:grind");
    await poll(() => player.cardButtons()).toEqual([
      "Hip throw",
      "Fireman's carry",
      "Double-leg takedown",
      "Bear hug",
      "Single-leg trip",
      "Headlock",
    ]);
    await player.screenshot("becmi-grind");
    await player.onCard("choice:hip-throw");
    await player.onCard("heading:RIGHT");
    await poll(() => player.tokenShows(crocodile)).toEqual({ hp: "7/9", statuses: ["Prone"] });
    await poll(() => player.placeOf(crocodile)).toEqual([8, 4]);
    expect(await table.holds()).toEqual([]);

    // 16 is four times its Resist of 4. The wall stops it after 5 of the 15 ft, for 3d6.
    await player.drag(ogre, 1, 0);
    await poll(() => gm.placeOf(ogre)).toEqual([7, 4]);
    await useMove(player, ogre, "shove");
    await player.onCard("choice:follow");
    await poll(() => player.tokenShows(crocodile)).toMatchObject({ hp: "3/9" });
    expect(await summary(player)).toContain("back 5 ft, into a wall");
    await poll(() => Promise.all([ogre, crocodile].map((id) => player.placeOf(id)))).toEqual([
      [8, 4],
      [9, 4],
    ]);
    await player.screenshot("becmi-wall");

    await gm.deselect();
    await openStats(gm, python);
    await gm.choose('[name="token-stats-swallows"]', "true");
    await gm.submit("save");
    await closed(gm);
    await gm.deselect();
    await gm.loadDice([20, 10], [20, 10]);
    await useMove(gm, python, "improved-grab");
    await poll(() => player.cardText(".clinch-panel .clinch-note")).toContain("only a Master");
    await gm.onCard("move:swallow");
    await poll(() => player.tokenShows(goblin)).toMatchObject({
      statuses: ["Grappled", "Restrained", "Swallowed"],
    });
    // The goblin's token moves inside after its statuses land, and is at rest once the card is.
    expect(await summary(player)).toContain("swallowed Goblin");
    await player.loadDice([20, 11]);
    await player.grapple(goblin);
    await poll(() => summary(player)).toBe("Goblin cut a way out of Snake, Rock Python.");
    await poll(() => table.holds()).toEqual([]);
  },
);

test("area attacks take their targets from the map, and the GM adjusts them", async () => {
  const { table, gm, player, ids } = await yard(14);
  await gm.openPalette(ids["Crag Giant"]);
  expect(await gm.texts(".clinch-palette-heading")).toEqual(["MONSTROUS", "SHOVING", "WRESTLING", "TOOLS"]);
  await gm.screenshot("becmi-palette");
  await gm.click('.clinch-palette [data-clinch^="move:stomp"]');
  // The serpent is in range, but too large.
  await poll(() => ticked(gm)).toEqual(["Pit Fighter", "Shield-bearer", "Thief", "Brigand (1)"]);
  expect(await gm.axeViolations(".clinch-form")).toEqual([]);
  await gm.screenshot("becmi-area");
  for (const name of ["Thief", "Brigand", "Pit Fighter", "Shield-bearer"])
    await gm.click(`[name="on-${ids[name]}"]`);
  await gm.submit("start");
  await poll(() => gm.texts('[data-problem=""]')).toEqual(["Tick from 1 to 30 creatures."]);
  await gm.click(`[name="on-${ids["Shield-bearer"]}"]`);
  await gm.submit("start");
  await player.loadDice([20, 1], [20, 1]);
  await player.onCard("roll:");
  await poll(() => summary(player)).toContain("back 5 ft");
  await player.onCard("roll:");
  await poll(() => player.tokenShows(ids["Shield-bearer"])).toMatchObject({ statuses: ["Prone"] });
  await poll(() => player.placeOf(ids["Shield-bearer"])).toEqual([6, 2]);
  expect(cardsOf(table).at(-1).attempt.on).toEqual([ids["Shield-bearer"]]);

  await gm.deselect();
  await useMove(gm, ids["Pit Serpent"], "tail-sweep");
  await gm.choose('[name="facing"]', "UP");
  await poll(() => ticked(gm)).toEqual(["Crag Giant", "Brigand (2)"]);
  await gm.choose('[name="facing"]', "DOWN");
  await poll(() => ticked(gm)).toEqual([]);
});

test("a snatch lifts, a drop is undone, prey falls, a shield pins to a wall, and a feint runs out", async () => {
  const { table, gm, player, ids } = await yard(13);
  const { "Cliff Harrier": flier, "Pit Fighter": fighter, "Shield-bearer": bearer, Brigand: brigand } = ids;
  await gm.onToken(flier, "update", { x: 490, y: 350, elevation: 20 });
  await gm.loadDice([20, 20], [20, 20], [12, 12], [6, 2], [6, 3]);
  await gm.target(fighter);
  await useMove(gm, flier, "snatch");
  await poll(() => elevationOf(player, fighter)).toBe(20);
  await gm.onCard("move:drop");
  await poll(() => player.tokenShows(fighter)).toEqual({ hp: "23/28", statuses: ["Prone"] });
  await poll(() => Promise.all([elevationOf(player, fighter), player.placeOf(fighter)])).toEqual([0, [7, 3]]);
  await gm.unfold(".clinch-gm");
  await gm.onCard("undo");
  await poll(() => Promise.all([elevationOf(player, fighter), player.placeOf(fighter)])).toEqual([
    20,
    [7, 4],
  ]);
  await poll(() => table.holds()).toEqual(["Cliff Harrier>Pit Fighter:grappled"]);

  // The flier's death ends the hold outside the rules, so the fall is the prey's own move.
  await gm.onToken(flier, "actor.toggleStatusEffect", "dead");
  await poll(() => gm.cardText()).toContain("Left 20 ft up");
  await player.loadDice([6, 1], [6, 2]);
  await player.onCard("move:fall");
  await poll(() => player.tokenShows(fighter)).toMatchObject({ statuses: ["Prone"] });
  await poll(() => elevationOf(player, fighter)).toBe(0);

  await beginCombat(gm, [bearer, brigand]);
  await player.loadDice([20, 15], [20, 15]);
  await player.target(brigand);
  await useMove(player, bearer, "feint");
  const acOf = () => player.run((id) => canvas.scene.tokens.get(id).actor.system.aac.value, brigand);
  await poll(acOf).toBe(10);
  expect(
    await player.run((id) => canvas.scene.tokens.get(id).actor.effects.map(({ name }) => name), brigand),
  ).toEqual(["Hindered"]);
  await useMove(player, bearer, "shield-pin");
  await poll(() => player.tokenShows(brigand)).toMatchObject({ statuses: ["Grappled", "Restrained"] });
  for (let turn = 0; turn < 3; turn++) await tracker(gm, "nextTurn");
  await poll(() => player.tokenShows(brigand)).toMatchObject({ statuses: [] });
  await poll(acOf).toBe(12);
});

test("a sweep goes sideways, a pile moves as one, and a creature in the way is no wall", async () => {
  const stats = { "becmi-force": { shoveWeapon: "staff", shoveMastery: "expert", force: 6 } };
  const { table, gm, player, hero, foe } = await startDuel({ hero: { ...WRESTLER, overrides: { stats } } });
  await table.setting("ruleset", "becmi-force");
  const places = () => Promise.all([hero, foe].map((id) => player.placeOf(id)));
  await gm.loadDice([20, 20]);
  await player.loadDice([20, 10], [10, 1], [10, 10]);
  await useMove(player, hero, "sweep");
  await player.onCard("choice:left");
  await poll(places).toEqual([
    [6, 4],
    [7, 3],
  ]);

  // The foe's Resist is 4, so 11 is a double and 20 overwhelms.
  await setHold(gm, hero, foe, "grappled");
  await player.onCard("move:shove");
  await player.onCard("choice:pile");
  await player.onCard("heading:DOWN:");
  await poll(places).toEqual([
    [6, 6],
    [7, 5],
  ]);
  expect(await table.holds()).toHaveLength(1);

  await table.place(BRIGAND, { at: [9, 3] });
  await player.onCard("move:shove");
  await player.onCard("choice:away");
  await player.onCard("choice:stay");
  await poll(places).toEqual([
    [6, 6],
    [8, 4],
  ]);
  await poll(() => player.tokenShows(foe)).toEqual({ hp: "18/18", statuses: ["Prone"] });
});
