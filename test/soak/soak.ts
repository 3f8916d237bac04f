/** `npm run -s soak -- --steps N --seed S`: a GM and two players do random things, and nothing may go wrong. */
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { BUILT_IN_RULESETS } from "../../src/rulesets/index.ts";
import { Game, launchBrowser } from "../harness/driver/game.ts";
import { BRIGAND, IMP, LURKER, THIEF, WRESTLER } from "../harness/server/creatures.ts";
import { actAtRandom } from "./actions.ts";
import { viewOf, violationsIn } from "./invariants.ts";

const SETTLE_MS = 8000;
/** A fresh table every so often keeps the chat log, and so each step, short. */
const MAX_STEPS_A_TABLE = 250;

/** Park and Miller's generator. Its source is also sent to the pages, to seed their dice. */
function seeded(seed: number) {
  let state = (seed % 2_147_483_646) + 1;
  return () => ((state = (state * 48_271) % 2_147_483_647) - 1) / 2_147_483_646;
}

async function setUp(browser, ruleset: string, generation: number, random) {
  const table = await Game.start(browser, { generation });
  await table.setting("ruleset", ruleset);
  const cast = [[WRESTLER, "Player 1"], [THIEF, "Player 2"], [LURKER], [BRIGAND], [IMP]];
  const tokens = [];
  for (const [index, [creature, owner]] of cast.entries()) {
    tokens.push(
      await table.place(
        { ...creature, hp: 5000 },
        { at: [5 + (index % 3), 4 + Math.floor(index / 3)], owner },
      ),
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
  const seats = [table.gm, ...(await Promise.all(["Player 1", "Player 2"].map((name) => table.sit(name))))];
  await table.setting("autoRoll", true, seats[2]);
  const seedDice = (seat) =>
    seat.run(`void (CONFIG.Dice.randomUniform = (${seeded})(${Math.floor(random.fraction() * 1e9)}))`);
  for (const seat of seats) await seedDice(seat);
  return { table, seats, tokens, random, seedDice };
}

/** Writes take a moment to land everywhere, so a violation counts only if it does not clear. */
async function lastingViolations({ table, seats }, rulesets): Promise<string[]> {
  const deadline = Date.now() + SETTLE_MS;
  for (;;) {
    await sleep(10 + 2 * table.table.faults.delayMs);
    const violations = violationsIn(await Promise.all(seats.map(viewOf)), rulesets);
    if (violations.length === 0 || Date.now() > deadline) return [...violations, ...table.errors];
  }
}

const { values } = parseArgs({
  options: { steps: { type: "string", default: "200" }, seed: { type: "string", default: "1" } },
});
if (!/^[1-9]\d{0,5}$/.test(values.steps) || !/^\d{1,9}$/.test(values.seed)) {
  console.error("--steps must be a whole number from 1 to 999999, and --seed one of up to nine digits.");
  process.exit(2);
}
const steps = Number(values.steps);
const fraction = seeded(Number(values.seed));
const random = { fraction, pick: (list) => list[Math.floor(fraction() * list.length)] };
const rulesets = new Map(
  await Promise.all(BUILT_IN_RULESETS.map(async (entry) => [entry.id, await entry.load()] as const)),
);
const ids = [...rulesets.keys()];
const stepsATable = Math.min(MAX_STEPS_A_TABLE, Math.ceil(steps / ids.length));

const browser = await launchBrowser();
const played = new Set<string>();
let [taken, violations] = [0, []];
try {
  for (let round = 0; taken < steps && violations.length === 0; round++) {
    const [ruleset, generation] = [ids[round % ids.length], random.pick([13, 14])];
    const soak = await setUp(browser, ruleset, generation, random);
    const log: string[] = [];
    while (log.length < stepsATable && taken < steps && violations.length === 0) {
      log.push(await actAtRandom(soak));
      taken++;
      violations = await lastingViolations(soak, rulesets);
    }
    const { cards } = await viewOf(soak.table.gm);
    played.add(ruleset);
    console.log(`${ruleset} on v${generation}: ${log.length} steps, ${cards.length} cards`);
    if (violations.length > 0)
      console.log(`After step ${taken} (${log.slice(-8).join("; ")}):\n${violations.join("\n")}`);
    await soak.table.close();
  }
} finally {
  await browser.close();
}
console.log(JSON.stringify({ steps: taken, violations: violations.length, rulesets: [...played] }));
process.exitCode = violations.length > 0 ? 1 : 0;
