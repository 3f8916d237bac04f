import { expect, test } from "vitest";
import { BRIGAND, LURKER } from "../harness/server/creatures.ts";
import { beginCombat, cardsOf, poll, setHold, startDuel, takeHold } from "./fixture.ts";

/** Records what Dice So Nice is asked to show. With `stall`, its dice never land. */
const fakeDiceSoNice = (seat, { stall = false } = {}) =>
  seat.run((isStalled) => {
    const showForRoll = (roll, _user, _synchronize, whisper) => {
      game.dice3d.shown.push([roll.formula, whisper?.map((id) => game.users.get(id).name) ?? "everyone"]);
      return new Promise((resolve) => isStalled || resolve(true));
    };
    game.dice3d = { shown: [], showForRoll };
  }, stall);
const diceShown = (seat) => seat.run(() => game.dice3d.shown);

test.each([
  [13, "gmroll"],
  [14, "gm"],
])(
  "on v%i a private roll's card and dice go only to the GM and those in the fight",
  async (generation, mode) => {
    const duel = await startDuel({ generation });
    const { table, gm, player } = duel;
    const bystander = await table.sit("Player 2");
    await Promise.all([fakeDiceSoNice(player), fakeDiceSoNice(gm), player.choose("#roll-mode", mode)]);
    await takeHold(duel);
    expect(await bystander.texts(".chat-message")).toEqual([]);
    for (const seat of [player, gm])
      expect(await diceShown(seat)).toEqual([["1d20", ["Gamemaster", "Player 1"]]]);
  },
);

test("a blind roll is made by the referee, and the player sees no number", async () => {
  const { gm, player, hero } = await startDuel();
  await Promise.all([fakeDiceSoNice(player), fakeDiceSoNice(gm), player.choose("#roll-mode", "blind")]);
  await player.loadDice();
  await gm.loadDice([20, 15], [20, 15]);
  await player.grapple(hero, { shift: true });
  await player.fill("modifier", "1");
  await player.submit("start");
  await player.onCard("choice:hold");
  await poll(() => gm.cardText(".clinch-total")).toMatch(/19.*18/);
  await poll(() => player.cardButtons()).toContain("Release");
  expect((await player.cardText(".clinch-rolls")) + (await player.cardText(".clinch-damage"))).toBe("");
  expect(await player.run(() => game.messages.contents.at(-1).content)).not.toMatch(/\d/);
  expect([await diceShown(player), await diceShown(gm)]).toEqual([
    [],
    Array(2).fill(["1d20", ["Gamemaster"]]),
  ]);
});

test("the result waits for the dice to land, but not for ever", async () => {
  const { gm, player, hero } = await startDuel();
  await fakeDiceSoNice(player, { stall: true });
  await player.loadDice([20, 1]);
  await gm.loadDice([20, 2]);
  await player.grapple(hero);
  await poll(() => gm.cardText(".clinch-waiting")).toBe("Waiting for Wrestler");
  expect([await diceShown(player), await player.cardText(".clinch-total")]).toEqual([
    [["1d20", "everyone"]],
    "",
  ]);
  await poll(() => player.cardText(".clinch-stage")).toBe("Free");
});

test.each([
  ["with no nameplate", { displayName: 0 }, "Unknown creature", /Lurker/],
  ["that is hidden", { hidden: true }, "Something unseen", /Lurker|lurker|Jaws/],
])("a creature %s is not given away to a player", async (_, foeToken, alias, leak) => {
  const { gm, player, hero, foe } = await startDuel({ foeToken });
  await gm.loadDice([20, 15]);
  await player.loadDice([20, 1]);
  await gm.grapple(foe);
  await player.onCard("roll:");
  await gm.onCard("choice:hold");
  await poll(() => player.cardText(".clinch-summary")).toBe(`${alias} got a grip on Wrestler and held on.`);
  await beginCombat(gm, [hero]);
  await poll(() => player.texts(".clinch-badge")).toEqual([`Held by ${alias}`]);
  await player.openPalette(hero);
  const seen = await player.run(() => document.body.innerHTML + game.messages.map(({ content }) => content));
  expect(seen).not.toMatch(leak);
  expect(await gm.cardText(".clinch-summary")).toContain("Marsh Lurker");
});

test("a blind card does not tell the player by how much they were overpowered", async () => {
  const { gm, player, hero, foe } = await startDuel();
  await setHold(gm, hero, foe);
  await player.run(() => game.settings.set("core", "messageMode", "blind"));
  await gm.loadDice([20, 14], [20, 14], [6, 6], [6, 2]);
  await player.onCard("move:overpower");
  await poll(() => gm.cardText(".clinch-summary")).toMatch(/overpowered .* by \d/);
  await poll(() => player.cardText(".clinch-summary")).toMatch(/overpowered \D+$/);
});

test("a fight that the GM made blind stays blind at the player's click, with no number on a button", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ foe: { ...LURKER, level: 1, attackBonus: 0 } });
  await gm.choose("#roll-mode", "blind");
  await setHold(gm, hero, foe);
  await player.loadDice();
  await gm.loadDice([20, 14], [20, 14], [6, 3], [6, 3]);
  await player.onCard("move:overpower");
  await poll(() => player.cardButtons()).toContain("Drag");
  expect(await gm.run(() => document.querySelector('[data-clinch^="choice:damage"]').textContent)).toMatch(
    /\d/,
  );
  expect(await player.cardText(".clinch-card")).toMatch(/^\D*Deal more damage to Marsh Lurker\D*$/);
  await player.screenshot("blind-choices");
  await player.onCard("choice:drag");
  await player.page.waitForSelector('[data-clinch^="heading:"]');
  expect(await player.cardText(".clinch-card")).toMatch(/^\D*All the way\D*$/);
  await player.onCard("heading:UP");
  await poll(() => player.cardButtons()).toContain("Release");
  expect((await player.placeOf(hero))[1]).toBeLessThan(4);
  expect(cardsOf(table).map(({ mode }) => mode)).toEqual(["blind", "blind"]);
});

test("in a blind fight a status does not tell how many rounds of control were won", async () => {
  const { gm, player, hero, foe } = await startDuel({
    system: "exaltedthird",
    ruleset: "exalted-restraints",
  });
  await gm.choose("#roll-mode", "blind");
  await gm.run(
    async (...ids) => {
      const [holder, held] = ids.map((id) => canvas.scene.tokens.get(id));
      await game.modules.get("clinch").api.setHold({ holder, held });
    },
    foe,
    hero,
  );
  await poll(() => gm.cardText(".clinch-standing")).toContain("Rounds of control");
  await poll(() => player.cardText(".clinch-summary")).toContain("has hold of");
  const notes = await player.run(() =>
    canvas.scene.tokens.map(({ actor }) => actor.effects.map(({ description }) => description)),
  );
  expect(`${await player.cardText()} ${notes}`).not.toContain("Rounds of control");
});

test("a prisoner who was tied up in a blind fight works loose blind", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ foe: BRIGAND, ruleset: "close-combat" });
  await gm.choose("#roll-mode", "blind");
  await setHold(gm, foe, hero, "held");
  await gm.onCard("move:tie-up");
  await poll(() => table.holds()).toEqual([]);
  await player.onCard("move:work-loose");
  await poll(() => cardsOf(table).map(({ mode }) => mode)).toEqual(["blind", "blind", "blind"]);
});
