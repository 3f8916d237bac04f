/** Foundry, the game system and people change tokens, actors and effects behind Clinch's back. */
import { expect, test } from "vitest";
import { IMP } from "../harness/server/creatures.ts";
import {
  beginCombat,
  cardsOf,
  createCombat,
  poll,
  replaceToken,
  setHold,
  startDuel,
  statusesOf,
  tracker,
} from "./fixture.ts";

const FIFTH = { system: "dnd5e", ruleset: "srd-2014" };

const hold = (gm, holder: string, held: string, stage?: string) =>
  gm.run(
    async (ids, name) => {
      const [from, on] = ids.map((id) => game.scenes.find(({ tokens }) => tokens.has(id)).tokens.get(id));
      await game.modules.get("clinch").api.setHold({ holder: from, held: on, stage: name });
    },
    [holder, held],
    stage,
  );
const updateEffect = (seat, token: string, name: string, changes) =>
  seat.run(
    async (id, named, given) =>
      void (await canvas.scene.tokens.get(id).actor.effects.getName(named).update(given)),
    token,
    name,
    changes,
  );
const sheetOf = (seat, token: string, path: string) =>
  seat.run(
    (id, keys) => keys.reduce((node, key) => node[key], canvas.scene.tokens.get(id).actor.system),
    token,
    path.split("."),
  );
const said = (seat) => poll(() => seat.cardText(".clinch-summary"));

test("statuses follow a token from one sheet to another, and a hold passes to the token that replaces it", async () => {
  const { table, gm, player, hero, foe } = await startDuel(FIFTH);
  await setHold(gm, foe, hero, "grappled");
  await poll(() => statusesOf(player, hero)).toEqual(["Grappled"]);
  // dnd5e changes a linked token's shape by pointing it at a copy of its actor, and later back again.
  const original = await gm.run(async (id) => {
    const token = canvas.scene.tokens.get(id);
    const { actorId } = token;
    const beast = await Actor.create({ ...token.actor.toObject(), name: "Beast form" });
    await token.update({ actorId: beast.id });
    return actorId;
  }, hero);
  await player.loadDice([20, 20]);
  await gm.loadDice([20, 1]);
  await player.onCard("move:escape");
  await poll(() => table.holds()).toEqual([]);
  await gm.onToken(hero, "update", { actorId: original });
  await poll(() => statusesOf(player, hero)).toEqual([]);

  await hold(gm, foe, hero, "grappled");
  await gm.onToken(hero, "update", { actorLink: false });
  const marked = (id, actor) => [
    game.actors.get(actor).effects.size,
    canvas.scene.tokens.get(id).actor.effects.size,
  ];
  await poll(() => gm.run(marked, hero, original)).toEqual([0, 1]);

  const fresh = await replaceToken(gm, hero);
  await said(player).toBe("Wrestler is still in the hold.");
  expect(await table.holds()).toEqual(["Marsh Lurker>Wrestler:grappled"]);
  await poll(() => statusesOf(player, fresh)).toEqual(["Grappled"]);
  await poll(() => player.cardButtons()).toContain("Escape");

  await gm.onToken(foe, "delete");
  await said(gm).toBe("Marsh Lurker is gone, which ended the hold.");
  await poll(() => statusesOf(player, fresh)).toEqual([]);
});

