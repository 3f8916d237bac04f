import { startFight } from "./fights.ts";
import { median, writesUntilQuiet } from "./traffic.ts";

const RUNS = 3;
const MAX_TRIES = 20;

/** The milliseconds of a profile during which Clinch's code was on the stack. */
function clinchTimeIn({ nodes, samples, timeDeltas }): number {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const inClinch = new Set();
  const visit = ({ id, callFrame, children = [] }, isUnder: boolean) => {
    if (isUnder || callFrame.url.includes("/modules/clinch/")) inClinch.add(id);
    for (const child of children) visit(byId.get(child), inClinch.has(id));
  };
  visit(nodes[0], false);
  return samples.reduce((total, id, index) => total + (inClinch.has(id) ? timeDeltas[index] : 0), 0) / 1000;
}

/** Runs in the page. Replaces the scene's tokens with a defender and its attackers, and gives their ids. */
async function lineUp([defender, attacker], count: number) {
  await canvas.scene.deleteEmbeddedDocuments(
    "Token",
    canvas.scene.tokens.map(({ id }) => id),
  );
  const crowd = Array.from({ length: count }, (_, n) => ({ ...attacker, x: 70 * (5 + (n % 3)) }));
  const [on, ...by] = await canvas.scene.createEmbeddedDocuments("Token", [defender, ...crowd]);
  return { move: "engage", by: by.map(({ id }) => id), on: [on.id] };
}

/** From the click until the page is quiet again, for an Engage that succeeds. */
async function profileEngage(table, profiler, models, count: number) {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    let attempt, success;
    await writesUntilQuiet(table, async () => (attempt = await table.gm.run(lineUp, models, count)));
    await profiler.send("Profiler.start");
    await writesUntilQuiet(
      table,
      async () => (success = await table.gm.run((given) => playMove(given), attempt)),
    );
    const { profile } = await profiler.send("Profiler.stop");
    if (success) return profile;
  }
  throw new Error(`${count} kobolds never engaged.`);
}

export async function measureCrowd(browser) {
  const { table, by, on } = await startFight(browser, "close-combat", { crowd: 1 });
  await table.setting("options", { "close-combat": { room: 30 } });
  const models = await table.gm.run(
    (ids) => ids.map((id) => canvas.scene.tokens.get(id).toObject()),
    [on[0], by[0]],
  );
  const profiler = await table.gm.page.createCDPSession();
  await profiler.send("Profiler.enable");
  await profileEngage(table, profiler, models, 3);
  const [small, large] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    small.push(clinchTimeIn(await profileEngage(table, profiler, models, 3)));
    large.push(clinchTimeIn(await profileEngage(table, profiler, models, 30)));
  }
  await table.close();
  return { small: median(small), large: median(large) };
}
