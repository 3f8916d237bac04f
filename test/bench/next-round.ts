import { startFight } from "./fights.ts";
import { writesUntilQuiet } from "./traffic.ts";

const HOLDS = 100;

/** Runs in the page. Fills a scene that nobody views with copies of one hold. */
async function fillScene(pair: string[], count: number) {
  const [holder, held] = pair.map((id) => canvas.scene.tokens.get(id));
  const model = held.toObject();
  await game.modules.get("clinch").api.setHold({ holder, held });
  const { state } = canvas.scene.flags.clinch;
  const scene = await Scene.create({ name: "Brawl", width: 3500, height: 3500, grid: { size: 70 } });
  const places = Array.from({ length: 2 * count }, (_, n) => ({
    ...model,
    x: 70 * (n % 40),
    y: 140 * Math.floor(n / 40),
  }));
  const tokens = await scene.createEmbeddedDocuments("Token", places);
  const holds = Array.from({ length: count }, (_, n) => ({
    ...Object.values(state.holds)[0],
    id: foundry.utils.randomID(),
    holder: tokens[2 * n].id,
    held: tokens[2 * n + 1].id,
  }));
  const byId = Object.fromEntries(holds.map((hold) => [hold.id, hold]));
  await scene.update({ "flags.clinch.state": { ...state, scene: scene.id, holds: byId } });
}

/** Runs in the page. Comes once the statuses are written, since the stand-in draws its whole tracker at every write. */
async function beginCombat() {
  const scene = game.scenes.getName("Brawl");
  await game.settings.set("ose", "rerollInitiative", "keep");
  const combat = await Combat.create({ scene: scene.id });
  await combat.createEmbeddedDocuments(
    "Combatant",
    scene.tokens.contents.map(({ id }, n) => ({ tokenId: id, sceneId: scene.id, initiative: 1000 - n })),
  );
  await combat.startCombat();
}

/** Clinch's writes for one Next Round. The tracker's own update is not among them. */
export async function measureNextRound(browser) {
  const { table, by, on } = await startFight(browser, "becmi-force");
  await writesUntilQuiet(table, () => table.gm.run(fillScene, [by[0], on[0]], HOLDS));
  await writesUntilQuiet(table, () => table.gm.run(beginCombat));
  const start = performance.now();
  const all = await writesUntilQuiet(table, () =>
    table.gm.run(async () => void (await game.combats.contents[0].nextRound())),
  );
  const { holds, clocks } = table.table.world.scenes.at(-1).flags.clinch.state;
  await table.close();
  if (Object.keys(holds).length !== HOLDS || Object.values(clocks)[0]?.round !== 2)
    throw new Error("The holds did not last into round 2.");
  const writes = all.filter(({ type }) => type !== "Combat");
  return { writes: writes.length, bytes: JSON.stringify(writes).length, ms: writes.at(-1).at - start };
}
