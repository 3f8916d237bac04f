import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { AttachedGame, foundryUrl } from "../harness/driver/attached-game.ts";
import { Game, launchBrowser } from "../harness/driver/game.ts";
import { LURKER, WRESTLER } from "../harness/server/creatures.ts";

let browser;
let skip;
const running: Game[] = [];

beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

beforeEach((context) => {
  skip = context.skip;
});

/** Every browser test also asserts that no page logged an error. */
afterEach(async () => {
  const games = running.splice(0);
  const errors = games.flatMap((game) => game.errors);
  await Promise.all(games.map((game) => game.close()));
  expect(errors).toEqual([]);
});

/** Takes a function that opens a game in the browser, and closes that game after the test. */
export async function openGame(open): Promise<Game> {
  const game = await open(browser);
  running.push(game);
  return game;
}

/** At the server that `FOUNDRY_URL` names, or else at a stand-in of its own. */
export function startGame(options = {}): Promise<Game> {
  const url = foundryUrl();
  return openGame(() =>
    url ? AttachedGame.attach(browser, url, skip, options) : Game.start(browser, options),
  );
}

/**
 * Player 1's Wrestler (Combat Rating 3, Might +2, AC 14, 28 hp, unarmed), with a GM's creature to the east.
 * The Marsh Lurker has Combat Rating 3, 3 Hit Dice, AC 13, 18 hp and jaws that deal up to 6.
 */
export async function startDuel({
  hero = WRESTLER,
  foe = LURKER,
  foeToken = {},
  ruleset = "goblins-greatswords",
  ...options
} = {}) {
  const table = await startGame(options);
  await table.setting("ruleset", ruleset);
  const heroId = await table.place(hero, { at: [6, 4], owner: "Player 1" });
  const foeId = await table.place(foe, { at: [7, 4], token: foeToken });
  return { table, gm: table.gm, player: await table.sit("Player 1"), hero: heroId, foe: foeId };
}

/** The player takes hold of the foe, and nobody is hurt. */
export async function takeHold({ table, gm, player, hero }) {
  await player.loadDice([20, 8]);
  await gm.loadDice([20, 2]);
  await player.grapple(hero);
  await player.onCard("choice:hold");
  await expect.poll(() => player.cardButtons()).toContain("Release");
  expect(await table.holds()).toHaveLength(1);
}

/** The GM sets a hold from the holder's HUD. */
export async function setHold(gm, holder: string, held: string, stage = "holding", length = 0) {
  await gm.openPalette(holder);
  await gm.click('.clinch-palette [data-clinch="edit-hold"]');
  for (const [name, value] of Object.entries({ holder, held, stage }))
    await gm.choose(`.application [name="${name}"]`, value);
  if (length) await gm.fill("length", String(length));
  await gm.submit("set");
  await gm.page.waitForSelector(".application", { hidden: true });
  await gm.deselect();
}

export const poll = (read) => expect.poll(read);

/** As `createCombat`, with a system that would reset initiative each round set to keep it, and has the GM begin. */
export async function beginCombat(gm, tokens: string[], more = {}) {
  await gm.run(async () => {
    const keeping = { ose: ["rerollInitiative", "keep"], "fantastic-depths": ["nextRound", "hold"] }[
      game.system.id
    ];
    if (keeping) await game.settings.set(game.system.id, ...keeping);
  });
  await createCombat(gm, tokens, more);
  await tracker(gm, "startCombat");
}

/** Makes a combat with these tokens in this order. */
export async function createCombat(gm, tokens: string[], more = {}) {
  const combatants = tokens.map((tokenId, index) => ({ tokenId, initiative: 100 - index, ...more[tokenId] }));
  await gm.run(async (list) => {
    const combat = await Combat.create({ scene: canvas.scene.id });
    await combat.createEmbeddedDocuments(
      "Combatant",
      list.map((each) => ({ ...each, sceneId: canvas.scene.id })),
    );
  }, combatants);
}

/** Waits for a step to land, since a click that comes sooner acts on the combat as it was. */
export async function tracker(gm, action: string) {
  await gm.run(() => {
    globalThis.hasCombatMoved = false;
    Hooks.once("updateCombat", () => (globalThis.hasCombatMoved = true));
  });
  await gm.click(`#combat [data-action="${action}"]`);
  if (/^start|Turn$|Round$/.test(action)) await gm.until(() => hasCombatMoved);
}

/** The stored cards, oldest first. */
export const cardsOf = (table) => table.table.world.messages.flatMap(({ flags }) => flags.clinch?.card ?? []);

export const statusesOf = async (seat, token: string) => (await seat.tokenShows(token)).statuses;

/** Replaces a token with a copy, as dnd5e does to end an unlinked token's polymorph, and gives the copy's id. */
export const replaceToken = (gm, token: string): Promise<string> =>
  gm.run(async (id) => {
    const old = canvas.scene.tokens.get(id);
    const [made] = await canvas.scene.createEmbeddedDocuments("Token", [old.toObject()]);
    await old.delete({ replacements: { [id]: made.uuid } });
    return made.id;
  }, token);
