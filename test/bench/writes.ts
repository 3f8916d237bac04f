import { startFight } from "./fights.ts";
import { pause, roundsIn } from "./traffic.ts";

/** The server holds each write this long, so that writes made together land together and others land well apart. */
const DELAY_MS = 300;
const MAX_TRIES = 30;

/** The writes after the last answer of one exchange. Hit points are written by the game system. */
async function writesOf(table, play: () => Promise<boolean>) {
  let writes = [];
  Object.assign(table.table.faults, {
    delayMs: DELAY_MS,
    onPacket: ({ request }) => void (request?.type === "answer" && (writes = [])),
    onWrite(write) {
      if (write.action !== "update" || !write.data[0].system?.hp)
        writes.push({ ...write, at: performance.now() });
    },
  });
  const success = await play();
  await pause(2 * DELAY_MS);
  const times = writes.map(({ at }) => at);
  return { success, writes, rounds: roundsIn(times, DELAY_MS) };
}

/** Tries a move until it succeeds, and gives the most rounds that any try took. */
async function mostRounds({ table, by, on }, move: string): Promise<number> {
  const play = () => table.gm.run((attempt) => playMove(attempt), { move, by, on });
  for (let tries = 0, most = 0; tries < MAX_TRIES; tries++) {
    const { success, rounds } = await writesOf(table, play);
    most = Math.max(most, rounds);
    if (success) return most;
  }
  throw new Error(`"${move}" never succeeded.`);
}

/** Turning a hold round takes a status from each creature and gives it another. */
async function roundsOfTurningRound({ table, by, on }): Promise<number> {
  const turnRound = async (pair) => {
    const [holder, held] = pair.map((id) => canvas.scene.tokens.get(id));
    return Boolean(await game.modules.get("clinch").api.setHold({ holder, held }));
  };
  const { writes, rounds } = await writesOf(table, () => table.gm.run(turnRound, [on[0], by[0]]));
  const actions = writes.filter(({ type }) => type === "ActiveEffect").map(({ action }) => action);
  if (!actions.includes("create") || !actions.includes("delete"))
    throw new Error("Turning the hold round did not both remove and add a status.");
  return rounds;
}

export async function measureWrites(browser) {
  const duel = await startFight(browser, "becmi-force");
  await duel.table.gm.run(() => void (CONFIG.Dice.randomUniform = () => 0.001));
  const pair = { grip: await mostRounds(duel, "grapple"), turned: await roundsOfTurningRound(duel) };
  await duel.table.close();
  const swarm = await startFight(browser, "close-combat", { crowd: 12 });
  const kobolds = Math.max(await mostRounds(swarm, "engage"), await mostRounds(swarm, "grapple"));
  await swarm.table.close();
  return { ...pair, kobolds };
}
