import { expect, test } from "vitest";
import { IMP, LURKER } from "../harness/server/creatures.ts";
import { poll, setHold, startDuel, takeHold } from "./fixture.ts";

const sheetOf = (seat, token: string, ...paths: string[]) =>
  seat.run(
    (id, list) =>
      list.map((path) =>
        path.split(".").reduce((node, key) => node[key], canvas.scene.tokens.get(id).actor.system),
      ),
    token,
    paths,
  );
const effectsOn = (seat, token: string) =>
  seat.run(
    (id) =>
      game.scenes
        .find(({ tokens }) => tokens.has(id))
        .tokens.get(id)
        .actor.effects.map(({ name }) => name)
        .sort(),
    token,
  );

test.each([13, 14])(
  "on v%i a hold changes AC and speed on the sheets, and not in Clinch's own rolls",
  async (generation) => {
    const { gm, player, hero, foe } = await startDuel({ generation });
    await setHold(gm, foe, hero);
    await poll(() => sheetOf(player, hero, "aac.value", "ac.value", "movement.base")).toEqual([12, 7, 120]);
    await poll(() => sheetOf(player, foe, "aac.value", "ac.value", "movement.base")).toEqual([11, 8, 0]);

    // Both totals only equal the AC that the rules give, so neither wounds.
    await player.loadDice([20, 10]);
    await gm.loadDice([20, 7]);
    await player.onCard("move:escape");
    await player.onCard("choice:throw-off");
    await poll(() => sheetOf(player, foe, "aac.value", "movement.base", "hp.value")).toEqual([13, 120, 18]);
    await poll(() => sheetOf(player, hero, "aac.value", "hp.value")).toEqual([14, 28]);
  },
);

test("dnd5e's own Grappled already stops movement, and a fixed AC has the penalty described", async () => {
  const { gm, player, hero, foe } = await startDuel({ system: "dnd5e" });
  await gm.onToken(foe, "actor.update", { "system.attributes.ac.calc": "flat" });
  await setHold(gm, hero, foe, "overpowering");
  await poll(() => sheetOf(player, hero, "attributes.ac.value", "attributes.movement.walk")).toEqual([12, 0]);
  const changed = await player.run(
    (id) => canvas.scene.tokens.get(id).actor.effects.contents.flatMap(({ system }) => system.changes),
    hero,
  );
  expect(changed.map(({ key }) => key)).toEqual(["system.attributes.ac.bonus"]);
  await poll(() => effectsOn(player, foe)).toEqual(["Grappled"]);
  expect(
    await player.run((id) => canvas.scene.tokens.get(id).actor.effects.contents[0].description, foe),
  ).toContain("−2 Armour Class");
});

test("holds end with a deleted or unconscious holder, or a status removed by hand, and others' statuses stay", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  const imp = await table.place(IMP, { at: [5, 4] });
  await setHold(gm, foe, hero);
  await setHold(gm, imp, hero);
  await gm.onToken(hero, "actor.toggleStatusEffect", "restrain");
  await gm.select(imp);
  await gm.press("Delete");
  await poll(() => table.holds()).toEqual(["Marsh Lurker>Wrestler:holding"]);
  expect((await player.tokenShows(hero)).statuses).toEqual(["Grappled", "Restrained"]);

  await gm.onToken(foe, "actor.toggleStatusEffect", "unconscious");
  await poll(() => effectsOn(player, hero)).toEqual(["Restrained"]);
  await poll(() => effectsOn(player, foe)).toEqual(["Unconscious"]);
  await gm.onToken(foe, "actor.toggleStatusEffect", "unconscious");

  await setHold(gm, foe, hero);
  await player.openHud(hero);
  await player.click('[data-action="togglePalette"]');
  await player.click('.effect-control[data-status-id="grappled"]');
  await poll(() => gm.cardText(".clinch-summary")).toBe(
    "Grappled was removed from Wrestler, which ended the hold.",
  );
  await poll(() => effectsOn(player, foe)).toEqual([]);
  expect(await table.holds()).toEqual([]);
});

