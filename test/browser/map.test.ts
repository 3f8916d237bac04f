import { describe, expect, test } from "vitest";
import { BRIGAND, IMP, LURKER } from "../harness/server/creatures.ts";
import { poll, setHold, startDuel } from "./fixture.ts";

const addWall = (gm, spaces: number[], more = {}) =>
  gm.run(async (data) => void (await canvas.scene.createEmbeddedDocuments("Wall", [data])), {
    c: spaces.map((each) => each * 70),
    ...more,
  });

/** The player wins an overpowering roll by 3, and drags up to 15 ft. */
async function drag({ gm, player }, direction: string, feet?: string) {
  await player.loadDice([20, 1], [6, 6]);
  await gm.loadDice([20, 1], [6, 2]);
  await player.onCard("move:overpower");
  await player.onCard("choice:drag");
  if (feet) await player.choose("[data-distance]", feet);
  await player.onCard(`heading:${direction}:`);
  await poll(() => player.cardButtons()).toContain("Overpower");
  return player.cardText(".clinch-summary");
}

const marksOn = (seat) =>
  seat.run(() => {
    const [arrows, ...labels] = canvas.interface.getChildByName("clinch")?.children ?? [];
    return { hasArrow: arrows?.geometry.graphicsData.length > 0, labels: labels.map(({ text }) => text) };
  });

describe("dragging", () => {
  test("stops at a wall, a closed door, a creature and the scene's edge, and may stop short", async () => {
    const duel = await startDuel({ generation: 13 });
    const { table, gm, player, hero, foe } = duel;
    await addWall(gm, [10, 3, 10, 6], { door: 1 });
    await addWall(gm, [7, 6, 10, 6], { door: 1, ds: 1 });
    await table.place(IMP, { at: [9, 7] });
    await setHold(gm, hero, foe);
    expect(await drag(duel, "RIGHT")).toBe("Wrestler dragged Marsh Lurker 10 ft before the way was blocked.");
    await drag(duel, "DOWN");
    expect(await player.placeOf(foe)).toEqual([9, 6]);
    expect(await drag(duel, "UP", "10")).toBe("Wrestler dragged Marsh Lurker 10 ft.");
    await drag(duel, "UP");
    expect(await drag(duel, "UP")).toContain("5 ft before");
    expect([await gm.placeOf(hero), await gm.placeOf(foe)]).toEqual([
      [8, 0],
      [9, 0],
    ]);
  });

  test.each([
    ["hexes", { type: 2 }, "DOWN_RIGHT", [7.5, 6.6]],
    ["no grid", { type: 0 }, "DOWN_RIGHT", [8.11, 6.11]],
    ["metres", { distance: 1.5, units: "m" }, "LEFT", [3, 4]],
    ["exact diagonals", { diagonals: 1 }, "UP_LEFT", [4, 2]],
  ])("goes 15 ft with %s", async (_, grid, direction, place) => {
    const duel = await startDuel({ scene: { grid } });
    await setHold(duel.gm, duel.hero, duel.foe);
    await drag(duel, direction);
    expect(await duel.player.placeOf(duel.hero)).toEqual(place);
  });

  test("5 ft is one space, even on an exact diagonal", async () => {
    const duel = await startDuel({ scene: { grid: { diagonals: 1 } } });
    await setHold(duel.gm, duel.hero, duel.foe);
    await drag(duel, "UP_LEFT", "5");
    expect(await duel.player.placeOf(duel.hero)).toEqual([5, 3]);
  });

  test("a large token is stopped by any of its spaces, on its own level only, while the GM views another scene", async () => {
    const duel = await startDuel({ foe: { ...LURKER, spaces: 2 } });
    const { gm, player, hero, foe } = duel;
    await addWall(gm, [9, 0, 9, 9], { levels: ["upstairs00000000"] });
    await addWall(gm, [10, 5, 10, 6]);
    await setHold(gm, hero, foe);
    await gm.choose("#scene-list", await gm.run(async () => (await Scene.create({ name: "Elsewhere" })).id));
    await drag(duel, "RIGHT");
    expect(await player.placeOf(foe)).toEqual([8, 4]);
  });
});

