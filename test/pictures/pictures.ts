/** `npm run pictures -- [GAME...]`: retakes the manual's pictures, from the practice table's own creatures. */
import { launchBrowser } from "../harness/driver/game.ts";
import { beginCombat, offered, onScene, picture, pictureOfCard, pictureOfMap } from "./camera.ts";

const tens = (...faces: number[]) => faces.map((face) => [10, face]);

async function fenFerry({ gm, player, id }) {
  const [hero, brigand, monster] = ["Wrestler", "Brigand", "Fen Strangler"].map(id);
  // The HUD would cover a foe to the west.
  await gm.drag(brigand, 2, -1);
  await player.until((id) => canvas.scene.tokens.get(id).y === 3 * canvas.scene.grid.size, brigand);
  await gm.loadDice([20, 4]);
  await player.target(brigand);
  await player.openPalette(hero);
  await pictureOfMap(player, "fifth-edition-palette", [hero, brigand]);
  await player.click(".clinch-hud-main");
  await pictureOfCard(player, "fifth-edition-grapple", "move:release");
  await player.onCard("move:release");
  await player.page.waitForSelector(".token-effect", { hidden: true });
  await gm.target(hero);
  await gm.grapple(monster);
  await pictureOfCard(player, "fifth-edition-grab", "move:escape");
}

async function marshRuin({ gm, player, id }) {
  const [hero, lurker] = ["Wrestler", "Marsh Lurker"].map(id);
  await gm.run(() => game.settings.set("clinch", "odds", "percent"));
  await player.loadDice([20, 14], [6, 6]);
  await gm.loadDice([20, 11], [6, 2]);
  await player.target(lurker);
  await player.grapple(hero);
  await pictureOfCard(player, "old-school-grip", "choice:overpower");
  await player.onCard("choice:overpower");
  await player.onCard("choice:damage");
  await pictureOfCard(player, "old-school-overpower", "move:release");
  await player.openPalette(hero);
  await pictureOfMap(player, "old-school-palette", [hero, lurker]);
}

async function koboldWarren({ gm, player, id }) {
  const hero = id("Champion");
  await gm.loadDice([30, 4], [30, 7]);
  await player.loadDice([30, 22], [30, 19]);
  await gm.target(hero);
  await gm.selectBox([4.5, 2.5], [8.5, 6.5]);
  await gm.grapple(id("Kobold"));
  await player.onCard("roll:");
  await gm.onCard("move:grapple");
  await player.onCard("roll:");
  await pictureOfCard(gm, "old-school-mob-card", "move:pin");
  await offered(player, "move:escape");
  const mob = await player.run(() =>
    canvas.scene.tokens.filter(({ name }) => name === "Kobold").map((token) => token.id),
  );
  await pictureOfMap(player, "old-school-mob", mob);
}

async function reedBeds({ gm, player, id }) {
  const [hero, brigand, python] = ["Wrestler", "Brigand", "Reed Python"].map(id);
  await beginCombat(gm, { [hero]: 20, [python]: 15, [brigand]: 10 });
  await player.loadDice([20, 17]);
  await player.target(brigand);
  await player.grapple(hero);
  await pictureOfCard(player, "pathfinder-grapple", "move:release");
  await player.onCard("move:release");
  await player.page.waitForSelector(".token-effect", { hidden: true });
  await gm.click('#combat [data-action="nextTurn"]');
  await gm.loadDice([20, 10]);
  await gm.target(hero);
  await gm.openPalette(python);
  await gm.click('[data-move="grab"]');
  await pictureOfCard(gm, "pathfinder-grab", "move:swallow");
}

async function fightingPit({ gm, player, id }) {
  const [hero, brigand] = ["Wrestler", "Brigand"].map(id);
  await beginCombat(gm, { [hero]: 10, [brigand]: 8 });
  await gm.click(`#combat [data-token="${hero}"]`);
  await player.target(brigand);
  await player.openPalette(hero);
  await player.click('.clinch-palette [data-clinch^="move:net"]');
  await picture(player, "exalted-net", ".application");
  await player.click(".application .window-header button");
  await player.loadDice(
    ...tens(10, 7, 5, 3, 8, 2),
    ...tens(7, 8, 4, 1, 6, 9, 3, 5, 2, 6),
    ...tens(10, 9, 7, 4, 2, 6, 5, 3),
  );
  await gm.loadDice(...tens(8, 3, 5, 2));
  await player.deselect();
  await player.grapple(hero);
  await pictureOfCard(player, "exalted-clinch", "move:restrain");
}

/** For each page of `docs/games/`, its scenes: the game system, the ruleset and the play. */
const GAMES = {
  "fifth-edition": [["dnd5e", "srd-2024", fenFerry]],
  "old-school": [
    ["ose", "goblins-greatswords", marshRuin],
    ["ose", "close-combat", koboldWarren],
  ],
  pathfinder: [["pf2e", "pf2e-remaster", reedBeds]],
  exalted: [["exaltedthird", "exalted-restraints", fightingPit]],
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GAMES);
if (!wanted.every((name) => Object.hasOwn(GAMES, name))) {
  console.error(`Usage: npm run pictures -- [${Object.keys(GAMES).join("] [")}]`);
  process.exit(1);
}

const browser = await launchBrowser();
for (const [system, ruleset, play] of wanted.flatMap((name) => GAMES[name])) {
  await onScene(browser, system, ruleset, play).then(
    () => console.log(`Took the pictures of ${ruleset}.`),
    (error) => {
      console.error(`The pictures of ${ruleset} failed:`, error);
      process.exitCode = 1;
    },
  );
}
await browser.close();