test("a status that Clinch takes off just as it falls due again does not end the hold", async () => {
  const duel = await startDuel({ foe: { ...LURKER, hp: 2 } });
  const { table, gm, player, foe } = duel;
  await takeHold(duel);
  await player.loadDice([20, 15]);
  await gm.loadDice([20, 1]);
  await player.onCard("move:hold");
  const subdued = { hp: "0/2", statuses: ["Grappled", "Helpless", "Pinned"] };
  await poll(() => player.tokenShows(foe)).toEqual(subdued);
  const holds = await table.holds();

  // The second wound lands while the referee is still writing what the healing changed.
  await gm.run((id) => {
    const { actor } = canvas.scene.tokens.get(id);
    const wounded = new Promise((resolve) =>
      Hooks.once("deleteActiveEffect", () => resolve(actor.update({ "system.hp.value": 0 }))),
    );
    void actor.update({ "system.hp.value": 1 });
    return wounded.then(() => true);
  }, foe);
  await poll(() => gm.tokenShows(foe)).toEqual(subdued);
  expect(await table.holds()).toEqual(holds);
});

test("another module's grapple is adopted in one click, held by its origin, and escaping removes it", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ system: "dnd5e" });
  await table.place(IMP, { at: [5, 4] });
  const origin = `${await gm.run((id) => canvas.scene.tokens.get(id).actor.uuid, foe)}.Item.bite000000000000`;
  await gm.onToken(hero, "actor.createEmbeddedDocuments", "ActiveEffect", [
    { name: "In its jaws", img: "icons/svg/net.svg", statuses: ["grappled"], origin },
  ]);
  await player.grapple(hero);
  await poll(() => table.holds()).toEqual(["Marsh Lurker>Wrestler:holding"]);
  await poll(() => effectsOn(player, hero)).toEqual(["In a hold", "In its jaws"]);

  await player.loadDice([20, 9]);
  await gm.loadDice([20, 1]);
  await player.onCard("move:escape");
  await player.onCard("choice:throw-off");
  await poll(() => effectsOn(player, hero)).toEqual([]);
});

test("where the system has also put Grappling on the holder, that ends with the adopted hold", async () => {
  const { table, gm, hero, foe } = await startDuel({ system: "exaltedthird" });
  await gm.onToken(hero, "actor.toggleStatusEffect", "grappled");
  await gm.onToken(foe, "actor.toggleStatusEffect", "grappling");
  await gm.grapple(hero);
  await poll(() => table.holds()).toHaveLength(1);
  await gm.onCard("move:release");
  await poll(async () => [await effectsOn(gm, hero), await effectsOn(gm, foe)]).toEqual([[], []]);
});

test("a pasted token, a duplicated scene and a deleted scene leave no ghost", async () => {
  const { table, gm, hero, foe } = await startDuel();
  await setHold(gm, foe, hero);
  await poll(() => effectsOn(gm, foe)).toEqual(["Grappling", "In a hold"]);
  const pasted = await gm.run(
    async (id) =>
      (
        await canvas.scene.createEmbeddedDocuments("Token", [
          { ...canvas.scene.tokens.get(id).toObject(), x: 0 },
        ])
      )[0].id,
    foe,
  );
  await poll(() => effectsOn(gm, pasted)).toEqual([]);

  const copy = await gm.run(
    async () => (await Scene.create({ ...canvas.scene.toObject(), active: false })).id,
  );
  await poll(() =>
    gm.run((scene, id) => game.scenes.get(scene).tokens.get(id).actor.effects.size, copy, foe),
  ).toBe(0);
  expect(await effectsOn(gm, hero)).toEqual(["Grappled", "In a hold"]);
  await gm.run(() => void canvas.scene.delete());
  await poll(() => effectsOn(gm, hero)).toEqual([]);
  expect(table.table.world.scenes).toHaveLength(1);
});
