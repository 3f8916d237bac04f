import { expect, test } from "vitest";
import { practiceWorld } from "../harness/server/practice-world.ts";
import { beginCombat, poll, startGame, statusesOf, tracker } from "./fixture.ts";

async function startReedBeds(foeName: string) {
  const table = await startGame({
    world: practiceWorld({ system: "ose", generation: 14, ruleset: "pf2e-remaster" }),
  });
  const { gm } = table;
  const named = (name) =>
    gm.run((wanted) => canvas.scene.tokens.find((token) => token.name === wanted).id, name);
  return {
    gm,
    player: await table.sit("Player 1"),
    hero: await named("Wrestler"),
    foe: await named(foeName),
  };
}

test("in the reed beds a player restrains the brigand, moves him within reach, and the hold runs out", async () => {
  const { gm, player, hero, foe: brigand } = await startReedBeds("Brigand");
  await gm.run(() => game.settings.set("clinch", "odds", "percent"));
  await beginCombat(gm, [hero, brigand]);

  await player.target(brigand);
  await player.loadDice([20, 17]);
  await player.grapple(hero);
  await poll(() => statusesOf(player, brigand)).toEqual(["Restrained"]);
  expect(await player.cardText(".clinch-degree")).toBe("Critical success");
  await poll(() => player.cardText('[data-clinch^="move:reposition"] .clinch-degrees')).toBe(
    "Critical success 5%, success 40%, failure 45%, critical failure 10%.",
  );
  await player.screenshot("pf2e-remaster-card");

  await player.loadDice([20, 15]);
  await player.onCard("move:reposition");
  await poll(() => player.texts(".chat-message:last-child .clinch-compass .is-refused")).toHaveLength(4);
  await player.screenshot("pf2e-remaster-reposition");
  await player.click('.chat-message:last-child [data-clinch^="heading"]:not(.is-refused)');
  await poll(() => player.cardText()).toContain("Wrestler moved Brigand 5 ft.");

  for (let turns = 0; turns < 2; turns++) await tracker(gm, "nextTurn");
  await poll(() => player.cardButtons()).toContain("Keep hold");
  expect(await statusesOf(player, brigand)).toEqual(["Restrained"]);
  await tracker(gm, "nextTurn");
  await poll(() => statusesOf(player, brigand)).toEqual([]);
});

test("the python grabs from 10 ft and swallows a player, who is hurt as his turn ends and cuts his way out", async () => {
  const { gm, player, hero, foe } = await startReedBeds("Reed Python");
  const widthOf = () => player.run((id) => canvas.scene.tokens.get(id).width, hero);
  await beginCombat(gm, [foe, hero]);
  await gm.target(hero);
  await gm.loadDice([20, 10]);
  await gm.grapple(foe);
  await poll(() => gm.cardText()).toContain("Reed Python grabbed Wrestler.");
  await gm.loadDice([20, 10], [6, 3]);
  await gm.onCard("move:swallow");
  await poll(() => player.tokenShows(hero)).toMatchObject({ hp: "23/28" });
  await poll(widthOf).toBe(0.5);

  await tracker(gm, "nextTurn");
  await poll(() => player.cardButtons()).toEqual(expect.arrayContaining(["Escape", "Cut free"]));
  await gm.loadDice([6, 1]);
  await tracker(gm, "nextTurn");
  await poll(() => player.tokenShows(hero)).toMatchObject({ hp: "20/28" });
  await player.screenshot("pf2e-remaster-swallowed");
  await poll(() => player.cardText()).toContain("Reed Python's turn");
  await tracker(gm, "nextTurn");
  await poll(() => player.cardText()).toContain("Wrestler's turn");
  await player.onCard("move:rupture");
  await player.fill("with-damage", "12");
  await player.submit("start");
  await poll(() => statusesOf(player, hero)).toEqual([]);
  await poll(widthOf).toBe(1);
});

test.each([
  ["pf2e", "Clinch is using Pathfinder 2e Remaster"],
  [
    "pf1",
    "Clinch does not have Pathfinder 1e's own grapple, with CMB against CMD. This world plays Fifth edition (2014) instead.",
  ],
])("the welcome card of a new %s world says which rules it plays", async (system, sentence) => {
  const { gm } = await startGame({ system });
  await gm.run(() => game.settings.set("clinch", "welcomed", false));
  await gm.reload();
  await poll(async () => (await gm.texts(".clinch-welcome")).join()).toContain(sentence);
});
