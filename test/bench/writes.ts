import { startFight } from "./fights.ts";

/** The server holds each write this long, so that writes made together land together and others land well apart. */
const DELAY_MS = 200;
const MAX_TRIES = 30;

/** The rounds of writes after the last answer of one exchange. Hit points are written by the game system. */
async function roundsOf({ table, by, on }, move: string): Promise<{ success: boolean; rounds: number }> {
  let times: number[] = [];
  Object.assign(table.table.faults, {
    delayMs: DELAY_MS,
    onPacket: ({ request }) => void (request?.type === "answer" && (times = [])),
    onWrite: ({ action, data }) =>
      void ((action !== "update" || !data[0].system?.hp) && times.push(performance.now())),
  });
  const success = await table.gm.run((attempt) => playMove(attempt), { move, by, on });
  await new Promise((resolve) => setTimeout(resolve, 3 * DELAY_MS));
  return { success, rounds: times.filter((time, index) => !(time - times[index - 1] < DELAY_MS / 2)).length };
}

/** Tries each move in turn until it succeeds, and gives the most rounds that any try took. */
async function mostRounds(browser, ruleset: string, moves: string[], options = {}): Promise<number> {
  const fight = await startFight(browser, ruleset, options);
  let most = 0;
  for (const move of moves) {
    for (let tries = 0, success = false; !success; tries++) {
      if (tries === MAX_TRIES) throw new Error(`"${move}" never succeeded under ${ruleset}.`);
      const result = await roundsOf(fight, move);
      [success, most] = [result.success, Math.max(most, result.rounds)];
    }
  }
  await fight.table.close();
  return most;
}

export async function measureWrites(browser) {
  return {
    grip: await mostRounds(browser, "becmi-force", ["grapple"]),
    kobolds: await mostRounds(browser, "close-combat", ["engage", "grapple"], { crowd: 12 }),
  };
}
