import { startFight } from "./fights.ts";
import { median } from "./traffic.ts";

const WARM_UP = 5;
const RUNS = 21;

/** Runs in the page. Fills a scene that nobody views, so that the stand-in's own drawing is not timed. */
async function crowdedScene(model: string, count: number, holdCount: number) {
  const data = canvas.scene.tokens.get(model).toObject();
  const scene = await Scene.create({ name: "Crowd", width: 3500, height: 3500, grid: { size: 70 } });
  const places = Array.from({ length: count }, (_, n) => ({
    ...data,
    x: 70 * (n % 40),
    y: 140 * Math.floor(n / 40),
  }));
  const tokens = await scene.createEmbeddedDocuments("Token", places);
  const { api } = game.modules.get("clinch");
  for (let n = 0; n < holdCount; n++) await api.setHold({ holder: tokens[2 * n], held: tokens[2 * n + 1] });
  return { scene: scene.id, by: [tokens.at(-2).id], on: [tokens.at(-1).id] };
}

/** Runs in the page. The time from the click to the finished card, of a grapple that takes hold. */
export async function timeGrapple(pair): Promise<number> {
  const [holder, held] = [pair.by[0], pair.on[0]].map((id) => game.scenes.get(pair.scene).tokens.get(id));
  CONFIG.Dice.randomUniform = () => 0.001;
  const start = performance.now();
  if (!(await playMove({ ...pair, move: "grapple" }))) throw new Error("A grapple failed on two twenties.");
  const time = performance.now() - start;
  await game.modules.get("clinch").api.releaseHold({ holder, held });
  // Lets the page finish drawing, which would otherwise be timed with the other table's grapple.
  await new Promise((resolve) => setTimeout(() => requestIdleCallback(resolve), 120));
  return time;
}

async function crowdedTable(browser, tokens: number, holds: number) {
  const { table, by } = await startFight(browser, "becmi-force");
  return { table, pair: await table.gm.run(crowdedScene, by[0], tokens, holds) };
}

/** The two tables take turns, so that a slow spell of the machine falls on both. */
export async function compareGrapples(tables) {
  const times = tables.map(() => []);
  for (let run = 0; run < WARM_UP + RUNS; run++)
    for (const [index, { table, pair }] of tables.entries())
      times[index].push(await table.gm.run(timeGrapple, pair));
  await Promise.all(tables.map(({ table }) => table.close()));
  const [small, large] = times.map((each) => median(each.slice(WARM_UP)));
  return { small, large };
}

export async function measureScale(browser) {
  return compareGrapples([await crowdedTable(browser, 50, 10), await crowdedTable(browser, 500, 100)]);
}
