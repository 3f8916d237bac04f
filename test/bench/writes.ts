import { startFight } from "./fights.ts";
import { pause, roundsIn } from "./traffic.ts";

/** The server holds each write this long, so that writes made together land together and others land well apart. */
const DELAY_MS = 300;
const MAX_TRIES = 30;

/** The rounds of writes after the last answer of one exchange. Hit points are written by the game system. */
async function roundsOf({ table, by, on }, move: string) {
  let writes = [];
  Object.assign(table.table.faults, {
    delayMs: DELAY_MS,
    onPacket: ({ request }) => void (request?.type === "answer" && (writes = [])),
    onWrite: ({ action, type, data }) =>
      void (
        (action !== "update" || !data[0].system?.hp) &&
        writes.push({ action, type, at: performance.now() })
      ),
  });
  const success = await table.gm.run((attempt) => playMove(attempt), { move, by, on });
  await pause(2 * DELAY_MS);
  const effects = new Set(writes.flatMap(({ action, type }) => (type === "ActiveEffect" ? action : [])));
  const times = writes.map(({ at }) => at);
  return {
    success,
    rounds: roundsIn(times, DELAY_MS),
    swapsStatuses: effects.has("create") && effects.has("delete"),
  };
}

/** Tries a move until it succeeds, and gives the most rounds that any try took. */
async function mostRounds(fight, move: string, { mustSwapStatuses = false } = {}): Promise<number> {
  for (let tries = 0, most = 0; tries < MAX_TRIES; tries++) {
    const { success, rounds, swapsStatuses } = await roundsOf(fight, move);
    most = Math.max(most, rounds);
    if (!success) continue;
    if (mustSwapStatuses && !swapsStatuses)
      throw new Error(`"${move}" did not both remove and add a status.`);
    return most;
  }
  throw new Error(`"${move}" never succeeded.`);
}

export async function measureWrites(browser) {
  const duel = await startFight(browser, "becmi-force");
  await duel.table.gm.run(() => void (CONFIG.Dice.randomUniform = () => 0.001));
  const grip = await mostRounds(duel, "grapple");
  await duel.table.close();
  const swarm = await startFight(browser, "close-combat", { crowd: 12 });
  const engage = await mostRounds(swarm, "engage");
  const swap = await mostRounds(swarm, "grapple", { mustSwapStatuses: true });
  await swarm.table.close();
  return { grip, engage, swap };
}
