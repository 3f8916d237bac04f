import { expect, test } from "vitest";
import { LURKER, THIEF } from "../harness/server/creatures.ts";
import { poll, setHold, startDuel, takeHold } from "./fixture.ts";
import { saveSettings } from "./settings-window.ts";

test("an attacked player gets a Roll button that nobody else has, and may enter their own total", async () => {
  const { table, gm, player, foe } = await startDuel();
  const bystander = await table.sit("Player 2");
  await gm.loadDice([20, 5]);
  await player.loadDice();
  await gm.grapple(foe);
  await poll(() => player.cardButtons()).toEqual(["Roll", "Adjust and roll"]);
  await poll(() => bystander.cardText(".clinch-waiting")).toBe("Waiting for Wrestler");
  expect(await bystander.cardButtons()).toEqual([]);

  await player.onCard("adjust:");
  await player.fill("modifier", "2");
  await player.fill("total", "14");
  await player.submit("roll");
  await poll(() => player.texts('[data-problem=""]')).toEqual([
    expect.stringContaining("A total replaces the whole roll"),
  ]);
  await player.fill("modifier", "");
  await player.submit("roll");
  await poll(() => gm.tokenShows(foe)).toMatchObject({ hp: "17/18" });
  await poll(() => bystander.cardText(".clinch-stage")).toBe("Free");
  await bystander.unfold(".clinch-dice");
  expect(await bystander.cardText(".is-own")).toBe("Total entered by the roller 14");
});

test("by their own setting a player rolls with no click, and an escape takes one", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  await player.click("#open-settings");
  await player.click('[name="clinch.autoRoll"]');
  await saveSettings(player);
  await gm.loadDice([20, 8], [20, 8]);
  await player.loadDice([20, 1], [20, 2]);
  await gm.grapple(foe);
  await gm.onCard("choice:hold");
  await player.onCard("move:escape");
  await poll(() => player.cardText(".clinch-summary")).toBe("Marsh Lurker kept hold of Wrestler.");
  expect(await table.holds()).toEqual(["Marsh Lurker>Wrestler:holding"]);
  expect((await gm.tokenShows(hero)).statuses).toEqual(["Grappled"]);
});

test("the GM can have a Roll button for their own creatures, and can answer for a player", async () => {
  const { table, gm, player, hero } = await startDuel();
  await table.setting("gmAutoRoll", false);
  await player.loadDice([20, 8]);
  await gm.loadDice([20, 8]);
  await player.grapple(hero);
  await poll(() => player.cardText(".clinch-waiting")).toBe("Waiting for Marsh Lurker");
  await gm.onCard("adjust:");
  await gm.fill("modifier", "-1");
  await gm.submit("roll");
  await gm.onCard("choice:hold");
  await poll(() => table.holds()).toEqual(["Wrestler>Marsh Lurker:holding"]);
});

test("a bystander helps from the card, and the two then overpower as a side", async () => {
  const duel = await startDuel();
  const { table, gm, player, hero, foe } = duel;
  await takeHold(duel);
  await table.place(THIEF, { at: [7, 5], owner: "Player 2" });
  const thief = await table.sit("Player 2");
  await poll(() => thief.cardButtons()).toEqual(["Help Wrestler", "Help Marsh Lurker"]);
  expect(await thief.cardButtons({ folded: false })).toEqual(["Help Wrestler"]);
  await thief.loadDice([20, 5], [20, 1]);
  await gm.loadDice([20, 1], [20, 1], [6, 1]);
  await thief.onCard(`help:${hero}`);
  await thief.onCard("choice:hold");
  await poll(() => table.holds()).toEqual(["Thief>Marsh Lurker:holding", "Wrestler>Marsh Lurker:holding"]);

  await player.loadDice([20, 1], [6, 4]);
  await player.onCard("move:overpower");
  await thief.onCard("roll:");
  await player.onCard("choice:damage");
  await poll(() => thief.tokenShows(foe)).toEqual({ hp: "15/18", statuses: ["Grappled", "Restrained"] });
});

test("a subdued foe is Pinned and Helpless until healed, and slaying it is confirmed first", async () => {
  const duel = await startDuel({ foe: { ...LURKER, hp: 2 } });
  const { table, gm, player, foe } = duel;
  await takeHold(duel);
  await player.loadDice([20, 15]);
  await gm.loadDice([20, 1]);
  await player.onCard("move:hold");
  const subdued = { hp: "0/2", statuses: ["Grappled", "Helpless", "Pinned"] };
  await poll(() => player.tokenShows(foe)).toEqual(subdued);
  await poll(() => gm.cardText(".clinch-panel .clinch-note")).toBe(
    "Marsh Lurker is subdued and cannot resist.",
  );

  const setHitPoints = (hp) =>
    gm.run(
      (id, value) => void canvas.scene.tokens.get(id).actor.update({ "system.hp.value": value }),
      foe,
      hp,
    );
  await setHitPoints(1);
  await poll(() => player.tokenShows(foe)).toEqual({ hp: "1/2", statuses: ["Grappled"] });
  await setHitPoints(0);
  await poll(() => player.cardButtons()).toEqual(expect.arrayContaining(["Release", "Slay"]));

  await player.onCard("move:slay");
  await player.click(".application [data-cancel]");
  expect(await table.holds()).toHaveLength(1);
  await player.onCard("move:slay");
  await player.submit("confirm");
  await poll(() => player.tokenShows(foe)).toMatchObject({ statuses: ["Dead"] });
  await poll(() => table.holds()).toEqual([]);
});

test("the GM sets, changes and clears a hold with no roll, and cancels an open exchange", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  await setHold(gm, foe, hero, "overpowering");
  await poll(() => player.tokenShows(foe)).toMatchObject({ statuses: ["Grappled", "Grappling"] });

  await gm.loadDice([20, 20]);
  await gm.onCard("move:overpower");
  await poll(() => player.cardButtons()).toContain("Roll");
  await gm.onCard("cancel");
  await poll(() => player.cardText(".clinch-summary")).toBe("Cancelled. Nothing changed.");
  expect(await player.cardButtons()).toEqual(["Escape", "Overpower"]);
  expect(await player.tokenShows(hero)).toEqual({ hp: "28/28", statuses: ["Grappled"] });

  await gm.unfold(".clinch-gm");
  await gm.onCard("edit-hold");
  await gm.choose('[name="stage"]', "holding");
  await gm.submit("set");
  await poll(() => table.holds()).toEqual(["Marsh Lurker>Wrestler:holding"]);
  await poll(() => gm.cardText(".clinch-stage")).toBe("Holding");
  await gm.unfold(".clinch-gm");
  await gm.onCard("edit-hold");
  await gm.submit("clear");
  await poll(() => player.tokenShows(hero)).toMatchObject({ statuses: [] });
  expect(await table.holds()).toEqual([]);
});

test("an open exchange survives both users reloading", async () => {
  const { table, gm, player, foe } = await startDuel();
  await gm.loadDice([20, 8]);
  await gm.grapple(foe);
  await poll(() => gm.cardText(".clinch-waiting")).toBe("Waiting for Wrestler");
  await Promise.all([gm.reload(), player.reload()]);
  await player.loadDice([20, 1]);
  await player.onCard("roll:");
  await gm.onCard("choice:hold");
  await poll(() => table.holds()).toEqual(["Marsh Lurker>Wrestler:holding"]);
});
