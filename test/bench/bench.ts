/** `npm run -s bench [-- [--runs N] KEY...]`: a table for people, then one line of JSON. The method is in docs/speed.md. */
import { parseArgs } from "node:util";
import { launchBrowser } from "../harness/driver/game.ts";
import { measureBlocking } from "./blocking.ts";
import { measureCrowd } from "./crowd.ts";
import { measureRoundTrips, measureSixApart, measureSixAtOnce } from "./delay.ts";
import { measureIdle } from "./idle.ts";
import { measureLongLog } from "./long-log.ts";
import { measureNextRound } from "./next-round.ts";
import { measureRules } from "./rules.ts";
import { measureScale } from "./scale.ts";
import { measureStartup } from "./startup.ts";
import { median } from "./traffic.ts";
import { measureWrites } from "./writes.ts";

const rounded = (value: number) => Number(value.toPrecision(3));
const atMost = (limit, value, detail = "") => ({ value, target: `≤ ${limit}`, met: value <= limit, detail });
const ratio = (limit, { large, small }) =>
  atMost(limit, rounded(large / small), `${rounded(large)} ms over ${rounded(small)} ms`);

let [timingRules, launching] = [undefined, undefined];
const rules = () => (timingRules ??= measureRules());
const browser = () => (launching ??= launchBrowser());

/** The rules come first, since a browser would compete with them for the processor. */
const FIGURES = {
  oddsMs: async () => atMost(4, rounded((await rules()).oddsMs)),
  paletteMs: async () => atMost(8, rounded((await rules()).paletteMs)),
  async fightsPerSecond() {
    const { perSecond, ruleset } = (await rules()).slowestFights;
    return { value: perSecond, target: "≥ 5000", met: perSecond >= 5000, detail: ruleset };
  },
  async startupGzipBytes() {
    const { bytes, system, ruleset } = await measureStartup(await browser());
    return atMost(40_000, bytes, `${system} with ${ruleset}`);
  },
  async roundTrips() {
    const { rounds, ms } = await measureRoundTrips(await browser());
    return atMost(5, rounds, `${rounded(ms)} ms at 150 ms`);
  },
  async writeRounds() {
    const rounds = await measureWrites(await browser());
    const detail = Object.entries(rounds).map((each) => each.join(" "));
    return atMost(3, Math.max(...Object.values(rounds)), detail.join(", "));
  },
  sixAtOnceRatio: async () => ratio(1.5, await measureSixAtOnce()),
  sixApartRatio: async () => ratio(1.5, await measureSixApart()),
  async nextRoundWrites() {
    const { writes, bytes, ms } = await measureNextRound(await browser());
    return atMost(5, writes, `${bytes} bytes in ${rounded(ms)} ms`);
  },
  crowdRatio: async () => ratio(15, await measureCrowd(await browser())),
  longLogRatio: async () => ratio(1.25, await measureLongLog(await browser())),
  scaleRatio: async () => ratio(2, await measureScale(await browser())),
  async idleHookMicroseconds() {
    const { move, chat, bytesInPlay } = await measureIdle(await browser());
    const detail = `move ${rounded(move)}, chat ${rounded(chat)}; ${bytesInPlay} bytes fetched by then`;
    return atMost(20, rounded(Math.max(move, chat)), detail);
  },
  blockedMs: async () => atMost(50, rounded(await measureBlocking(await browser()))),
};

const { values, positionals } = parseArgs({
  options: { runs: { type: "string", default: "1" } },
  allowPositionals: true,
});
const known = Object.keys(FIGURES);
if (!/^[1-9]\d?$/.test(values.runs) || positionals.some((key) => !known.includes(key))) {
  console.error(`--runs must be from 1 to 99, and the figures are: ${known.join(", ")}.`);
  process.exit(2);
}
const keys = known.filter((key) => positionals.length === 0 || positionals.includes(key));

async function runOnce() {
  const figures = {};
  try {
    for (const key of keys) {
      figures[key] = await FIGURES[key]();
      console.error(`${key}: ${figures[key].value} ${figures[key].detail}`);
    }
    return figures;
  } finally {
    await (await launching)?.close();
    [timingRules, launching] = [undefined, undefined];
  }
}

function rowOf(figures) {
  const all = figures.map(({ value }) => value);
  const { value, target, met, detail } = figures.find((figure) => figure.value === median(all));
  return {
    median: value,
    worst: target.startsWith("≥") ? Math.min(...all) : Math.max(...all),
    target,
    met,
    detail,
  };
}

const runs = [];
while (runs.length < Number(values.runs)) runs.push(await runOnce());
const rows = keys.map((key) => [key, rowOf(runs.map((run) => run[key]))]);
console.table(Object.fromEntries(rows));
console.log(JSON.stringify(Object.fromEntries(rows.map(([key, row]) => [key, row.median]))));
