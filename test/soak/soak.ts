/** `npm run -s soak -- --steps N --seed S`: a GM and two players do random things, and nothing may go wrong. */
import { parseArgs } from "node:util";
import { completeRuleset } from "../../src/engine/index.ts";
import { BUILT_IN_RULESETS } from "../../src/rulesets/index.ts";
import { Game, launchBrowser } from "../harness/driver/game.ts";
import { BRIGAND, IMP, LURKER, THIEF, WRESTLER } from "../harness/server/creatures.ts";
import { actAtRandom } from "./actions.ts";
import { disagreementsIn, violationsIn } from "./invariants.ts";
import { drawPosts } from "./map-actions.ts";
import { watchMap } from "./map-invariants.ts";
import { viewOf } from "./view.ts";
import { describeFailure, watchWrites } from "./watch.ts";

const SETTLE_MS = 8000;
const LOOK_AGAIN_MS = 100;
/** The places in the cast of those who keep their own few hit points. */
const MORTALS = [3, 4];
/** A fresh table every so often keeps the chat log, and so each step, short. */
const MAX_STEPS_A_TABLE = 250;

/** Park and Miller's generator. Its source is also sent to the pages, to seed their dice. */
function seeded(seed: number) {
  let state = (seed % 2_147_483_646) + 1;
  return () => ((state = (state * 48_271) % 2_147_483_647) - 1) / 2_147_483_646;
}

async function setUp(browser, ruleset, generation: number, random) {
  const table = await Game.start(browser, { generation });
  await table.setting("ruleset", ruleset.id);
  const cast = [[WRESTLER, "Player 1"], [THIEF, "Player 2"], [LURKER], [BRIGAND], [IMP]];
  const tokens = [];
  for (const [index, [creature, owner]] of cast.entries()) {
    tokens.push(
      await table.place(MORTALS.includes(index) ? creature : { ...creature, hp: 5000 }, {
        at: [5 + (index % 3), 4 + Math.floor(index / 3)],
        owner,
      }),
    );
  }
  await table.gm.run(async (ids) => {
    const combat = await Combat.create({ scene: canvas.scene.id });
    await combat.createEmbeddedDocuments(
      "Combatant",
      ids.map((tokenId, initiative) => ({ tokenId, initiative, sceneId: canvas.scene.id })),
    );
    await combat.startCombat();
  }, tokens);
  await drawPosts(table.gm);
  const seats = [table.gm, ...(await Promise.all(["Player 1", "Player 2"].map((name) => table.sit(name))))];
  await table.setting("autoRoll", true, seats[2]);
  const seedDice = (seat) =>
    seat.run(`void (CONFIG.Dice.randomUniform = (${seeded})(${Math.floor(random.fraction() * 1e9)}))`);
  for (const seat of seats) await seedDice(seat);
  const view = await viewOf(table.gm);
  table.table.faults.delayMs = leastDelayMs;
  return {
    ...{ table, seats, tokens, random, seedDice, ruleset, rulesets, view, leastDelayMs },
    mortals: MORTALS,
    armour: new Map(view.tokens.map(({ name, ac }) => [name, ac])),
    watch: watchWrites(table.table),
    mapViolations: watchMap(table.table, rulesets),
    /** The holds that one write last ended, and how many cards there were before it. */
    together: { holds: [], afterCards: 0 },
  };
}

/** Writes take a moment to land everywhere, so a violation counts only if it does not clear. */
async function lastingViolations(soak): Promise<string[]> {
  const deadline = Date.now() + SETTLE_MS;
  const [gm, ...players] = soak.seats;
  for (;;) {
    const written = soak.watch.nextWrite(LOOK_AGAIN_MS);
    const views = [await viewOf(gm)];
    let violations = violationsIn(views[0], soak);
    // The players are asked only once the GM's view is in order, since each look takes time from the referee.
    if (violations.length === 0) {
      views.push(...(await Promise.all(players.map(viewOf))));
      violations = disagreementsIn(views);
    }
    if (violations.length === 0 || Date.now() > deadline) {
      soak.view = views[0];
      return [...violations, ...soak.table.errors];
    }
    await written;
  }
}

const { values } = parseArgs({
  options: {
    steps: { type: "string", default: "200" },
    seed: { type: "string", default: "1" },
    delay: { type: "string", default: "0" },
    ruleset: { type: "string", multiple: true },
  },
});
if (!/^[1-9]\d{0,5}$/.test(values.steps) || !/^\d{1,9}$/.test(values.seed)) {
  console.error("--steps must be a whole number from 1 to 999999, and --seed one of up to nine digits.");
  process.exit(2);
}
if (!/^[0-3]?\d{1,2}$/.test(values.delay)) {
  console.error("--delay must be a whole number of milliseconds, under 400.");
  process.exit(2);
}
const [steps, leastDelayMs] = [Number(values.steps), Number(values.delay)];
const fraction = seeded(Number(values.seed));
const random = { fraction, pick: (list) => list[Math.floor(fraction() * list.length)] };
const rulesets = new Map(
  await Promise.all(
    BUILT_IN_RULESETS.map(async (entry) => [entry.id, await completeRuleset(await entry.load())] as const),
  ),
);
const ids = values.ruleset ?? [...rulesets.keys()];
if (!ids.every((id) => rulesets.has(id))) {
  console.error(`--ruleset must be one of ${[...rulesets.keys()].join(", ")}.`);
  process.exit(2);
}
const stepsATable = Math.min(MAX_STEPS_A_TABLE, Math.ceil(steps / ids.length));

const browser = await launchBrowser();
const played = new Set<string>();
let [taken, violations] = [0, []];
try {
  for (let round = 0; taken < steps && violations.length === 0; round++) {
    const [ruleset, generation] = [ids[round % ids.length], random.pick([13, 14])];
    const soak = await setUp(browser, rulesets.get(ruleset), generation, random);
    const log: string[] = [];
    const began = Date.now();
    while (log.length < stepsATable && taken < steps && violations.length === 0) {
      taken++;
      try {
        log.push(await actAtRandom(soak));
        violations = await lastingViolations(soak);
      } catch (error) {
        log.push("a step that threw");
        violations = [error.stack];
      }
    }
    played.add(ruleset);
    const counts = `${log.length} steps, ${soak.view.cards.length} cards, ${soak.watch.endings.size} holds ended`;
    console.log(
      `${ruleset} on v${generation}: ${counts}, ${Math.round((Date.now() - began) / log.length)} ms a step`,
    );
    if (violations.length > 0) {
      console.log(describeFailure(soak, log, await Promise.all(soak.seats.map(viewOf))));
      console.log(`After step ${taken}:\n${violations.join("\n")}`);
    }
    await soak.table.close();
  }
} finally {
  await browser.close();
}
console.log(JSON.stringify({ steps: taken, violations: violations.length, rulesets: [...played] }));
process.exitCode = violations.length > 0 ? 1 : 0;
