/** `npm run -s bench`: a table for people, then one line of JSON. The method is in docs/speed.md. */
import { launchBrowser } from "../harness/driver/game.ts";
import { measureBlocking } from "./blocking.ts";
import { measureIdle } from "./idle.ts";
import { measureRules } from "./rules.ts";
import { measureScale } from "./scale.ts";
import { measureStartup } from "./startup.ts";
import { measureWrites } from "./writes.ts";

const rounded = (value: number) => Number(value.toPrecision(3));

// Before the browser starts, which would compete for the processor.
const rules = await measureRules();
const browser = await launchBrowser();
let rows, blockedMs;
try {
  const startup = await measureStartup(browser);
  const writes = await measureWrites(browser);
  const idle = await measureIdle(browser);
  const scale = await measureScale(browser);
  blockedMs = await measureBlocking(browser);
  const atMost = (limit, value, detail = "") => ({
    value,
    target: `≤ ${limit}`,
    met: value <= limit,
    detail,
  });
  rows = {
    startupGzipBytes: atMost(
      50_000,
      startup.bytes,
      `${startup.ruleset}; ${idle.bytesInPlay} once the GM has refereed`,
    ),
    oddsMs: atMost(4, rounded(rules.oddsMs)),
    paletteMs: atMost(8, rounded(rules.paletteMs)),
    fightsPerSecond: {
      value: rules.slowestFights.perSecond,
      target: "≥ 5000",
      met: rules.slowestFights.perSecond >= 5000,
      detail: rules.slowestFights.ruleset,
    },
    writeRounds: atMost(
      4,
      Math.max(writes.grip, writes.kobolds),
      `grip ${writes.grip}, kobolds ${writes.kobolds}`,
    ),
    idleHookMicroseconds: atMost(
      20,
      rounded(Math.max(idle.move, idle.chat)),
      `move ${rounded(idle.move)}, chat ${rounded(idle.chat)}`,
    ),
    scaleRatio: atMost(
      2,
      rounded(scale.large / scale.small),
      `${rounded(scale.large)} ms over ${rounded(scale.small)} ms`,
    ),
  };
} finally {
  await browser.close();
}
console.table(rows);
console.log(`Sparring held the page for at most ${rounded(blockedMs)} ms. The limit is 50.`);
console.log(JSON.stringify(Object.fromEntries(Object.entries(rows).map(([key, { value }]) => [key, value]))));
