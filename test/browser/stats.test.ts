import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { LURKER } from "../harness/server/creatures.ts";
import { MADE_UP } from "../support/made-up-actors.ts";
import { hasActors, realActor } from "../support/shared-actors.ts";
import { poll, setHold, startDuel } from "./fixture.ts";

const previewOf = async (seat, name: string) => (await seat.texts(`[data-preview="${name}"]`))[0];
const closed = (seat) => seat.page.waitForSelector(".application", { hidden: true });

test("the GM follows a card's warning to the stats window, and corrects the actor and then one token", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ foe: { ...LURKER, armour: -80 } });
  await player.loadDice([20, 1], [20, 13]);
  await gm.loadDice([20, 2], [20, 14]);
  await player.grapple(hero);
  await poll(() => gm.cardText(".clinch-note p")).toBe(
    "Armour Class: The value -80 cannot be right. 10 was used.",
  );
  await poll(() => gm.cardText(".clinch-stage")).toBe("Free");
  await gm.onCard(`stats:${foe}`);
  await gm.choose('[name="scope"]', "actor");
  await gm.fill("actor-stats-ac", "4 [15]");
  await gm.fill("actor-stats-hitDice", "lots");
  await gm.submit("save");
  expect(await previewOf(gm, "actor-stats-hitDice")).toBe("This must be a number from 0 to 200.");
  await gm.click('[data-resets="actor-stats-hitDice"]');
  await poll(() => previewOf(gm, "actor-stats-hitDice")).toBe("3, from the sheet.");
  expect(await previewOf(gm, "actor-stats-ac")).toBe("15, set for the actor.");
  expect(await previewOf(gm, "actor-traits-size")).toBe("Medium, from the token's size.");
  expect(await gm.axeViolations(".clinch-form")).toEqual([]);
  await gm.screenshot("stats");
  await gm.submit("save");
  await closed(gm);

  await player.onCard("move:grapple");
  await poll(() => player.tokenShows(foe)).toMatchObject({ hp: "17/18" });
  expect(await gm.cardText(".clinch-note")).toBe("");

  await gm.openPalette(foe);
  await gm.click('.clinch-palette [data-clinch^="stats:"]');
  await gm.fill("token-stats-ac", "12");
  await gm.submit("save");
  await closed(gm);
  const { actors, scenes } = table.table.world;
  const stored = [actors[1], scenes[0].tokens[1]].map(
    ({ flags }) => flags.clinch.overrides.stats["goblins-greatswords"],
  );
  expect(stored).toEqual([{ ac: 15 }, { ac: 12 }]);
});

test.each(["ose", "dnd5e"])(
  "from a %s sheet's header a player edits their own stats, until the GM forbids it",
  async (system) => {
    const { table, gm, player, hero } = await startDuel({ system });
    const openStats = async () => {
      await player.select(hero, { count: 2 });
      await player.click(".header-control");
      await player.page.waitForSelector('[name="actor-stats-agility"]');
    };
    await openStats();
    await player.fill("actor-stats-agility", " +5 ");
    await player.submit("save");
    await closed(player);
    await player.loadDice([20, 1]);
    await gm.loadDice([20, 2]);
    await player.grapple(hero);
    await player.onCard("choice:hold");

    await table.setting("playersEditStats", false);
    await openStats();
    expect(await previewOf(player, "actor-stats-agility")).toBe("5, set for the actor.");
    expect(await player.page.$$('.clinch-form input:enabled, [data-button="save"]')).toEqual([]);
  },
);

