import { expect, test } from "vitest";
import { LURKER, WRESTLER } from "../harness/server/creatures.ts";
import { cardsOf, poll, setHold, startDuel, startGame, takeHold } from "./fixture.ts";

const cardCount = (table) => cardsOf(table).length;

test("no selection, no target, no actor and no GM each give a notice and change nothing", async () => {
  const table = await startGame();
  const hero = await table.place(WRESTLER, { at: [6, 4], owner: "Player 1" });
  await table.place(WRESTLER, { at: [1, 1], owner: "Player 1", token: { hidden: true } });
  const player = await table.sit("Player 1");
  const expectNotice = (words) => poll(async () => (await player.notices()).at(-1)).toContain(words);

  await player.press("KeyK");
  await expectNotice("Select your token first");
  await player.grapple(hero);
  await expectNotice("Target a creature first");

  const statue = await table.place(LURKER, { at: [9, 4], token: { actorId: null, name: "<b>Statue</b>" } });
  await player.target(statue);
  await player.grapple(hero);
  await expectNotice("<b>Statue</b> has no actor");
  await table.gm.grapple(statue);
  await poll(() => table.gm.notices()).toEqual([expect.stringContaining("has no actor")]);

  await table.gm.page.close();
  await player.until(() => !game.users.activeGM);
  await player.grapple(hero);
  await expectNotice("needs a GM to be connected");
  expect(cardCount(table)).toBe(0);
});

test("a creature that is no longer yours cannot be moved from a HUD left open", async () => {
  const { table, gm, player, hero } = await startDuel();
  await player.openHud(hero);
  await gm.run(
    (id) =>
      canvas.scene.tokens
        .get(id)
        .actor.update({ [`ownership.${game.users.getName("Player 1").id}`]: 0 })
        .then(() => null),
    hero,
  );
  await player.click(".clinch-hud-main");
  await poll(() => player.notices()).toEqual(["You do not control Wrestler."]);
  expect(cardCount(table)).toBe(0);
});

test("a double click makes one exchange", async () => {
  const { table, gm, player, hero } = await startDuel();
  table.table.faults.delayMs = 60;
  await player.loadDice([20, 1]);
  await gm.loadDice([20, 2]);
  await player.grapple(hero, { count: 2 });
  await poll(() => player.cardText(".clinch-stage")).toBe("Free");
  expect(await player.notices()).toEqual(["The first click was taken, so this one was ignored."]);
  expect(cardCount(table)).toBe(1);
});

test("a button that has been overtaken, or pressed during another exchange, is refused", async () => {
  const duel = await startDuel();
  const { table, gm, player, hero, foe } = duel;
  await takeHold(duel);
  await player.onCard("move:hold", { shift: true });
  await setHold(gm, hero, foe);
  await player.submit("start");
  await poll(() => player.notices()).toEqual([expect.stringContaining("out of date")]);
  await poll(() => player.texts(".chat-message:first-child [data-clinch]")).toEqual([]);

  await gm.loadDice([20, 2]);
  await gm.onCard("move:escape");
  await poll(() => player.cardButtons()).toContain("Roll");
  await player.openPalette(hero);
  await player.click('.clinch-palette [data-clinch^="move:release"]');
  await poll(async () => (await player.notices()).at(-1)).toContain("in the middle of an exchange");
  expect(await table.holds()).toHaveLength(1);
});

test("names show as typed, on the card, in its stored content and in windows", async () => {
  const name = `<b>Orc</b> <img src=x onerror="alert(1)"> {on} $&`;
  const foe = { ...LURKER, name, weapons: [{ name: "<i>Bite</i>", damage: "1d6" }] };
  const duel = await startDuel({ foe });
  const { gm, player } = duel;
  await takeHold(duel);
  expect(await player.cardText(".clinch-summary")).toBe(`Wrestler got a grip on ${name} and held on.`);
  expect(await player.cardText(".clinch-caption")).toBe("Unarmed | <i>Bite</i>");
  const stored = await gm.run(
    () =>
      new DOMParser().parseFromString(game.messages.contents.at(-1).content, "text/html").body.textContent,
  );
  expect(stored).toContain(name);
  await gm.unfold(".clinch-gm");
  await gm.onCard("edit-hold");
  await poll(() => gm.texts('[name="held"] :checked')).toEqual([name]);
  expect(await gm.page.$$(".clinch b, .clinch [onerror]")).toEqual([]);
});

test("a card's flags on a player's own message are ignored", async () => {
  const duel = await startDuel();
  const { gm, player } = duel;
  await takeHold(duel);
  await player.run(async () => {
    const _id = foundry.utils.randomID();
    const card = { ...game.messages.contents.at(-1).flags.clinch.card, id: _id, sequence: 99 };
    await ChatMessage.create(
      { _id, content: "<p>Just talk</p>", flags: { clinch: { card } } },
      { keepId: true },
    );
  });
  await poll(() => gm.cardText(".message-content")).toBe("Just talk");
  expect(await gm.page.$$('[data-clinch^="move:escape"]')).toHaveLength(1);
});
