import { startFight } from "./fights.ts";

const WARM_UP = 10;
const RUNS = 40;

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

/** Runs in the page. The median time from the click to the finished card, of grapples that take hold. */
async function timeGrapples(pair, warmUp: number, runs: number) {
  const { api } = game.modules.get("clinch");
  const [holder, held] = [pair.by[0], pair.on[0]].map((id) => game.scenes.get(pair.scene).tokens.get(id));
  CONFIG.Dice.randomUniform = () => 0.001;
  const times = [];
  while (times.length < warmUp + runs) {
    const start = performance.now();
    if (!(await playMove({ ...pair, move: "grapple" }))) throw new Error("A grapple failed on two twenties.");
    times.push(performance.now() - start);
    await api.releaseHold({ holder, held });
  }
  return times.slice(warmUp).sort((a, b) => a - b)[runs / 2];
}

async function exchangeMs(browser, tokens: number, holds: number): Promise<number> {
  const { table, by } = await startFight(browser, "becmi-force");
  const pair = await table.gm.run(crowdedScene, by[0], tokens, holds);
  const time = await table.gm.run(timeGrapples, pair, WARM_UP, RUNS);
  await table.close();
  return time;
}

export async function measureScale(browser) {
  return { small: await exchangeMs(browser, 50, 10), large: await exchangeMs(browser, 500, 100) };
}
