import { expect, test } from "vitest";
import { EXAMPLES } from "../support/api-examples.ts";
import { LURKER } from "../harness/server/creatures.ts";
import { poll, startDuel } from "./fixture.ts";
import { failureOf, runScript, takeErrors, worldWith } from "./outsiders.ts";
import { saveSettings } from "./settings-window.ts";

const duringInit = (code: string) => `Hooks.once("init", () => { ${code} });`;

test("the documented ruleset is chosen and played, with the documented macros and hooks", async () => {
  const { table, gm, player, hero, foe } = await startDuel({
    generation: 13,
    world: worldWith({
      before: [duringInit(EXAMPLES["Tussle"]), EXAMPLES["Ward a creature, and follow the fight"]],
    }),
  });
  await gm.click("#open-settings");
  expect(await gm.texts('[name="clinch.ruleset"] option')).toContain("Tussle");
  await gm.choose('[name="clinch.ruleset"]', "tussle");
  await saveSettings(gm);
  await player.select(hero);
  await player.target(foe);

  await gm.onToken(foe, "update", { "flags.world.slippery": true });
  await player.grapple(hero);
  await poll(() => player.notices()).toEqual(["Another module stopped this move, so nothing has changed."]);
  await gm.onToken(foe, "update", { "flags.world.slippery": false });

  // With Brawn 2 against 0 he wins unless the foe's dice lead by 2: 861 of the 1,296 ways.
  const pair = `{ by: token("${hero}"), on: token("${foe}") }`;
  const odds = (seat) => runScript(seat, `return api.getOdds(${pair})`);
  expect(await odds(gm)).toEqual({ label: "66%", chance: expect.closeTo(861 / 1296, 9), approximate: false });
  const inWords = await odds(player);
  expect(inWords).toEqual({ label: expect.stringMatching(/^\D+$/), chance: null, approximate: false });

  await player.loadDice([6, 3], [6, 3]);
  await gm.loadDice([6, 3], [6, 4]);
  await runScript(player, EXAMPLES["Grapple if the odds are shown"]);
  await poll(() => player.tokenShows(foe)).toEqual({ hp: "18/18", statuses: ["Grappled"] });
  await poll(() => player.notices()).toContain("Well done, Wrestler.");
  expect(await player.notices()).toContain(`Your chances: ${inWords.label}`);
  expect(await player.cardText(".clinch-summary")).toBe("Wrestler got the better of Marsh Lurker.");
  await player.screenshot("api-tussle");

  await gm.loadDice([6, 1], [6, 1]);
  await player.loadDice([6, 1], [6, 1]);
  await gm.onCard("move:escape");
  await player.onCard("roll:");
  await poll(() => player.tokenShows(foe)).toEqual({ hp: "16/18", statuses: ["Grappled"] });
  await poll(() => player.cardButtons()).toEqual(["Release"]);

  await runScript(player, EXAMPLES["Free a token"]);
  expect(await table.holds()).toEqual([]);
  await poll(() => gm.notices()).toContain("You are free.");
  expect(await player.notices()).not.toContain("You are free.");

  await table.setting("odds", "none");
  await poll(() => odds(player)).toBe(null);
  await table.setting("odds", "percent");
  await poll(() => odds(player)).toEqual(await odds(gm));
});

test("the documented adapter, from a module that loads last, reads and wounds an unknown system's sheets", async () => {
  const sheet = (name, might) => ({
    ...{ name, type: "npc", prototypeToken: {} },
    system: { level: 2, guard: 1, might, vigour: { now: 9, full: 9 } },
  });
  const { table, gm, player, hero, foe } = await startDuel({
    system: "lantern",
    ruleset: "tussle",
    hero: sheet("Ann", 3),
    foe: sheet("Troll", 1),
    world: worldWith({ after: [duringInit(EXAMPLES["Lantern"]), EXAMPLES["Tussle"]] }),
  });
  const vigour = () => runScript(player, `return token("${hero}").actor.system.vigour.now`);
  await runScript(gm, `await api.setHold({ holder: token("${foe}"), held: token("${hero}") })`);
  expect(await table.holds()).toEqual(["Troll>Ann:held"]);
  // 2 + 3 ties with 4 + 1.
  await player.loadDice([6, 1], [6, 1]);
  await gm.loadDice([6, 2], [6, 2]);
  await player.onCard("move:escape");
  await poll(vigour).toBe(7);
  await gm.cardText();
  await gm.unfold(".clinch-gm");
  await gm.onCard("undo");
  await poll(vigour).toBe(9);
});

