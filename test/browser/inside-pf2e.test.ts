import { expect, test } from "vitest";
import { BRIGAND } from "../harness/server/creatures.ts";
import { fighter, item } from "../support/pathfinder2-actors.ts";
import { assistantCode } from "../support/pathfinder2-assistant.ts";
import { hasActors, realActor } from "../support/shared-actors.ts";
import { beginCombat, cardsOf, poll, statusesOf, tracker } from "./fixture.ts";
import { rerollLast, startPathfinder, systemMessages, useFromSheet } from "./pathfinder2-table.ts";

const LAST = "#chat .chat-message:last-child";

const lastRoll = (table) => cardsOf(table).findLast(({ kind }) => kind === "move")?.report.dice[0]?.rolls[0];
const escapeButton = async (seat) => (await seat.texts(`${LAST} [data-clinch^="move:escape"]`))[0];

test.skipIf(!hasActors)(
  "a crocodile grabs a fighter, who escapes and restrains it until the hold runs out",
  async () => {
    const { table, gm, player, hero, foe } = await startPathfinder(realActor("pf2e/crocodile"));
    await beginCombat(gm, [foe, hero]);

    await gm.loadDice([20, 12], [20, 14]);
    await gm.target(hero);
    await useFromSheet(gm, foe, "Jaws:strike");
    await gm.click(`#chat [data-clinch="grab:${hero}"]`);
    await poll(() => statusesOf(player, hero)).toEqual(["Grabbed"]);
    // The Strike counts, and Grab still takes no penalty.
    expect(await gm.cardText()).toContain("Has attacked once");
    expect(lastRoll(table).total).toBe(22);
    expect(await player.cardText()).not.toContain("Grappled");
    await gm.screenshot("pf2e-grab");
    await poll(() => player.texts("#combat .clinch-badges")).toEqual([
      "Holds Fighter (Grabbed)",
      "Held by Crocodile (Grabbed)",
    ]);

    await tracker(gm, "nextTurn");
    await poll(() => cardsOf(table).at(-1).kind).toBe("turn");
    await poll(() => escapeButton(player)).toContain("80%");
    await player.loadDice([20, 3], [20, 5]);
    await player.onCard("move:escape");
    await poll(() => player.cardText()).toContain("Fighter failed to escape");
    await poll(() => escapeButton(player)).toContain("55%");
    await player.screenshot("pf2e-second-try");
    await player.onCard("move:escape");
    await poll(() => lastRoll(table)?.total).toBe(13);
    await player.cardText();

    await tracker(gm, "nextTurn");
    await gm.onCard("move:keep-hold");
    await poll(() => gm.cardText()).toContain("kept hold of Fighter");
    await tracker(gm, "nextTurn");
    await poll(() => cardsOf(table).at(-1).kind).toBe("turn");
    await player.loadDice([20, 10], [20, 20]);
    await player.onCard("move:escape");
    await poll(() => statusesOf(player, hero)).toEqual([]);

    await player.target(foe);
    await useFromSheet(player, hero, "grapple");
    await poll(() => statusesOf(player, foe)).toEqual(["Restrained"]);
    await player.screenshot("pf2e-restrained");
    expect(systemMessages(table)).toHaveLength(2);

    await tracker(gm, "nextTurn");
    await tracker(gm, "nextTurn");
    await poll(() => player.cardButtons()).toContain("Keep hold");
    expect(await table.holds()).toEqual(["Fighter>Crocodile:restrained"]);
    await tracker(gm, "nextTurn");
    await poll(() => player.cardText()).toContain("ran out");
    await poll(() => statusesOf(player, foe)).toEqual([]);
    expect(await table.holds()).toEqual([]);
  },
);

test("feats and Strikes count, a hero point takes a roll back, and a forged message moves nobody", async () => {
  const rules = [{ key: "FlatModifier", selector: "athletics", value: 2, predicate: ["action:grapple"] }];
  const { table, gm, player, hero, foe } = await startPathfinder(BRIGAND, {
    feats: [item("Iron Grip", "feat", { rules })],
    otherModules: { after: [assistantCode(true)] },
  });
  await beginCombat(gm, [hero, foe]);
  await player.target(foe);

  await player.loadDice([20, 2], [20, 3], [20, 4]);
  await useFromSheet(player, hero, "Unarmed Attack:strike");
  await poll(() => systemMessages(table)).toHaveLength(1);
  await rerollLast(player, table);
  await poll(() => systemMessages(table)[0]?.flags.pf2e.context.isReroll).toBe(true);
  await player.grapple(hero);
  await poll(() => table.holds()).toEqual(["Fighter>Brigand:grabbed"]);
  expect(lastRoll(table)).toMatchObject({
    roll: { action: { penalty: -5 } },
    thrown: { faces: [4], modifier: 2 },
    total: 14,
  });
  await poll(() => statusesOf(player, foe)).toEqual(["Grabbed"]);

  await player.loadDice([20, 15], [20, 2]);
  await useFromSheet(player, hero, "grapple");
  await poll(() => statusesOf(player, foe)).toEqual(["Restrained"]);
  const cards = cardsOf(table).length;
  await rerollLast(player, table);
  await poll(() => statusesOf(player, foe)).toEqual(["Grabbed"]);
  await poll(() => cardsOf(table).at(-1)).toMatchObject({
    state: "done",
    changedRolls: [{ before: 30, after: 17 }],
  });
  expect(cardsOf(table)).toHaveLength(cards);
  await player.screenshot("pf2e-hero-point");
  expect(await gm.run(() => globalThis.assisted)).toBe(0);

  const { flags, rolls, speaker } = systemMessages(table).at(-1);
  const context = { ...flags.pf2e.context, options: ["action:escape"], isReroll: false, target: null };
  await player.run((data) => void ChatMessage.create(data), {
    speaker: { ...speaker, token: foe },
    rolls: [{ ...rolls[0], total: 40 }],
    flags: { pf2e: { context } },
  });
  await poll(() => player.notices()).toEqual([expect.stringContaining("Brigand")]);
  expect(await table.holds()).toHaveLength(1);

  await gm.loadDice([20, 19]);
  await useFromSheet(gm, foe, "escape");
  await poll(() => table.holds()).toEqual([]);
  await poll(() => statusesOf(player, foe)).toEqual([]);
});