test("a dormant effect gives no status, and a victim that becomes immune walks away", async () => {
  const { table, gm, player, hero, foe } = await startDuel(FIFTH);
  const dormant = { statuses: ["grappled"], disabled: true };
  await gm.onToken(
    hero,
    "actor.createEmbeddedDocuments",
    "ActiveEffect",
    [
      { name: "Old bite", ...dormant },
      { name: "Old grip", _id: "dnd5egrappled000", ...dormant },
    ],
    { keepId: true },
  );
  await setHold(gm, foe, hero, "grappled");
  await poll(() => sheetOf(gm, hero, "attributes.movement.walk")).toBe(0);

  const changes = [{ key: "system.traits.ci.value", type: "add", value: "grappled" }];
  await gm.onToken(hero, "actor.createEmbeddedDocuments", "ActiveEffect", [
    { name: "Mist form", system: { changes } },
  ]);
  await said(player).toBe("Wrestler cannot be held now, which ended the hold.");
  await player.drag(hero, -3, 0);
  await poll(() => gm.placeOf(hero)).toEqual([3, 4]);

  // An item gives the unlinked foe its immunity, through the actor in the sidebar.
  await gm.onToken(hero, "update", { x: 6 * 70 });
  await hold(gm, foe, hero, "grappled");
  await hold(gm, hero, foe, "grappled");
  await gm.run(
    async (id, effects) => {
      const base = game.actors.get(canvas.scene.tokens.get(id).actorId);
      await base.createEmbeddedDocuments("Item", [{ name: "Ring", type: "loot", effects }]);
    },
    foe,
    [{ name: "Slippery", transfer: true, system: { changes } }],
  );
  await said(gm).toBe("Marsh Lurker cannot be held now, which ended the hold.");
  // The GM set this one on a creature that was immune already.
  expect(await table.holds()).toEqual(["Marsh Lurker>Wrestler:grappled"]);
});

test("Clinch's effects stay in force, on every scene, and an effect that is switched on can end a hold", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  await gm.onToken(foe, "actor.createEmbeddedDocuments", "ActiveEffect", [
    { name: "Slumber", statuses: ["unconscious"], disabled: true },
  ]);
  await setHold(gm, foe, hero);
  const state = async () => [await sheetOf(player, hero, "aac.value"), await statusesOf(player, hero)];
  await poll(state).toEqual([12, ["Grappled"]]);
  for (const [name, changes] of [
    ["In a hold", { disabled: true }],
    ["In a hold", { "system.changes": [] }],
    ["Grappled", { statuses: ["prone"] }],
  ]) {
    await updateEffect(player, hero, name, changes);
    await poll(state).toEqual([12, ["Grappled"]]);
  }

  // The second hold gives no penalty.
  await table.setting("ruleset", "srd-2014");
  const twins = await gm.run(async () => {
    const tokens = canvas.scene.tokens.map((each, index) => ({
      ...each.toObject(),
      _id: `twin00000000000${index}`,
    }));
    return (await Scene.create({ name: "Elsewhere", grid: { size: 70 }, tokens })).tokens.map(({ id }) => id);
  });
  await hold(gm, twins[0], twins[1], "grappled");
  await poll(state).toEqual([12, ["Grappled", "Grappling"]]);

  await updateEffect(gm, foe, "Slumber", { disabled: false });
  await poll(() => table.holds()).toEqual(["Wrestler>Marsh Lurker:grappled"]);
  await poll(state).toEqual([14, ["Grappling"]]);
});

test("a holder that falls asleep or is paralysed lets go", async () => {
  const { table, gm, hero, foe } = await startDuel({ ruleset: "becmi-force" });
  for (const status of ["sleep", "paralysis"]) {
    await hold(gm, foe, hero, "grappled");
    await poll(() => statusesOf(gm, hero)).toContain("Grappled");
    await gm.onToken(foe, "actor.toggleStatusEffect", status);
    await poll(() => table.holds()).toEqual([]);
    await gm.onToken(foe, "actor.toggleStatusEffect", status);
  }
});

test("holds that end together share one card, and so do those that ended with no referee", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ ruleset: "close-combat" });
  const imps = [];
  for (const at of [
    [5, 4],
    [6, 3],
    [6, 5],
    [8, 4],
  ])
    imps.push(await table.place(IMP, { at }));
  for (const imp of imps.slice(0, 3)) await hold(gm, imp, hero, "grappled");
  await hold(gm, imps[3], foe, "grappled");
  await createCombat(gm, imps);
  const before = cardsOf(table).length;
  await gm.run(
    ([wounded, defeated, , apart]) =>
      Promise.all([
        ...[wounded, apart].map((id) => canvas.scene.tokens.get(id).actor.update({ "system.hp.value": 0 })),
        game.combats.contents[0].combatants
          .find(({ tokenId }) => tokenId === defeated)
          .update({ defeated: true }),
      ]).then(() => true),
    imps,
  );
  await said(gm).toBe("3 Bog Imps could no longer keep hold.");
  expect(await table.holds()).toEqual(["Bog Imp>Wrestler:grappled"]);
  expect(cardsOf(table)).toHaveLength(before + 1);
  await player.screenshot("holds-ended-together");

  await hold(gm, foe, hero, "grappled");
  const [scene] = table.table.world.scenes;
  await gm.page.goto("about:blank");
  scene.tokens = scene.tokens.filter(({ _id }) => _id !== imps[2]);
  scene.tokens.find(({ _id }) => _id === foe).delta.system = { hp: { value: 0 } };
  await player.reload();
  await gm.join(table.table.url, "Gamemaster");
  await said(gm).toBe("Bog Imp is gone, which ended the hold. Marsh Lurker could no longer keep hold.");
  await poll(() => statusesOf(player, hero)).toEqual([]);
  expect(cardsOf(table)).toHaveLength(before + 3);
});