test("a ruleset that is registered late takes over its holds, and gets house rules, a grab and sparring", async () => {
  const { table, gm, hero, foe } = await startDuel({
    ruleset: "tussle",
    foe: { ...LURKER, overrides: { stats: { _shared: { grab: "restrained" } } } },
    world: worldWith({ after: [EXAMPLES["Tussle"]] }),
  });
  await runScript(gm, `await api.startMove({ move: "grab", by: token("${foe}"), on: token("${hero}") })`);
  await poll(() => gm.tokenShows(hero)).toMatchObject({ statuses: ["Grappled", "Restrained"] });

  table.table.world.otherModules = {};
  await gm.reload();
  const moves = () => runScript(gm, `return (await api.getMoves(token("${hero}"))).map(({ move }) => move)`);
  expect(await moves()).toEqual(["release"]);
  await runScript(gm, `${EXAMPLES["Tussle"]} Hooks.callAll("clinch.register", api);`);
  expect(await moves()).toEqual(["escape", "seize", "release"]);

  await gm.click("#open-settings");
  await gm.click('[data-key="clinch.rulesetMenu"]');
  await gm.fill("tussle-squeeze", "7");
  await gm.screenshot("api-options");
  await gm.submit("save");
  await gm.page.waitForSelector(".clinch-form", { hidden: true });
  await gm.loadDice([6, 1], [6, 1], [6, 6], [6, 6]);
  await runScript(gm, `await api.startMove({ by: token("${hero}") })`);
  await poll(() => gm.tokenShows(hero)).toMatchObject({ hp: "21/28" });

  await gm.select(hero);
  await gm.target(foe);
  await gm.click("#open-settings");
  await gm.click('[data-key="clinch.sparringMenu"]');
  await gm.choose('[name="fights"]', "400");
  await gm.submit("spar");
  await gm.page.waitForSelector('[data-ruleset="tussle"] svg');
});

