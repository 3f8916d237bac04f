import { expect, test } from "vitest";
import { BUILT_IN_RULESETS } from "../../src/rulesets/index.ts";
import { CHAMPION, IMP, KOBOLD, THIEF } from "../harness/server/creatures.ts";
import { poll, setHold, startDuel, startGame, takeHold } from "./fixture.ts";

const MAIN = ".clinch-hud-main + .clinch-odds";
const markupOf = (seat) =>
  seat.page.$$eval(".clinch", (all) => all.map(({ outerHTML }) => outerHTML).join(""));

test("odds are on the HUD, follow the move's window, and show a player only what the setting allows", async () => {
  const duel = await startDuel();
  const { table, gm, player, hero } = duel;
  const summary = () => player.texts(".clinch-form-summary");
  // Both add 3 to a d20, and a tie is no grip: 190 of 400. Nothing is targeted, so it is the adjacent foe.
  await gm.openHud(hero);
  await poll(() => gm.texts(MAIN)).toEqual(["48%"]);
  await player.openPalette(hero);
  await poll(() => player.texts(MAIN)).toEqual(["even odds"]);
  expect(await markupOf(player)).not.toMatch(/\d%|0\.47/);
  await player.screenshot("odds-hud");
  await player.click(".clinch-hud-main", { shift: true });
  await player.fill("modifier", "5");
  await poll(summary).toEqual(["Chance of success: likely"]);

  await table.setting("odds", "percent");
  await poll(() => player.texts(MAIN)).toEqual(["48%"]);
  await player.fill("modifier", "4");
  await poll(summary).toEqual(["Chance of success: 66%"]);
  await player.click('[name="with-tackle"]');
  await poll(summary).toEqual(["Chance of success: 74%"]);
  await player.fill("bonusDice", "1d4");
  await poll(summary).toEqual(["Chance of success: 82%"]);
  await player.fill("bonusDice", "1d");
  await poll(summary).toEqual([""]);
  await player.click(".application [data-cancel]");

  await player.deselect();
  await takeHold(duel);
  await poll(() => player.cardText('[data-clinch^="move:hold"] .clinch-odds')).toBe("70%");
  expect(await player.cardText('[data-clinch^="move:release"] .clinch-odds')).toBe("");
  await table.place(THIEF, { at: [7, 5], owner: "Player 1" });
  await table.setting("odds", "words");
  await poll(() => player.cardText('[data-clinch^="help:"] .clinch-odds')).toMatch(/likely|even/);
  await player.screenshot("odds-card");

  await table.setting("odds", "none");
  await player.openPalette(hero);
  await poll(() => markupOf(player)).not.toContain("clinch-odds");
  expect(await gm.cardText('[data-clinch^="move:escape"] .clinch-odds')).toContain("30%");
});

test("the Roll button and its window have the chance from here, unless the dice are blind", async () => {
  const { table, gm, player, foe } = await startDuel();
  const onRoll = () => player.cardText('[data-clinch^="roll:"] .clinch-odds');
  await table.setting("odds", "percent");
  await gm.loadDice([20, 16], [20, 16]);
  await gm.grapple(foe);
  // The Lurker has 16 + 3. The Wrestler adds 5 with its Might, and holds it off from a 14 up.
  await poll(onRoll).toBe("35% to resist");
  const summary = () => player.texts(".clinch-form-summary");
  await player.onCard("adjust:");
  await player.fill("modifier", "4");
  await poll(summary).toEqual(["Chance of success: 55%"]);
  await player.screenshot("odds-adjust");
  await player.fill("total", "20");
  await poll(summary).toEqual([""]);
  await player.click(".application [data-cancel]");
  await gm.onCard("cancel");
  await gm.deselect();
  await gm.choose("#roll-mode", "blind");
  await gm.grapple(foe);
  await poll(() => player.cardButtons()).toContain("Roll");
  await poll(() => gm.cardText('[data-clinch^="roll:"] .clinch-odds')).toBe("35% to resist");
  expect(await onRoll()).toBe("");
});

test("holders that share a name but not a turn are told apart, and each has its own moves and odds", async () => {
  const { table, gm, hero, foe } = await startDuel({ foe: IMP });
  await table.setting("ruleset", "becmi-force");
  for (const imp of [foe, await table.place(IMP, { at: [5, 4] })]) await setHold(gm, imp, hero, "grappled");
  await poll(() => gm.cardText('[data-clinch^="move:grind"] .clinch-odds')).toMatch(/^\d+% \| \d+%$/);
  expect(await gm.cardText(".clinch-panel-heading")).toMatch(/Bog Imp \D?1.*Bog Imp \D?2/);
  await gm.openPalette(hero);
  const labels = await gm.texts(".clinch-palette strong");
  expect(labels).toEqual([...new Set(labels)]);
});

