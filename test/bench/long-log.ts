import { randomID } from "../harness/common/merge.ts";
import { startFight } from "./fights.ts";
import { compareGrapples, timeGrapple } from "./scale.ts";

/** The old cards are shared out among this many pairs, one of which is the pair that is timed. */
const PAIRS = 25;

/** A table whose log is copies of one grapple and its release. */
async function tableWithLog(browser, cards: number) {
  const { table, by, on } = await startFight(browser, "becmi-force");
  const { scenes, messages } = table.table.world;
  const pair = { scene: scenes[0]._id, by, on };
  await table.gm.run(timeGrapple, pair);
  const models = messages.splice(0).filter(({ flags }) => flags.clinch?.card);
  const pairs = [[by[0], on[0]], ...Array.from({ length: PAIRS - 1 }, () => [randomID(), randomID()])];
  for (let sequence = 0; sequence < cards; sequence++) {
    const [model, [one, other]] = [models[sequence % 2], pairs[(sequence >> 1) % PAIRS]];
    const json = JSON.stringify(model).replaceAll(model._id, randomID());
    const copy = JSON.parse(json.replaceAll(by[0], one).replaceAll(on[0], other));
    messages.push({ ...copy, flags: { clinch: { card: { ...copy.flags.clinch.card, sequence } } } });
  }
  await table.gm.reload();
  return { table, pair };
}

export async function measureLongLog(browser) {
  return compareGrapples([await tableWithLog(browser, 500), await tableWithLog(browser, 5000)]);
}