describe("walking", () => {
  test("the holder follows the held with no drift, round a wall, up and across levels", async () => {
    const { table, gm, player, hero, foe } = await startDuel();
    await setHold(gm, foe, hero);
    table.table.faults.delayMs = 40;
    await player.drag(hero, -2, 1);
    await poll(() => player.placeOf(foe)).toEqual([5, 5]);
    await player.run(async (id) => {
      for (const y of [280, 210, 140]) await canvas.scene.tokens.get(id).move({ y });
    }, hero);
    await poll(() => player.placeOf(foe)).toEqual([5, 2]);

    await addWall(gm, [9, 0, 9, 9]);
    await player.drag(hero, 4, 0);
    await poll(async () => (await player.placeOf(foe))[0]).toBe(8);
    expect(Math.abs((await player.placeOf(foe))[1] - 2)).toBe(1);
    await player.onToken(hero, "move", { elevation: 20, level: "upstairs00000000" });
    await poll(() =>
      player.run((id) => ["elevation", "level"].map((key) => canvas.scene.tokens.get(id)[key]), foe),
    ).toEqual([20, "upstairs00000000"]);
    expect(await table.holds()).toHaveLength(1);
  });

  test("a token that may not walk stays, and its owner is told why and offered Escape", async () => {
    const { gm, player, hero, foe } = await startDuel();
    await setHold(gm, foe, hero, "overpowering");
    await player.drag(hero, -3, 0);
    await poll(() => player.texts(".clinch-form > p:first-child")).toEqual([
      "Wrestler cannot walk off while in a hold with Marsh Lurker.",
    ]);
    expect(await gm.placeOf(hero)).toEqual([6, 4]);
    await player.loadDice([20, 5], [6, 6]);
    await gm.loadDice([20, 1], [6, 1]);
    await player.submit("escape");
    await player.onCard("choice:break-free");
    await poll(() => player.cardText(".clinch-stage")).toBe("Free");
    await player.drag(hero, -3, 0);
    await poll(() => gm.placeOf(hero)).toEqual([3, 4]);
  });

  test("tokens dragged together move once, and a GM's teleport out of reach ends the hold", async () => {
    const { table, gm, player, hero, foe } = await startDuel();
    await setHold(gm, foe, hero);
    await gm.select(hero);
    await gm.select(foe, { shift: true });
    await gm.drag(hero, 0, 2);
    await poll(() => player.placeOf(foe)).toEqual([7, 6]);
    await gm.onToken(hero, "move", { x: 0, y: 0, action: "displace" });
    await poll(() => player.cardText(".clinch-summary")).toBe(
      "Wrestler was moved out of reach, which ended the hold.",
    );
    expect([await table.holds(), await player.placeOf(foe)]).toEqual([[], [7, 6]]);
    await poll(() => player.tokenShows(foe)).toMatchObject({ statuses: [] });
  });

  test("on a rope the follower moves only when the length runs out, and one victim is reeled in or let go alone", async () => {
    const { table, gm, player, hero, foe } = await startDuel();
    await setHold(gm, foe, hero, "holding", 15);
    await player.drag(hero, -2, 0);
    await poll(() => gm.placeOf(hero)).toEqual([4, 4]);
    await player.drag(hero, -1, 0);
    await poll(() => player.placeOf(foe)).toEqual([6, 4]);

    const brigand = await table.place(BRIGAND, { at: [9, 4] });
    await setHold(gm, foe, brigand, "holding", 15);
    await gm.onCard(`move:reel-in:${foe}:${hero}`);
    await poll(() => player.placeOf(hero)).toEqual([5, 4]);
    expect(await player.placeOf(brigand)).toEqual([9, 4]);
    await gm.screenshot("ropes");
    await gm.onCard(`move:release:${foe}:${brigand}`);
    await poll(() => table.holds()).toEqual(["Marsh Lurker>Wrestler:holding"]);
  });

  test("a token that Rideable carries is left where Rideable has it", async () => {
    const { table, gm, player, hero, foe } = await startDuel({
      foeToken: { flags: { Rideable: { RidingFlag: true } } },
    });
    const imp = await table.place(IMP, { at: [5, 4] });
    await gm.run(() => void game.modules.set("Rideable", { active: true }));
    await setHold(gm, foe, hero);
    await setHold(gm, imp, hero);
    await player.drag(hero, 0, 1);
    await poll(() => player.placeOf(imp)).toEqual([5, 5]);
    expect(await player.placeOf(foe)).toEqual([7, 4]);
  });
});

test("the canvas shows the hold and an outsider's bonus, and nothing to or from a hidden token", async () => {
  const { table, gm, hero, foe } = await startDuel();
  const bystander = await table.sit("Player 2");
  await setHold(gm, hero, foe);
  await bystander.target(foe);
  await poll(() => marksOn(bystander)).toEqual({
    hasArrow: true,
    labels: ["Holding", "Outsiders +2 to hit (already counted)"],
  });
  await bystander.target(hero, { shift: true });
  await bystander.target(hero, { shift: true });
  await bystander.screenshot("canvas-marks");
  await gm.onToken(foe, "update", { hidden: true });
  await poll(() => marksOn(bystander)).toEqual({ hasArrow: false, labels: [] });
  expect(await marksOn(gm)).toEqual({ hasArrow: true, labels: ["Holding"] });
});
