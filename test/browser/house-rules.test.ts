import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { poll, setHold, startDuel, startGame } from "./fixture.ts";
import { worldWith } from "./outsiders.ts";

const ID = "goblins-greatswords";
const input = (option: string, ruleset = ID) => `[name="${ruleset}-${option}"]`;
const stored = (gm) => gm.run(() => game.settings.get("clinch", "options"));
const unfold = (gm, title: string) => gm.click(`[data-fold="${title}"] > summary`);
const badges = async (gm) =>
  (await gm.texts(".clinch-section > summary")).filter((each) => each.endsWith("changed"));
const summary = async (gm) => (await gm.texts(".clinch-form-summary"))[0];
const objection = async (gm) => (await gm.texts('[data-problem=""]'))[0];

async function openOptions(gm) {
  await gm.click("#open-settings");
  await gm.click('[data-key="clinch.rulesetMenu"]');
  await gm.page.waitForSelector(".clinch-section");
}

async function save(gm) {
  await gm.submit("save");
  await gm.page.waitForSelector(".clinch-form", { hidden: true });
}

async function showRuleset(gm, ruleset: string) {
  await gm.choose('[name="ruleset"]', ruleset);
  await gm.page.waitForSelector(`[name^="${ruleset}-"]`);
}

async function upload(gm, content) {
  const folder = mkdtempSync(join(tmpdir(), "clinch-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "options.json"), content);
  await (await gm.page.$('input[data-tool="import"]')).uploadFile(join(folder, "options.json"));
}

test("the GM bends dice, numbers and statuses, which a player's hold follows at once, then resets them", async () => {
  const { gm, player, hero, foe } = await startDuel();
  await setHold(gm, hero, foe);
  await openOptions(gm);
  await gm.screenshot("house-rules-folded");
  await unfold(gm, "Combat roll");
  await gm.fill(`${ID}-combatDie`, "1");
  await gm.fill(`${ID}-holdingBonus`, "5");
  await gm.fill(`${ID}-heldPenalty`, "7");
  await unfold(gm, "Combat roll");
  await gm.submit("save");
  await poll(() => gm.texts('[data-fold][open] [data-problem$="-combatDie"]')).toEqual([
    "This must be a whole number from 2 to 100.",
  ]);
  expect(await stored(gm)).toEqual({});
  await gm.screenshot("house-rules-refused");

  await gm.fill(`${ID}-combatDie`, "12");
  await gm.click(`[data-resets="${ID}-heldPenalty"]`);
  await poll(() => gm.texts(".is-changed .clinch-default")).toEqual(["Default: 20", "Default: 2"]);
  await unfold(gm, "Combat roll");
  await unfold(gm, "Statuses: Holding");
  await gm.choose(input("statuses_holding_held_prone"), "always");
  await gm.choose(input("statuses_holding_holder_grappling"), "never");
  expect(await badges(gm)).toEqual(["Combat roll 2 changed", "Statuses: Holding 2 changed"]);
  await gm.run((query) => document.querySelector(query).scrollIntoView(), '[data-fold="Statuses: Holding"]');
  await gm.screenshot("house-rules-statuses");
  expect(await gm.axeViolations(".clinch-form")).toEqual([]);
  await save(gm);
  expect(await stored(gm)).toEqual({
    [ID]: {
      combatDie: 12,
      holdingBonus: 5,
      statuses_holding_held_prone: "always",
      statuses_holding_holder_grappling: "never",
    },
  });
  await poll(() => player.tokenShows(foe)).toMatchObject({ statuses: ["Grappled", "Prone"] });
  await poll(() => player.tokenShows(hero)).toMatchObject({ statuses: [] });

  await player.loadDice([12, 12]);
  await gm.loadDice([12, 1]);
  await player.openPalette(hero);
  expect(await player.texts('.clinch-palette [data-clinch^="move:hold"]')).toEqual([
    expect.stringContaining("strike at +5."),
  ]);
  await player.click('.clinch-palette [data-clinch^="move:hold"]');
  await poll(() => player.cardText(".clinch-summary")).toBe("Wrestler kept hold of Marsh Lurker.");
  // 12 on the d12, Combat Rating 3 and 5 for holding.
  expect(await player.cardText()).toContain("Wrestler 20 wins");

  await openOptions(gm);
  await gm.click('[data-tool="reset"]');
  await poll(() => summary(gm)).toBe("These are the rules as written. Nothing takes effect until you save.");
  await save(gm);
  expect(await stored(gm)).toEqual({});
  await poll(() => player.tokenShows(foe)).toMatchObject({ statuses: ["Grappled"] });
  await poll(() => player.tokenShows(hero)).toMatchObject({ statuses: ["Grappling"] });
});

test("options go out to a file and come back, and a bad file changes nothing", async () => {
  const { gm } = await startGame();
  await openOptions(gm);
  await showRuleset(gm, "close-combat");
  await unfold(gm, "Ability scores");
  await gm.fill("close-combat-strengthToHit_18/01-50", "lots");
  await gm.run(() => void (foundry.utils.saveDataToFile = (data) => (globalThis.exported = data)));
  await gm.click('[data-tool="export"]');
  await poll(() => objection(gm)).toMatch(
    /Strength: to hit › 18\/01–50” must be a whole number from -20 to 20/,
  );
  await gm.fill("close-combat-strengthToHit_18/01-50", "+4");
  await gm.click('[data-tool="export"]');
  await poll(() => objection(gm)).toBe("");
  await gm.screenshot("house-rules-table");
  const exported = await gm.run(() => globalThis.exported);
  expect(JSON.parse(exported)).toEqual({
    format: 1,
    ruleset: "close-combat",
    options: { "strengthToHit_18/01-50": 4 },
  });
  await gm.click("[data-cancel]");

  await openOptions(gm);
  await upload(gm, exported.replace('"options": {', '"options": { "<b>inch": 30,'));
  await poll(() => objection(gm)).toBe("Nothing was imported. The option “<b>inch” is an unknown name.");
  await upload(gm, exported.replace(": 4", ": 99"));
  await poll(() => objection(gm)).toMatch(
    /“Ability scores › Strength: to hit › 18\/01–50” must be a whole number/,
  );
  await upload(gm, exported.slice(0, -2));
  await poll(() => objection(gm)).toBe(
    "Nothing was imported. It is not JSON, or it has been cut short. Choose a file that Clinch exported.",
  );
  await upload(gm, exported.padEnd(3_000_000));
  await poll(() => objection(gm)).toBe("Nothing was imported. It is larger than 200 kB.");
  expect(await summary(gm)).toBe("These are the rules as written.");
  await upload(gm, exported);
  await poll(() => badges(gm)).toEqual(["Ability scores 1 changed"]);
  expect(await summary(gm)).toContain("The file has been imported, and is ready to save.");
  expect(await stored(gm)).toEqual({});
  await save(gm);
  expect(await stored(gm)).toEqual({ "close-combat": { "strengthToHit_18/01-50": 4 } });
  expect(await gm.run(() => game.settings.get("clinch", "ruleset"))).toBe("close-combat");
});

test("what is damaged, not installed or saved meanwhile outlives a save", async () => {
  const table = await startGame();
  const { gm } = table;
  const foreign = { gone: { speed: 3 }, covenant: "torn" };
  await table.setting("options", { ...foreign, [ID]: { combatDie: "big", retired: 1, tackle: true } });
  await openOptions(gm);
  expect(await summary(gm)).toContain(
    "“Combat roll › Sides on each die” must be a whole number from 2 to 100",
  );
  await gm.choose(input("damageMode"), "dice");
  await showRuleset(gm, "covenant");
  expect(await summary(gm)).toContain("The stored options cannot be read");
  await gm.fill("covenant-areaFeet", "15");
  await gm.submit("save");
  await poll(() => objection(gm)).toMatch(/^Nothing was saved/);
  await gm.click('[data-resets="covenant-areaFeet"]');
  await table.setting("options", { ...foreign, [ID]: { ...(await stored(gm))[ID], allyBonus: 2 } });
  await save(gm);
  const kept = { combatDie: "big", retired: 1, allyBonus: 2, damageMode: "dice" };
  expect(await stored(gm)).toEqual({ ...foreign, [ID]: kept });

  await openOptions(gm);
  await gm.click('[data-tool="reset"]');
  await showRuleset(gm, ID);
  await gm.click('[data-tool="reset"]');
  await save(gm);
  expect(await stored(gm)).toEqual({ gone: { speed: 3 }, [ID]: { retired: 1 } });
});

test("another module's ruleset gets the same window, and every ruleset's fits", async () => {
  const sumo = `Hooks.once("clinch.register", (api) => api.registerRuleset({
    id: "sumo",
    strings: { name: "Sumo", summary: "", stages: { belt: "Belt" }, options: { ring: { label: "<i>Ring</i>" } } },
    build: (kit) => ({
      stats: {},
      options: { ring: { type: "number", default: null, min: 1, max: 9 }, cry: { type: "text", default: "" } },
      stages: { belt: {
        statuses: ({ id }) => ({ holder: [], held: id === "hold" ? null : ["pinned"] }),
        leader: () => null,
        reminders: () => [],
      } },
      moves: { release: kit.release },
      opening: "release",
    }),
  }));`;
  const { gm, player, hero, foe } = await startDuel({
    ruleset: "sumo",
    world: worldWith({ before: [sumo] }),
  });
  await setHold(gm, foe, hero, "belt");
  await openOptions(gm);
  expect((await gm.texts(".clinch-field label")).slice(0, 3)).toEqual(["Ruleset", "<i>Ring</i>", "cry"]);
  await gm.fill("sumo-ring", "4");
  await unfold(gm, "Statuses: Belt");
  await gm.choose(input("statuses_belt_held_pinned", "sumo"), "never");
  await gm.choose(input("statuses_belt_held_restrained", "sumo"), "always");

  for (const id of await gm.page.$$eval('[name="ruleset"] option', (all) => all.map(({ value }) => value))) {
    await showRuleset(gm, id);
    const overflowing = await gm.run(() => {
      document.querySelectorAll(".clinch-section").forEach((fold) => (fold.open = true));
      const rows = [...document.querySelectorAll(".clinch-fields, .clinch-cells > .clinch-field")];
      return rows.filter((each) => each.scrollWidth > each.clientWidth + 1).map(({ innerText }) => innerText);
    });
    expect(overflowing, id).toEqual([]);
  }
  await save(gm);
  expect((await stored(gm)).sumo).toMatchObject({ ring: 4 });
  await poll(() => player.tokenShows(hero)).toMatchObject({ statuses: ["Restrained"] });
  expect(await gm.notices()).toEqual([]);
});
