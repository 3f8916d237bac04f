import { expect, test } from "vitest";
import { LURKER } from "../harness/server/creatures.ts";
import { cardsOf, poll, setHold, startDuel, takeHold } from "./fixture.ts";
import { addTrap } from "./traps.ts";

async function undo(gm, title: string) {
  await gm.unfold(".clinch-gm");
  await poll(() => gm.cardButtons()).toContain(`Undo: ${title}`);
  await gm.onCard("undo");
  await poll(() => gm.cardText('[data-state="done"] .clinch-summary')).toBe(
    `The GM undid the last exchange (${title}).`,
  );
}

test("the GM undoes exchanges newest first, and damage from elsewhere is kept", async () => {
  const duel = await startDuel();
  const { table, gm, player, hero, foe } = duel;
  await takeHold(duel);
  await player.loadDice([20, 1], [6, 6]);
  await gm.loadDice([20, 14], [6, 3]);
  await player.onCard("move:overpower");
  await player.onCard("choice:drag");
  await player.onCard("heading:UP:");
  await poll(() => player.tokenShows(hero)).toEqual({ hp: "23/28", statuses: ["Grappled", "Grappling"] });
  await gm.onToken(hero, "actor.applyDamage", 7);
  await poll(() => player.cardButtons()).toContain("Release");
  expect([await player.placeOf(foe), await player.cardText(".clinch-gm")]).toEqual([[7, 2], ""]);

  await undo(gm, "Overpower");
  await poll(() => player.tokenShows(hero)).toEqual({ hp: "21/28", statuses: ["Grappling"] });
  expect([await table.holds(), await player.placeOf(hero), await player.placeOf(foe)]).toEqual([
    ["Wrestler>Marsh Lurker:holding"],
    [6, 4],
    [7, 4],
  ]);
  expect(await player.texts('[data-state="undone"] .clinch-summary')).toEqual(["The GM undid this."]);

  await undo(gm, "Grapple");
  await poll(() => player.tokenShows(foe)).toEqual({ hp: "18/18", statuses: [] });
  expect(await gm.page.$$('[data-clinch="undo"]')).toEqual([]);
});

test("undo brings back the slain, temporary hit points, and no more than was lost", async () => {
  const duel = await startDuel({ system: "dnd5e", foe: { ...LURKER, hp: 6 } });
  const { table, gm, player, foe } = duel;
  await takeHold(duel);
  await gm.onToken(foe, "actor.update", { "system.attributes.hp": { value: 1, temp: 1 } });
  await player.loadDice([20, 15], [6, 6]);
  await gm.loadDice([20, 1], [6, 1]);
  await player.onCard("move:overpower");
  await player.onCard("choice:damage");
  await player.onCard("move:slay");
  await player.submit("confirm");
  await poll(() => gm.cardText('[data-state="done"] .clinch-summary')).toContain("slew");

  await undo(gm, "Slay");
  await poll(() => player.tokenShows(foe)).toEqual({
    hp: "0/6",
    statuses: ["Grappled", "Helpless", "Pinned", "Restrained"],
  });
  await undo(gm, "Overpower");
  await poll(() =>
    player.run((id) => canvas.scene.tokens.get(id).actor.system.attributes.hp, foe),
  ).toMatchObject({ value: 1, temp: 1 });
  expect(await table.holds()).toEqual(["Wrestler>Marsh Lurker:holding"]);
});

test("a hold that death ended comes back only once the creature is no longer dead", async () => {
  const { table, gm, hero, foe } = await startDuel();
  await setHold(gm, hero, foe);
  await gm.onToken(foe, "actor.toggleStatusEffect", "dead", { active: true });
  await poll(() => cardsOf(table).map(({ state }) => state)).toEqual(["done", "done"]);
  await gm.unfold(".clinch-gm");
  await gm.onCard("undo");
  await poll(async () => (await gm.notices()).join()).toContain("Marsh Lurker is dead or unconscious");
  expect(cardsOf(table)).toHaveLength(2);

  await gm.onToken(foe, "actor.toggleStatusEffect", "dead", { active: false });
  await gm.onCard("undo");
  await poll(() => table.holds()).toHaveLength(1);
});

test("undoing the end of a hold brings back the token that teleported out of it", async () => {
  const { table, gm, hero, foe } = await startDuel();
  await setHold(gm, foe, hero);
  await gm.onToken(foe, "move", { x: 12 * 70, y: 9 * 70, action: "displace" });
  await poll(() => cardsOf(table).map(({ state }) => state)).toEqual(["done", "done"]);
  await gm.unfold(".clinch-gm");
  await gm.onCard("undo");
  await poll(() => table.holds()).toHaveLength(1);
  await poll(() => gm.placeOf(foe)).toEqual([7, 4]);
});

test("an undo does not walk a token back through a trap", async () => {
  const { gm, player, hero, foe } = await startDuel();
  await setHold(gm, hero, foe);
  await player.loadDice([20, 1], [6, 6]);
  await gm.loadDice([20, 1], [6, 2]);
  for (const button of ["move:overpower", "choice:drag", "heading:DOWN:"]) await player.onCard(button);
  await poll(() => gm.cardButtons()).toContain("Overpower");
  expect(await gm.placeOf(foe)).toEqual([7, 7]);
  await addTrap(gm, [7, 5], "stopMovement()");
  await undo(gm, "Overpower");
  await poll(() => player.placeOf(foe)).toEqual([7, 4]);
});