test.skipIf(!hasActors)("a Strike's reroll takes back its own Grab, and no earlier one", async () => {
  const { table, gm, player, hero, foe } = await startPathfinder(realActor("pf2e/crocodile"));
  const grabButton = `${LAST} [data-clinch="grab:${hero}"]`;
  await gm.target(hero);
  await gm.loadDice([20, 18], [20, 14], [20, 19], [20, 14], [20, 18], [20, 2]);
  await useFromSheet(gm, foe, "Jaws:strike");
  await gm.click(grabButton);
  await poll(() => statusesOf(player, hero)).toEqual(["Grabbed"]);
  await poll(() => cardsOf(table).at(-1).state).toBe("done");
  await rerollLast(gm, table);
  await poll(() => statusesOf(player, hero)).toEqual([]);
  await poll(() => cardsOf(table).at(-1)).toMatchObject({ kind: "undo", state: "done" });
  await poll(() => gm.cardText()).toContain("undid the last exchange");
  await gm.click(`#chat [data-clinch="grab:${hero}"]`);
  await gm.screenshot("pf2e-strike-rerolled");
  await poll(() => statusesOf(player, hero)).toEqual(["Grabbed"]);

  await useFromSheet(gm, foe, "Tail:strike");
  await poll(() => systemMessages(table)).toHaveLength(2);
  await rerollLast(gm, table);
  await poll(() => systemMessages(table)[1]?.flags.pf2e.context.isReroll).toBe(true);
  await player.loadDice([20, 3]);
  await player.grapple(hero);
  await poll(() => cardsOf(table).at(-1)).toMatchObject({ attempt: { move: "escape" }, state: "done" });
  expect(cardsOf(table).filter(({ kind }) => kind === "undo")).toHaveLength(1);
});

test("with another module that adds Grabbed too, there is one hold and one condition, which ends with it", async () => {
  const { table, gm, player, hero, foe } = await startPathfinder(BRIGAND, {
    otherModules: { after: [assistantCode(false)] },
  });
  const items = () =>
    gm.run((id) => canvas.scene.tokens.get(id).actor.items.flatMap(({ system }) => system.slug ?? []), foe);
  await player.target(foe);
  await player.loadDice([20, 5], [20, 15]);
  for (const [count, condition] of [
    [1, "grabbed"],
    [2, "restrained"],
  ]) {
    await useFromSheet(player, hero, "grapple");
    await gm.until((expected) => globalThis.assisted === expected, count);
    await poll(() => table.holds()).toEqual([`Fighter>Brigand:${condition}`]);
    await poll(items).toEqual([condition]);
  }
  await player.onCard("move:release");
  await poll(items).toEqual([]);
  expect(await table.holds()).toEqual([]);
});

test("a monster's own Grapple after a hit is its Grab, as private as its roll, and Constrict's save is the system's", async () => {
  const strike = (name: string) =>
    item(name, "melee", { bonus: { value: 15 }, attackEffects: { value: ["grab"] } });
  const line = "<p>@Damage[2d4[bludgeoning]], @Check[fortitude|dc:22|basic]</p>";
  const abilities = [
    strike("Jaws"),
    strike("Tail"),
    item("Constrict", "action", { description: { value: line } }),
  ];
  const rules = [
    { key: "AdjustDegreeOfSuccess", selector: "fortitude", adjustment: { success: "one-degree-better" } },
  ];
  const { table, gm, player, hero, foe } = await startPathfinder(
    { ...fighter(abilities), name: "Serpent", type: "npc" },
    { feats: [item("Juggernaut", "feat", { rules })] },
  );
  await gm.target(hero);
  await gm.loadDice([20, 10], [20, 10], [4, 2], [4, 2]);
  await useFromSheet(gm, foe, "Tail:strike");
  await poll(() => gm.texts('#chat [data-clinch^="grab"]')).toEqual(["Grab Fighter"]);
  await gm.choose("#roll-mode", "gm");
  await useFromSheet(gm, foe, "grapple");
  await poll(() => statusesOf(player, hero)).toEqual(["Grabbed"]);
  expect(cardsOf(table).at(-1)).toMatchObject({ attempt: { move: "grab" }, mode: "gm" });
  await poll(() => gm.texts('#chat [data-clinch^="grab"]')).toEqual([]);

  await player.loadDice([20, 12]);
  await gm.onCard("move:constrict");
  await poll(() => cardsOf(table).at(-1).attempt.move).toBe("constrict");
  await player.onCard("roll");
  await poll(() => player.cardText()).toContain("Fighter took no harm");
  expect(await player.run(() => document.querySelector("#chat").textContent)).toContain(
    "The game system's result",
  );
});
