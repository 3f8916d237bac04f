import { expect, test } from "vitest";
import { emptyMapping } from "../../src/sheets/index.ts";
import { emptyWorld } from "../harness/server/practice-world.ts";
import { hasActors, realActor } from "../support/shared-actors.ts";
import { poll, setHold, startDuel, startGame } from "./fixture.ts";

const setting = (gm, key: string) => gm.run((name) => game.settings.get("clinch", name), key);
async function press(gm, button: string) {
  await gm.submit(button);
  await gm.page.waitForSelector(".clinch-form", { hidden: true });
}

test("the stats window, the hold editor and the ruleset window keep what was saved while they were open", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  const openStats = async (seat) => {
    await seat.openPalette(hero);
    await seat.click('.clinch-palette [data-clinch^="stats:"]');
  };
  await Promise.all([openStats(gm), openStats(player)]);
  await gm.fill("actor-stats-ac", "12");
  await player.fill("actor-stats-agility", "5");
  await press(player, "save");
  const stats = () =>
    gm.run(
      (id) => canvas.scene.tokens.get(id).actor.flags.clinch?.overrides.stats["goblins-greatswords"],
      hero,
    );
  await poll(stats).toEqual({ agility: 5 });
  await press(gm, "save");
  expect(await stats()).toEqual({ ac: 12, agility: 5 });

  await gm.deselect();
  await setHold(gm, hero, foe);
  await gm.unfold(".clinch-gm");
  await gm.onCard("edit-hold");
  await gm.fill("length", "10");
  await gm.run(
    async (...ids) => {
      const [holder, held] = ids.map((id) => canvas.scene.tokens.get(id));
      await game.modules.get("clinch").api.setHold({ holder, held, stage: "overpowering" });
    },
    hero,
    foe,
  );
  await press(gm, "set");
  expect(Object.values(table.table.world.scenes[0].flags.clinch.state.holds)).toMatchObject([
    { stage: "overpowering", length: 10 },
  ]);

  await gm.openMenu("ruleset");
  await gm.choose('[name="ruleset"]', "covenant");
  await poll(() => gm.texts(".clinch-form [data-button]")).toEqual([
    expect.stringMatching(/^Save and switch to Covenant/),
    "Save without switching",
  ]);
  await gm.screenshot("ruleset-switch");
  await press(gm, "keep");
  expect(await setting(gm, "ruleset")).toBe("goblins-greatswords");

  await gm.openMenu("ruleset");
  await gm.click('[data-tool="reset"]');
  const options = { "goblins-greatswords": { allyBonus: 2 } };
  await table.setting("options", options);
  await table.setting("ruleset", "close-combat");
  await press(gm, "save");
  expect([await setting(gm, "ruleset"), await setting(gm, "options")]).toEqual(["close-combat", options]);
});

test("a mapped field is spent only once the GM says so, and the window keeps formulas saved meanwhile", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ ruleset: "covenant" });
  const onSheet = () => gm.run((id) => canvas.scene.tokens.get(id).actor.system.hp.max, foe);
  const openMapping = async () => {
    await gm.openMenu("mapping");
    await gm.choose('[name="group"]', "covenant");
  };
  await gm.onToken(foe, "actor.update", { "system.hp.max": 90 });
  await setHold(gm, hero, foe, "restrained");
  await openMapping();
  await gm.fill("covenant-discipline", "@hp.max");
  await table.setting("mapping", { ...emptyMapping("ose"), traits: { legs: "2" } });
  await press(gm, "save");
  expect(await setting(gm, "mapping")).toMatchObject({
    traits: { legs: "2" },
    stats: { covenant: { discipline: "@hp.max" } },
  });
  await player.onCard("move:strike");
  await poll(() => gm.cardText()).toContain("Discipline 70");
  expect(await onSheet()).toBe(90);

  await gm.deselect();
  await gm.unfold(".clinch-gm");
  await gm.onCard("undo");
  await poll(() => gm.cardText()).toContain("Discipline 90");
  await openMapping();
  await gm.click('[name="covenant-discipline-spends"]');
  expect(await gm.texts(".clinch-form-summary")).toEqual([
    "Discipline is spent from @hp.max, so play changes that number on the sheet.",
  ]);
  expect(await gm.axeViolations(".clinch-form")).toEqual([]);
  await gm.screenshot("mapping-spends");
  await press(gm, "save");
  await player.onCard("move:strike");
  await poll(onSheet).toBe(70);
});

test.skipIf(!hasActors)("confirming a guess keeps a correction that was saved meanwhile", async () => {
  const table = await startGame({ system: "dnd5e", world: emptyWorld() });
  const { gm } = table;
  const roper = await table.place(realActor("dnd5e-2024/roper"), { at: [2, 2] });
  await gm.openMenu("guesses");
  await gm.click('[data-tool="confirm-all"]');
  await gm.run(async (id) => {
    const overrides = { format: 1, traits: {}, stats: { _shared: { grabDc: 17 } } };
    await game.actors
      .get(canvas.scene.tokens.get(id).actorId)
      .update({ "flags.clinch.overrides": overrides });
  }, roper);
  await press(gm, "save");
  const stored = (id) => game.actors.get(canvas.scene.tokens.get(id).actorId).flags.clinch.overrides.stats;
  expect((await gm.run(stored, roper))._shared).toMatchObject({ grab: "grappled", grabDc: 17 });
});
