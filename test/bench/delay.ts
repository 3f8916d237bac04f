/** Players' grapples over a slow connection. */
import { Game, launchBrowser } from "../harness/driver/game.ts";
import { BRIGAND, WRESTLER } from "../harness/server/creatures.ts";
import { emptyWorld } from "../harness/server/practice-world.ts";
import { median, roundsIn, writesUntilQuiet } from "./traffic.ts";

const DELAY_MS = 150;
/** Long enough that a page's own work never looks like a delay. */
const COUNTING_DELAY_MS = 400;
const RUNS = 5;

/** Each player has a wrestler, beside a brigand of the GM's. */
async function seatPlayers(browser, count: number) {
  const world = emptyWorld();
  for (let n = 3; n <= count; n++)
    world.users.push({ _id: `player${n}`.padEnd(16, "0"), name: `Player ${n}`, role: 1, flags: {} });
  const table = await Game.start(browser, { world });
  await table.setting("ruleset", "becmi-force");
  const fights = [];
  for (let n = 1; n <= count; n++) {
    const by = await table.place(WRESTLER, { at: [2 * n, 4], owner: `Player ${n}` });
    const on = await table.place(BRIGAND, { at: [2 * n, 5] });
    fights.push({ seat: await table.sit(`Player ${n}`), pair: [by, on] });
  }
  return { table, fights };
}

/**
 * Runs in the page. Starts a grapple at a moment of the wall clock, and gives the time from then until each of these
 * grapplers has its finished card.
 */
async function grappleAt(moment: number, pair: string[], grapplers = [pair[0]]): Promise<number> {
  const [by, on] = pair.map((id) => canvas.scene.tokens.get(id));
  CONFIG.Dice.randomUniform = () => 0.001;
  await new Promise((resolve) => setTimeout(resolve, moment - Date.now()));
  const awaited = new Set(grapplers);
  const over = new Promise((resolve) => {
    const hear = (exchange) => {
      if (!awaited.delete(exchange.by[0].id) || (exchange.success && awaited.size > 0)) return;
      Hooks.off("clinch.postExchange", hear);
      resolve({ success: exchange.success, ms: Date.now() - moment });
    };
    Hooks.on("clinch.postExchange", hear);
  });
  await game.modules.get("clinch").api.startMove({ move: "grapple", by, on });
  const { success, ms } = await over;
  if (!success) throw new Error("A grapple failed on two twenties.");
  return ms;
}

/** The time until the last of these fights has its finished card. */
async function grappleTogether({ table: { faults } }, fights, delayMs: number): Promise<number> {
  faults.delayMs = delayMs;
  const moment = Date.now() + 100;
  const times = await Promise.all(fights.map(({ seat, pair }) => seat.run(grappleAt, moment, pair)));
  faults.delayMs = 0;
  return Math.max(...times);
}

/**
 * As `grappleTogether`, but only the GM's page and the first player's use this machine, and that player waits for every
 * card. Each other page is stopped once it has sent its request, if it has one.
 */
async function grappleApart(
  { table: { faults }, gm, seats },
  [watched, ...others],
  delayMs: number,
): Promise<number> {
  const debuggers = new Map();
  for (const seat of seats.filter((each) => each !== gm && each !== watched.seat)) {
    debuggers.set(seat.user, await seat.page.createCDPSession());
    await debuggers.get(seat.user).send("Debugger.enable");
    if (!others.some((fight) => fight.seat === seat)) await debuggers.get(seat.user).send("Debugger.pause");
  }
  faults.onPacket = ({ kind }, { name }) =>
    void (kind === "request" && debuggers.get(name)?.send("Debugger.pause"));
  faults.delayMs = delayMs;
  const moment = Date.now() + 100;
  const stopped = others.map(({ seat, pair }) => seat.run(grappleAt, moment, pair));
  const grapplers = [watched, ...others].map(({ pair }) => pair[0]);
  const ms = await watched.seat.run(grappleAt, moment, watched.pair, grapplers);
  Object.assign(faults, { delayMs: 0, onPacket: null });
  await Promise.all([...debuggers.values()].map((session) => session.detach()));
  await Promise.all(stopped);
  return ms;
}

async function releaseAll(table, fights): Promise<void> {
  const release = async (pairs) => {
    for (const pair of pairs) {
      const [holder, held] = pair.map((id) => canvas.scene.tokens.get(id));
      await game.modules.get("clinch").api.releaseHold({ holder, held });
    }
  };
  const pairs = fights.map(({ pair }) => pair);
  await writesUntilQuiet(table, () => table.gm.run(release, pairs));
}

async function timeAndRelease(table, fights, delayMs: number, grapple = grappleTogether): Promise<number> {
  const ms = await grapple(table, fights, delayMs);
  await releaseAll(table, fights);
  return ms;
}

/** Counts the player's requests and the referee's writes that had to follow one another. */
export async function measureRoundTrips(browser) {
  const { table, fights } = await seatPlayers(browser, 1);
  await timeAndRelease(table, fights, 0);
  const [times, requests] = [[], new Set()];
  Object.assign(table.table.faults, {
    onWrite: () => void times.push(performance.now()),
    onPacket({ kind, id }, { name }) {
      if (kind === "request" && name === "Player 1" && !requests.has(id)) times.push(performance.now());
      if (kind === "request") requests.add(id);
    },
  });
  await grappleTogether(table, fights, COUNTING_DELAY_MS);
  const rounds = roundsIn(times, COUNTING_DELAY_MS);
  await releaseAll(table, fights);
  const ms = await timeAndRelease(table, fights, DELAY_MS);
  await table.close();
  return { rounds, ms };
}

/** One and six take turns, so that a slow spell of the machine falls on both. */
async function measureSix(grapple) {
  // The driver would otherwise be sent a copy of every packet that each page hears.
  const browser = await launchBrowser({ networkEnabled: false });
  try {
    const { table, fights } = await seatPlayers(browser, 6);
    await timeAndRelease(table, fights, 0);
    const [alone, together] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      alone.push(await timeAndRelease(table, [fights[0]], DELAY_MS, grapple));
      together.push(await timeAndRelease(table, fights, DELAY_MS, grapple));
    }
    await table.close();
    return { small: median(alone), large: median(together) };
  } finally {
    await browser.close();
  }
}

export const measureSixAtOnce = () => measureSix(grappleTogether);
export const measureSixApart = () => measureSix(grappleApart);
