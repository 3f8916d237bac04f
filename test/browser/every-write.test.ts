/** Cuts an exchange short at each of its writes in turn. */
import { expect, test } from "vitest";
import { BRIGAND } from "../harness/server/creatures.ts";
import { sendRaw, startRequest } from "./exchanges.ts";
import { cardsOf, poll, startDuel, statusesOf } from "./fixture.ts";

const FAULT = "The disk is full.";

function forgetFault({ table, seats }) {
  table.faults.onWrite = null;
  for (const { errors } of seats)
    errors.splice(0, Infinity, ...errors.filter((each) => !each.includes(FAULT)));
}

/** Plays the player's move with one write refused, and has the GM try again. Returns whether there was such a write. */
async function playRefusing({ table, gm, player, hero, foe }, move: string, nth: number) {
  const [before, request] = [cardsOf(table).length, startRequest(table, move, [hero], [foe])];
  let writes = 0;
  table.table.faults.onWrite = () => {
    if (++writes === nth) throw new Error(FAULT);
  };
  await sendRaw(player, request);
  table.table.faults.onWrite = null;
  if (cardsOf(table).length === before) expect(await sendRaw(player, request)).toBeUndefined();
  if (cardsOf(table).at(-1).state === "applying") await gm.onCard("retry");
  await poll(() =>
    cardsOf(table)
      .slice(before)
      .map(({ state }) => state),
  ).toEqual(["done"]);
  forgetFault(table);
  return writes >= nth;
}

test(
  "a swallow, and the way back out, are finished whichever write is refused",
  { timeout: 180_000 },
  async () => {
    const duel = await startDuel({ system: "dnd5e", ruleset: "srd-2024", foe: BRIGAND });
    const { table, gm, hero, foe } = duel;
    const stats = { _shared: { swallow: "swallow", swallowNeedsHold: false, swallowLargest: "any" } };
    await gm.onToken(hero, "update", { "flags.clinch.overrides": { format: 1, traits: {}, stats } });
    const widthOfFoe = () => gm.run((id) => canvas.scene.tokens.get(id)._source.width, foe);
    let nth = 1;
    for (let isCutShort = true; isCutShort; nth++) {
      isCutShort = await playRefusing(duel, "swallow", nth);
      await poll(() => statusesOf(gm, foe)).toContain("Swallowed");
      expect([await widthOfFoe(), (await table.holds()).length]).toEqual([0.5, 1]);
      isCutShort = (await playRefusing(duel, "let-go", nth)) || isCutShort;
      await poll(() => statusesOf(gm, foe)).toEqual([]);
      expect([await widthOfFoe(), await gm.placeOf(foe), await table.holds()]).toEqual([1, [7, 4], []]);
    }
    expect(nth).toBeGreaterThan(6);
  },
);

test(
  "a grapple that was rolled ahead keeps its dice, whichever write the referee reloads at",
  { timeout: 180_000 },
  async () => {
    const { table, gm, player, hero, foe } = await startDuel({ ruleset: "becmi-force", foe: BRIGAND });
    let nth = 1;
    for (let isCutShort = true; isCutShort; nth++) {
      const before = cardsOf(table).length;
      let writes = 0;
      table.table.faults.onWrite = () => {
        if (++writes > nth) throw new Error(FAULT);
        return writes === nth ? "unanswered" : undefined;
      };
      await player.loadDice([20, 20], [20, 19]);
      await player.grapple(hero);
      await poll(() => writes >= nth || cardsOf(table)[before]?.state === "done").toBe(true);
      isCutShort = writes >= nth;
      await gm.page.goto("about:blank");
      forgetFault(table);
      await gm.join(table.table.url, "Gamemaster");

      await poll(() =>
        cardsOf(table)
          .slice(before)
          .map(({ state }) => state),
      ).toEqual(["done"]);
      const { answers } = cardsOf(table)[before].recording;
      expect(answers.map(({ answer }) => answer.faces)).toEqual([[20], [19]]);
      await poll(() => statusesOf(player, foe)).toContain("Grappled");
      expect(await table.holds()).toHaveLength(1);
      await player.onCard("move:release");
      await poll(() => cardsOf(table)[before + 1]?.state).toBe("done");
      await poll(() => statusesOf(player, foe)).toEqual([]);
    }
    expect(nth).toBeGreaterThan(4);
  },
);