test("a combat that is begun again prompts in its first round, and a prompt waits for an open exchange", async () => {
  const { table, gm, player, hero, foe } = await startDuel(FIFTH);
  const prompts = () => cardsOf(table).filter(({ kind }) => kind === "turn").length;
  await setHold(gm, foe, hero, "grappled");
  await beginCombat(gm, [hero, foe]);
  await poll(prompts).toBe(1);
  for (const count of [2, 3]) {
    await tracker(gm, "nextRound");
    await poll(prompts).toBe(count);
  }
  await gm.run(async () => void (await game.combats.contents[0].update({ round: 0, turn: null })));
  await gm.click('[data-action="startCombat"]');
  await poll(prompts).toBe(4);

  await table.setting("gmAutoRoll", false);
  await player.loadDice([20, 1]);
  await gm.loadDice([20, 20]);
  await player.onCard("move:escape");
  await poll(() => cardsOf(table).at(-1).report.waitingFor.length).toBe(1);
  await tracker(gm, "nextTurn");
  const clocks = () => Object.values(table.table.world.scenes[0].flags.clinch.state.clocks);
  await poll(() => clocks()[0].active).toBe(foe);
  expect(prompts()).toBe(4);
  await gm.onCard("roll:");
  await poll(prompts).toBe(5);
});

test("a tally that lasts one fight ends with it, though the GM has changed ruleset", async () => {
  const { table, gm, hero, foe } = await startDuel({ ruleset: "exalted-restraints" });
  await beginCombat(gm, [hero, foe]);
  await gm.run(async (id) => {
    const resources = { [id]: { initiative: -3, discipline: -1 } };
    const state = { format: 1, scene: canvas.scene.id, holds: {}, resources, clocks: {}, events: [] };
    await canvas.scene.update({ "flags.clinch.state": state });
  }, hero);
  await table.setting("ruleset", "srd-2014");
  await hold(gm, foe, hero, "grappled");
  await gm.onCard("move:release");
  await poll(() => table.holds()).toEqual([]);
  await gm.run(async () => void (await game.combats.contents[0].delete()));
  const tally = () => table.table.world.scenes[0].flags.clinch.state.resources[hero];
  await poll(tally).toEqual({ initiative: 0, discipline: -1 });
});

test("a holder that an exchange fells lets go, and one Undo takes back the blow and the letting go", async () => {
  const { table, gm, player, hero, foe } = await startDuel({
    ruleset: "close-combat",
    foe: { ...IMP, hp: 1 },
  });
  await hold(gm, foe, hero, "grappled");
  await player.run(() => void (CONFIG.Dice.randomUniform = () => 0.999));
  await gm.run(() => void (CONFIG.Dice.randomUniform = () => 0.001));
  await player.onCard("move:pummel");
  await said(player).toBe("Bog Imp could no longer keep hold.");
  expect(await table.holds()).toEqual([]);

  await gm.unfold(".clinch-gm");
  await gm.onCard("undo");
  await poll(() => cardsOf(table).map(({ state }) => state)).toEqual(["done", "undone", "undone", "done"]);
  expect(await table.holds()).toEqual(["Bog Imp>Wrestler:grappled"]);
  expect(await sheetOf(player, foe, "hp.value")).toBe(1);
});