test("on a free-form system the GM maps sheets with live results, and exports and imports the mapping", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ system: "worldbuilding" });
  const open = async () => {
    await gm.click("#open-settings");
    await gm.click('[data-key="clinch.mappingMenu"]');
  };
  await open();
  await gm.fill("traits-ac", "@attributes.defense.value");
  expect(await previewOf(gm, "traits-ac")).toBe(
    "The sheet has no value at @attributes.defense.value. The nearest is @attributes.defence.value.",
  );
  await gm.fill("traits-ac", "1 + @defen");
  expect(await gm.page.$$eval("datalist option", (all) => all.map(({ value }) => value))).toEqual([
    "1 + @attributes.defence.value",
  ]);
  await gm.fill("traits-ac", "@attributes.defence.value");
  await gm.fill("traits-attackBonus", "@attributes.fighting.value +");
  await gm.submit("save");
  await gm.fill("traits-attackBonus", "@attributes.fighting.value");
  await gm.choose('[name="actor"]', table.table.world.actors[1]._id);
  await poll(() => previewOf(gm, "traits-ac")).toBe("= 13");
  expect([await previewOf(gm, "traits-thac0"), await previewOf(gm, "hpPath")]).toEqual([
    "18, by the world's formula.",
    "= 18",
  ]);
  expect(await gm.axeViolations(".clinch-form")).toEqual([]);
  await gm.screenshot("mapping");

  await gm.run(() => void (foundry.utils.saveDataToFile = (data) => (globalThis.exported = data)));
  await gm.click('[data-tool="export"]');
  const exported = await gm.run(() => globalThis.exported);
  await gm.click("[data-cancel]");
  const folder = mkdtempSync(join(tmpdir(), "clinch-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const upload = async (content) => {
    writeFileSync(join(folder, "mapping.json"), content);
    await (
      await gm.page.waitForSelector('input[data-tool="import"]')
    ).uploadFile(join(folder, "mapping.json"));
  };
  await open();
  await upload(exported.replace("@attributes.defence", "<b>"));
  await poll(() => gm.texts('[data-problem=""]')).toEqual([
    expect.stringMatching(/^Nothing was imported. Armour Class \(ascending\): This cannot be read/),
  ]);
  await upload(Buffer.from(`\uFEFF${exported}`, "utf16le"));
  await poll(() => previewOf(gm, "traits-ac")).toBe("= 14");
  await gm.submit("save");
  await closed(gm);

  await player.loadDice([20, 12]);
  await gm.loadDice([20, 12]);
  await player.grapple(hero);
  await poll(() => player.tokenShows(foe)).toMatchObject({ hp: "17/18" });
});

test("in pf2e statuses and modifiers are items, and none counts twice", async () => {
  const { table, gm, player, hero, foe } = await startDuel({
    system: "pf2e",
    hero: MADE_UP.pf2e,
    foe: MADE_UP.pf2e,
  });
  const armour = () =>
    player.run(() => canvas.scene.tokens.map(({ actor }) => actor.system.attributes.ac.value));
  await setHold(gm, foe, hero);
  await poll(() => player.tokenShows(hero)).toMatchObject({ statuses: ["Grabbed"] });
  await poll(() => player.tokenShows(foe)).toMatchObject({ statuses: ["Grappling"] });
  await poll(armour).toEqual([16, 16]);

  await player.loadDice([20, 13]);
  await gm.loadDice([20, 10]);
  await player.onCard("move:escape");
  await player.onCard("choice:throw-off");
  await poll(() => player.tokenShows(foe)).toEqual({ hp: "12/15", statuses: [] });
  await poll(() => player.tokenShows(hero)).toEqual({ hp: "14/15", statuses: [] });
  await poll(armour).toEqual([18, 18]);
  expect(await table.holds()).toEqual([]);
});

test.skipIf(!hasActors)(
  "in Fantastic Depths a creature at 0 hit points stays subdued, though the system marks it dead",
  async () => {
    const sheets = { hero: realActor("fantastic-depths/ogre"), foe: realActor("fantastic-depths/rat-giant") };
    const { table, gm, player, hero, foe } = await startDuel({ system: "fantastic-depths", ...sheets });
    await player.loadDice([20, 15]);
    await gm.loadDice([20, 1]);
    await player.grapple(hero);
    await player.onCard("choice:hold");
    await poll(() => player.tokenShows(foe)).toEqual({
      hp: "-3/3",
      statuses: ["Dead", "Grappled", "Helpless", "Pinned"],
    });
    await poll(() => player.cardButtons()).toEqual(expect.arrayContaining(["Release", "Slay"]));
    expect(await table.holds()).toHaveLength(1);
  },
);