test("methods check their arguments and the caller's rights, and hooks fire where the page says", async () => {
  const listener = `
    globalThis.heard = [];
    const show = (hold) => hold && [hold.holder.name, hold.held.name, hold.stage, hold.length].join();
    for (const hook of ["preExchange", "postExchange", "holdChanged"])
      Hooks.on("clinch." + hook, (given) => { given?.by?.reverse(); throw new Error("A careless listener"); });
    Hooks.on("clinch.preExchange", ({ move, user }) => void heard.push(["pre", move, user.name]));
    Hooks.on("clinch.postExchange", ({ move, cancelled, success }) => heard.push(["post", move, cancelled, success]));
    Hooks.on("clinch.holdChanged", (hold, previous) => heard.push([show(hold), show(previous)]));`;
  const { table, gm, player, hero, foe } = await startDuel({ world: worldWith({ after: [listener] }) });
  const [me, it] = [hero, foe].map((id) => `token("${id}")`);
  const heard = (seat) => seat.run(() => globalThis.heard);

  const failures = {
    [`startMove({ by: ${me}, target: ${it} })`]: `TypeError: Clinch's startMove: "target" is unknown.`,
    [`startMove({ by: ${me}.actor })`]: `"by.0" is wrong. Give a token that is on a scene`,
    [`startMove({ by: [] })`]: `"by" is wrong. Give at least one token.`,
    [`startMove({ on: Array(31).fill(${it}) })`]: `"on" is wrong. Give at most 30 tokens.`,
    [`startMove("grapple")`]: `"request" is wrong.`,
    [`startMove({ move: "constructor" })`]: "has no move “constructor”. Its moves are: grapple,",
    [`startMove({ with: { nonsense: 1 } })`]: "“nonsense” is an unknown name.",
    [`startMove({ move: "release", on: ${it} })`]: "Error: There is no hold to act on.",
    [`startMove({ by: ${it}, on: ${me} })`]: "You do not control Marsh Lurker.",
    [`getOdds({ by: ${it}, on: ${me} })`]: "You do not control Marsh Lurker.",
    [`getMoves(${it})`]: "You do not control Marsh Lurker.",
    [`getHolds()`]: `Clinch's getHolds: "token" is missing.`,
    [`setHold({ holder: ${me} })`]: `"held" is missing.`,
    [`setHold({ holder: ${me}, held: ${it}, length: NaN })`]: `"length" is wrong.`,
    [`setHold({ holder: ${me}, held: ${it}, stage: "x" })`]: "has no stage “x”. Its stages are:",
    [`setHold({ holder: ${me}, held: ${it} })`]: "Only a GM can do that.",
    [`registerRuleset({ id: "covenant", build() {} })`]: `"id" is wrong. It is already registered.`,
    [`registerRuleset({ id: "a.b", build() {} })`]: `"id" is wrong. Use up to 50`,
    [`registerAdapter({ systems: ["ose"] })`]: `Clinch's registerAdapter: "traits" is missing.`,
  };
  for (const [call, message] of Object.entries(failures))
    expect(await failureOf(player, `api.${call}`), call).toContain(message);

  // Nothing is selected or targeted, so his only token takes on the only foe beside it.
  await player.loadDice([20, 8], [20, 8]);
  await gm.loadDice([20, 2], [20, 2]);
  const first = await runScript(player, `return (await api.startMove()).id`);
  await poll(() => player.cardButtons()).toContain("Hold");
  await gm.run((id) => void game.messages.get(id).delete(), first);
  await poll(() => heard(player)).toEqual([["post", "grapple", true, null]]);
  await runScript(player, `await api.startMove({ by: ${me}.uuid, on: new Set([${it}.object]) })`);
  await player.onCard("choice:hold");
  await poll(() => player.cardButtons()).toContain("Release");

  const moves = await runScript(
    gm,
    `return (await api.getMoves(${it})).map((each) => [each.move, each.refusal])`,
  );
  expect(moves[0]).toEqual(["escape", null]);
  expect(moves).toContainEqual(["release", "Only the holder can do this."]);
  expect(await failureOf(gm, `api.releaseHold({ holder: ${it}, held: ${me} })`)).toContain("no hold");
  await runScript(gm, `await api.setHold({ holder: ${me}, held: ${it}, length: 10 })`);
  await runScript(gm, `globalThis.gone = ${it}`);
  await gm.onToken(foe, "delete");
  for (const call of ["getHolds(gone.uuid)", `startMove({ by: ${me}, on: gone })`])
    expect(await failureOf(gm, `api.${call}`)).toContain("Give a token that is on a scene");

  const [short, long] = [0, 10].map((feet) => `Wrestler,Marsh Lurker,holding,${feet}`);
  const fight = [
    [short, null],
    ["post", "grapple", false, true],
    [long, short],
    [null, long],
  ];
  const [pre, cancelled] = [
    ["pre", "grapple", "Player 1"],
    ["post", "grapple", true, null],
  ];
  await poll(() => heard(player)).toEqual([cancelled, ...fight]);
  await poll(() => heard(gm)).toEqual([pre, cancelled, pre, ...fight]);
  expect(takeErrors(table, /careless listener/)).toHaveLength(12);
});

