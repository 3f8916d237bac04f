import { expect, test } from "vitest";
import { cardsOf, poll, startDuel } from "./fixture.ts";
import { failureOf, runScript, takeErrors, worldWith } from "./outsiders.ts";

/** This ruleset has no `release`, and `slip` has no strings and writes to the hold that it is given. */
const SUMO = `Hooks.once("clinch.register", (api) => api.registerRuleset({
  id: "sumo",
  strings: {
    moves: { charge: { label: "<i>Charge</i>", hint: "" } },
    choices: { belt: { label: "Belt", hint: "" }, slap: { label: "Slap", hint: "" } },
    said: { how: "How?", won: "{by} has {on} by the belt." },
  },
  build({ choose, rulesetOption, rulesetText, say, setHold }) {
    const [words, answer] = [rulesetText("sumo"), rulesetOption("sumo")];
    const charge = { aim: "foe", icon: "person", refusal: () => null, *run({ by, on }) {
      yield* choose(by[0], words("said.how"), [answer("belt"), answer("slap")]);
      yield* say(words("said.won", { by, on }));
      return [setHold({ holder: by[0].id, held: on[0].id }, "belt")];
    } };
    const slip = { aim: "hold", icon: "person", refusal: () => null, run({ holds }) {
      holds[0].stage = "spoilt";
      throw new Error("slipped");
    } };
    const belt = { statuses: () => ({ holder: [], held: ["grappled"] }), leader: () => null, reminders: () => [] };
    return { stats: {}, options: {}, stages: { belt }, moves: { charge, slip }, opening: "charge" };
  },
}));`;

test("a careless ruleset plays, and leaves readable cards and holds that can be released when it goes", async () => {
  const { table, gm, player, hero, foe } = await startDuel({
    ruleset: "sumo",
    world: worldWith({ after: [SUMO] }),
  });
  const start = (move) => failureOf(player, `api.startMove({ move: "${move}", on: token("${foe}") })`);
  const moves = await runScript(player, `return (await api.getMoves(token("${hero}"))).map((m) => m.label)`);
  expect(moves).toEqual(["<i>Charge</i>", "slip", "Release"]);
  await start("charge");
  await player.onCard("choice:belt");
  await poll(() => player.cardButtons()).toContain("Release");

  await start("slip");
  await poll(() => player.cardText()).toContain("failed in moves.slip.run: slipped");
  expect(await runScript(gm, `return (await api.getHolds(token("${hero}")))[0].stage`)).toBe("belt");
  expect(takeErrors(table, /slipped/)).toHaveLength(1);

  await start("charge");
  table.table.world.otherModules = {};
  await gm.reload();
  await poll(() => gm.cardText()).toContain("Its ruleset “sumo” is not installed");
  const log = (await gm.texts(".chat-log")).join();
  expect(log).toContain("<i>Charge</i>");
  expect(log).toContain("Wrestler has Marsh Lurker by the belt.");
  expect(log).not.toContain("CLINCH.");
  await gm.screenshot("api-uninstalled");
  await runScript(player, `await api.releaseHold({ holder: token("${hero}"), held: token("${foe}") })`);
  await poll(() => cardsOf(table).at(-1).state).toBe("done");
  expect(await table.holds()).toEqual([]);

  // The player has not reloaded, and so still has the ruleset.
  expect(await start("charge")).toContain("one of you lacks its module");
  const standIn = "The world's ruleset “sumo” is not installed";
  await runScript(gm, `await api.startMove({ by: token("${foe}"), on: token("${hero}") })`);
  await poll(() => player.cardText()).toContain(standIn);
  await gm.openMenu("ruleset");
  await poll(() => gm.texts(".clinch-form-summary")).toEqual([expect.stringContaining(standIn)]);
});
