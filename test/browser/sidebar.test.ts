import { describe, expect, test } from "vitest";
import { BRIGAND, IMP } from "../harness/server/creatures.ts";
import { hasActors, realActor } from "../support/shared-actors.ts";
import { cardsOf, createCombat, poll, startDuel, tracker } from "./fixture.ts";

const CALL = ".clinch-calls button";
const told = (seat) => seat.sees(`${CALL} strong`);
const WAITING = (name) => `The table is waiting on ${name} (Grapple).`;
const chatter = (gm) =>
  gm.run(async () => {
    for (let line = 0; line < 25; line++) await ChatMessage.create({ content: `Line ${line}` });
  });

test("a player is told of each waiting card until they answer, after a reload too, and nobody else is", async () => {
  const { table, gm, player, foe } = await startDuel();
  await table.place(BRIGAND, { at: [2, 2], owner: "Player 1" });
  const imp = await table.place(IMP, { at: [3, 2] });
  const bystander = await table.sit("Player 2");
  await Promise.all([player.stayOn("combat"), bystander.stayOn(null), gm.choose("#roll-mode", "gm")]);
  await gm.loadDice([20, 20], [20, 20]);
  await gm.grapple(foe);
  await poll(() => player.sees("#chat-notifications .clinch-title")).toEqual(["Grapple"]);
  await chatter(gm);
  await gm.grapple(imp);
  await poll(() => cardsOf(table)).toHaveLength(2);
  await chatter(gm);
  const both = [WAITING("Wrestler"), WAITING(BRIGAND.name)];
  await poll(() => told(player)).toEqual(both);

  // The log is open now, but the cards have been scrolled away.
  await player.reload();
  await poll(() => told(player)).toEqual(both);
  await player.stayOn(null);
  await player.click(CALL);
  await poll(() => told(player)).toEqual([WAITING(BRIGAND.name)]);
  await player.stayOn("combat");
  await poll(() => told(player)).toEqual(both);
  expect(await player.axeViolations(".clinch-calls")).toEqual([]);
  await player.click(CALL);
  await player.loadDice([20, 1]);
  await player.click('#chat [data-clinch^="roll:"]');
  await player.stayOn("combat");
  await poll(() => told(player)).toEqual([WAITING(BRIGAND.name)]);
  await poll(() => told(gm)).toEqual([WAITING("Marsh Lurker")]);
  expect(await bystander.texts(CALL)).toEqual([]);
});

test("whoever started a move is shown its result, and its dice are heard by those who see the card", async () => {
  const { gm, player, hero } = await startDuel();
  await player.stayOn("combat");
  await player.loadDice([20, 8]);
  await gm.loadDice([20, 2]);
  await player.grapple(hero);
  await poll(() => told(player)).toEqual([WAITING("Wrestler")]);
  await gm.onCard("choice:hold");
  await poll(() => told(player)).toEqual(["Your move has its result (Grapple)."]);
  await player.click(CALL);
  await poll(() => player.texts(CALL)).toEqual([]);
  expect(await player.sees("#chat .clinch-summary")).toEqual([expect.stringContaining("got a grip")]);

  await player.choose("#roll-mode", "gm");
  await player.loadDice([20, 8]);
  await gm.loadDice([20, 2]);
  await player.onCard("move:hold");
  const users = await gm.run(() => ["Gamemaster", "Player 1"].map((name) => game.users.getName(name).id));
  await poll(() => player.run(() => foundry.audio.AudioHelper.played)).toEqual([
    { src: "sounds/dice.wav", to: true },
    { src: "sounds/dice.wav", to: users },
  ]);
});

test("a growing card is followed in the popped-out log, and leaves a reader of older messages where they are", async () => {
  const { gm, player, hero } = await startDuel();
  await chatter(gm);
  await player.stayOn("chat");
  await player.click('#sidebar-tabs [data-tab="chat"]', { button: "right" });
  await player.run(() => void (document.getElementById("chat").scrollTop = 0));
  await player.until(() => !ui.chat.isAtBottom);
  await player.loadDice([20, 8]);
  await gm.loadDice([20, 2]);
  await player.grapple(hero);
  await player.click('#chat-popout [data-clinch^="choice:hold"]');
  await poll(() => player.sees("#chat-popout [data-clinch] strong")).toContain("Release");
  expect(await player.run(() => document.getElementById("chat").scrollTop)).toBe(0);
  expect(await player.texts(CALL)).toEqual([]);
});

const STORIES = [
  {
    system: "ose",
    ruleset: "goblins-greatswords",
    foe: "ose/crocodile-normal",
    hero: "ose/ogre",
    // The players' side rolls first.
    initiative: [
      [6, 6],
      [6, 1],
    ],
    firstButton: "Roll",
    choices: ["choice:hold", "choice:throw-off"],
  },
  {
    system: "dnd5e",
    ruleset: "srd-2014",
    foe: "dnd5e/crocodile",
    hero: "dnd5e/randal-human-fighter",
    initiative: [
      [20, 1],
      [20, 20],
    ],
    firstButton: "Athletics +5",
    choices: [],
  },
];

describe.skipIf(!hasActors).each([13, 14])("on v%i, at 1280 × 700", (generation) => {
  test.each(STORIES)(
    "$system: a player on the combat tab is grappled, wins round 2 and escapes",
    async (story) => {
      const { system, ruleset, initiative, choices } = story;
      const cast = { hero: realActor(story.hero), foe: realActor(story.foe) };
      const { table, gm, player, hero, foe } = await startDuel({
        ...{ system, generation, ruleset, foe: cast.foe },
        hero: { ...cast.hero, prototypeToken: { width: 1, height: 1 } },
      });
      await player.page.setViewport({ width: 1280, height: 700 });
      await player.stayOn("combat");
      await createCombat(gm, [foe, hero]);
      await tracker(gm, "startCombat");

      await gm.loadDice([20, 20]);
      await player.loadDice([20, 1]);
      await gm.grapple(foe);
      await poll(() => told(player)).toEqual([WAITING(cast.hero.name)]);
      await player.screenshot(`told-${system}-v${generation}`);
      await player.click(CALL);
      await poll(() => player.sees("#chat [data-clinch] strong")).toContain(story.firstButton);
      await player.onCard(system === "dnd5e" ? "choice:" : "roll:");
      if (choices[0]) await gm.onCard(choices[0]);
      await poll(() => table.holds()).toHaveLength(1);
      await player.click('#sidebar-tabs [data-tab="combat"]');
      await poll(() => player.sees(".clinch-badge")).toHaveLength(2);

      await tracker(gm, "nextRound");
      if (system === "dnd5e") await tracker(gm, "resetAll");
      await gm.until(() => game.combats.contents[0].turns.every((each) => each.initiative === null));
      await gm.loadDice(...initiative, [20, 1]);
      await tracker(gm, "rollAll");
      await poll(() => told(player)).toEqual([`It is ${cast.hero.name}'s turn to wrestle.`]);
      expect(cardsOf(table).at(-1)).toMatchObject({ kind: "turn", attempt: { by: [hero] } });

      await player.loadDice([20, 20]);
      await player.click(CALL);
      await poll(() => player.sees("#chat [data-clinch] strong")).toContain("Escape");
      await player.screenshot(`turn-${system}-v${generation}`);
      await player.onCard("move:escape");
      if (choices[1]) await player.onCard(choices[1]);
      await poll(() => table.holds()).toEqual([]);
      await poll(() => player.texts(CALL)).toEqual([]);
    },
  );
});
