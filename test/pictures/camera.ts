import { join } from "node:path";
import { Game } from "../harness/driver/game.ts";
import { practiceWorld } from "../harness/server/practice-world.ts";
import { PROJECT } from "../harness/server/table.ts";

const LAST_CARD = "#chat .chat-message:last-child";

/** Opens a ready scene with the GM and the first player seated, plays it, and closes it. */
export async function onScene(browser, system: string, ruleset: string, play) {
  const world = practiceWorld({ system, generation: 14, ruleset });
  const table = await Game.start(browser, { system, world });
  const { tokens } = world.scenes.find(({ active }) => active);
  const id = (name: string) => tokens.find((token) => token.name === name)._id;
  try {
    await play({ gm: table.gm, player: await table.sit("Player 1"), id });
    if (table.errors.length > 0) throw new Error(table.errors.join("\n"));
  } finally {
    await table.close();
  }
}

/** Takes each token's initiative, by its id. */
export async function beginCombat(gm, initiatives: Record<string, number>) {
  await gm.run(async (entries) => {
    const sceneId = canvas.scene.id;
    const combat = await Combat.create({ scene: sceneId });
    const combatants = entries.map(([tokenId, initiative]) => ({ tokenId, initiative, sceneId }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
  }, Object.entries(initiatives));
  await gm.click('#combat [data-action="startCombat"]');
}

/** Waits for the newest card to offer a button, such as `move:escape`, with nothing left to write. */
export async function offered(seat, key: string) {
  await seat.page.waitForSelector(`${LAST_CARD} [data-clinch^="${key}"]`);
  await seat.cardText();
}

/** Saves the smallest rectangle that holds everything matched, with a margin in pixels. */
export async function picture(seat, name: string, selector: string, margin = 0) {
  await seat.page.waitForSelector(selector);
  await seat.page.mouse.move(0, 0);
  await seat.run(() => document.fonts.ready.then(twoFrames));
  const boxes = await seat.page.$$eval(selector, (all) =>
    all.map((each) => each.getBoundingClientRect().toJSON()),
  );
  const least = (side: string) => Math.max(0, Math.min(...boxes.map((box) => box[side])) - margin);
  const most = (side: string) => Math.max(...boxes.map((box) => box[side])) + margin;
  const [x, y] = [least("left"), least("top")];
  await seat.page.screenshot({
    path: join(PROJECT, "docs/images", `${name}.webp`),
    quality: 90,
    clip: { x, y, width: most("right") - x, height: most("bottom") - y },
    captureBeyondViewport: false,
  });
}

export async function pictureOfCard(seat, name: string, key: string) {
  await offered(seat, key);
  await seat.run(() => ui.chat.scrollBottom());
  await picture(seat, name, LAST_CARD);
}

/** The tokens, with the HUD and its palette if they are open. */
export function pictureOfMap(seat, name: string, tokens: string[]) {
  const parts = tokens.map((id) => `#board [data-token-id="${id}"]`);
  return picture(seat, name, [...parts, "#token-hud button", ".clinch-palette"].join(), 28);
}