test("the sparring window compares the rulesets, can be cancelled, and changes nothing", async () => {
  const table = await startGame();
  const { gm } = table;
  const kobold = { ...KOBOLD, name: "<b>Kobold</b>" };
  for (const y of [2, 3]) await table.place(kobold, { at: [2, y] });
  const champion = await table.place(CHAMPION, { at: [9, 2] });
  await table.place(IMP, { at: [11, 8] });
  await gm.selectBox([1.5, 1.5], [3.5, 4.5]);
  await gm.target(champion);
  const before = JSON.stringify(table.table.world);
  const problem = () => gm.texts(".clinch-sparring .clinch-problem");
  const status = () => gm.texts(".clinch-sparring-status");

  await gm.click("#open-settings");
  await gm.click('[data-key="clinch.sparringMenu"]');
  await poll(() => gm.texts(".clinch-sparring fieldset span")).toEqual(["<b>Kobold</b>", "Champion"]);
  expect(await gm.page.$eval('[name="attackers-0"]', ({ value }) => value)).toBe("2");
  const imp = await gm.run(() => game.actors.getName("Bog Imp").id);
  await gm.choose('[name="defenders"]', `actor-${imp}`);
  await gm.click('[data-side="defenders"]:not([data-row])');
  await gm.page.waitForSelector('[name="defenders-1"]');
  await gm.submit("spar");
  await poll(problem).toEqual(["One of the sides must be a single creature."]);
  await gm.click('[data-side="defenders"][data-row="1"]');
  await gm.fill("attackers-0", "1.5");
  await gm.submit("spar");
  await poll(problem).toEqual(["The number of <b>Kobold</b> must be a whole number, 1 or more."]);

  await gm.fill("attackers-0", "12");
  await gm.choose('[name="fights"]', "10000");
  await gm.submit("spar");
  await gm.until(() => document.querySelector(".clinch-sparring progress").value > 0);
  await gm.click(".clinch-sparring [data-cancel]");
  await poll(status).toEqual(["Cancelled."]);

  await gm.fill("attackers-0", "4");
  await gm.choose('[name="fights"]', "400");
  await gm.submit("spar");
  await expect.poll(status, { timeout: 60_000 }).toEqual(["Done."]);
  expect((await gm.texts(".clinch-sparring-terms"))[0]).toMatch(/against Champion: 400 fights.*±4\.9/);
  const shown = await gm.page.$$eval(".clinch-bout", (all) => all.map(({ dataset }) => dataset.ruleset));
  expect(shown).toEqual(BUILT_IN_RULESETS.filter(({ family }) => family !== "diceless").map(({ id }) => id));
  await gm.screenshot("sparring");

  const bout = '[data-ruleset="close-combat"]';
  await gm.click(`${bout} summary`);
  const [, , beaten] = (await gm.texts(`${bout} tbody tr:last-child td`)).map(parseFloat);
  const bar = await gm.page.$$eval(`${bout} rect.is-beaten`, (all) => all.at(-1).height.baseVal.value);
  expect(beaten).toBeGreaterThan(5);
  expect(Math.abs(bar - beaten)).toBeLessThan(0.51);
  expect(await gm.axeViolations(".clinch-sparring")).toEqual([]);
  expect(JSON.stringify(table.table.world)).toBe(before);
});

test("sparring keeps what was picked, says who was beaten, and marks and picks the ruleset", async () => {
  const table = await startGame();
  const { gm } = table;
  await table.setting("ruleset", "goblins-greatswords");
  const [kobold, champion] = [
    await table.place(KOBOLD, { at: [2, 2] }),
    await table.place(CHAMPION, { at: [9, 2] }),
  ];
  await gm.openMenu("sparring");
  await gm.choose('[name="attackers"]', `token-${kobold}`);
  await gm.choose('[name="defenders"]', `token-${champion}`);
  await gm.click('[data-side="attackers"]:not([data-row])');
  await gm.fill("attackers-0", "2");
  await gm.choose('[name="fights"]', "400");
  await gm.submit("spar");
  await expect.poll(() => gm.texts(".clinch-sparring-status"), { timeout: 60_000 }).toEqual(["Done."]);
  expect((await gm.texts(".clinch-sparring-terms"))[0]).toMatch(/^2 kobolds against Champion: 400 fights/);
  expect((await gm.texts(".clinch-sparring-legend strong")).slice(2)).toEqual([
    "Defenders beaten",
    "Attackers beaten",
  ]);

  const marked = () =>
    gm.page.$$eval(".clinch-bout.is-in-use", (all) => all.map(({ dataset }) => dataset.ruleset));
  expect(await marked()).toEqual(["goblins-greatswords"]);
  await gm.click('[data-use="close-combat"]');
  await poll(marked).toEqual(["close-combat"]);
  expect(await gm.run(() => game.settings.get("clinch", "ruleset"))).toBe("close-combat");
  await gm.screenshot("sparring-pick");
});