test("a faulty ruleset or adapter is named, and stops only its own exchanges", async () => {
  const faulty = `
    const fails = (part) => { if (globalThis.broken === part) throw new Error("<b>" + part + "</b>"); };
    const build = (kit) => ({
      stats: { grip: { type: "number", default: 0, min: 0, max: 9, read: () => (fails("read"), 1) } },
      options: {},
      stages: { held: {
        statuses: () => (fails("statuses"), { holder: [], held: ["pinned"] }),
        leader: () => null,
        reminders: () => (fails("reminders"), []),
      } },
      moves: { release: kit.release, seize: {
        aim: "foe",
        icon: "hand",
        isListed: () => (fails("isListed"), true),
        refusal: () => (fails("refusal"), null),
        run({ by, on }) {
          fails("run");
          if (globalThis.broken === "damage") return [kit.damage(on[0], 1)];
          return [kit.setHold({ holder: by[0].id, held: on[0].id }, globalThis.broken === "outcome" ? "x" : "held")];
        },
      } },
      opening: "seize",
      react: () => (fails("react"), []),
    });
    const strings = { name: "Rickety", summary: "", stages: { held: "Held" }, moves: { seize: { label: "Seize", hint: "" } } };
    Hooks.once("clinch.register", (api) => {
      api.registerRuleset({ id: "rickety", strings, build });
      api.registerRuleset({ id: "stillborn", strings, build() { throw new Error("no luck"); } });
      api.registerAdapter({ systems: ["ose"], traits: () => (fails("traits"), globalThis.broken === "async" ? Promise.resolve({}) : { hp: 5 }), damage: () => fails("damage") });
    });`;
  const { table, gm, player, hero, foe } = await startDuel({
    ruleset: "rickety",
    world: worldWith({ before: [faulty] }),
  });
  const breakPart = (part) =>
    Promise.all([gm, player].map((seat) => seat.run((name) => (globalThis.broken = name), part)));
  const told = async () => [...(await player.notices()), await player.cardText()].join(" ");
  const start = () => failureOf(player, `api.startMove({ on: token("${foe}") })`);
  const blame = (part, cause) => `The ruleset “Rickety (rickety)” failed in ${part}: ${cause}`;

  for (const [part, message] of [
    ["run", blame("moves.seize.run", "<b>run</b>")],
    ["outcome", blame("moves.seize.run", 'There is no stage "x".')],
    ["isListed", blame("moves.seize.isListed", "<b>isListed</b>")],
    ["statuses", blame("stages.held.statuses", "<b>statuses</b>")],
  ]) {
    await breakPart(part);
    expect(await start()).toBe("resolved");
    await poll(() => player.cardText()).toContain(message);
  }
  for (const [part, message] of [
    ["read", blame("stats.grip.read", "<b>read</b>")],
    ["traits", "The sheet adapter for “ose” failed in traits: <b>traits</b>"],
    ["async", 'failed in traits: "result" is wrong. It must not be a promise.'],
    ["refusal", blame("moves.seize.refusal", "<b>refusal</b>")],
  ]) {
    await breakPart(part);
    expect(await start()).toContain(message);
    await player.openPalette(hero);
    await player.deselect();
  }
  expect(await table.holds()).toEqual([]);
  await breakPart("damage");
  expect(await start()).toBe("resolved");
  await poll(() => gm.notices()).toContain("The sheet adapter for “ose” failed in damage: <b>damage</b>");
  await gm.onCard("skip");

  await breakPart("reminders");
  await player.grapple(hero);
  await poll(() => player.cardButtons()).toEqual(["Tie up", "Release"]);
  expect((await player.tokenShows(foe)).statuses).toEqual(["Pinned"]);
  expect(await told()).toContain(blame("stages.held.reminders", "<b>reminders</b>"));
  await breakPart("react");
  await gm.unfold(".clinch-gm");
  await gm.onCard("round");
  await poll(() => gm.notices()).toContain(blame("react", "<b>react</b>"));

  // The hold outlasts a change to a ruleset that cannot even be built.
  await table.setting("ruleset", "stillborn");
  await poll(() => player.cardText(".clinch-summary")).toContain("'s turn");
  await player.onCard("move:release");
  await poll(() => table.holds()).toEqual([]);
  await player.cardText();
  expect(await start()).toContain("“Rickety (stillborn)” failed in build: no luck");
  await table.setting("ruleset", "goblins-greatswords");
  await player.grapple(hero);
  await poll(() => player.cardText()).toContain("Combat");
  expect(takeErrors(table, /failed in /)).not.toEqual([]);
});
