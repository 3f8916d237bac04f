import { expect, test } from "vitest";
import { BUILT_IN_RULESETS } from "../../src/rulesets/index.ts";
import { IMP, LURKER, WRESTLER } from "../harness/server/creatures.ts";
import { beginCombat, cardsOf, poll, startGame } from "./fixture.ts";
import { runScript, worldWith } from "./outsiders.ts";
import { flawsIn, pseudo, PSEUDO, pseudoLanguageFile } from "./pseudo-language.ts";

const LAST_CARD = "#chat .chat-message:last-child .clinch-card";
const WINDOW = ".clinch-window .window-content, .clinch-window .window-title";
/** Users' names, and the paths of a formula. */
const NOT_OURS = "Player \\d|Gamemaster|@[\\w.]+";

const renamed = ({ name, weapons = [], ...rest }) => ({
  ...rest,
  name: pseudo(name),
  weapons: weapons.map((weapon) => ({ ...weapon, name: pseudo(weapon.name) })),
});

async function startReading(user: string, foeOwner?: string) {
  const table = await startGame({
    world: worldWith({ languages: { [PSEUDO]: pseudoLanguageFile() } }),
    scene: { name: pseudo("Arena"), grid: { units: pseudo("ft") } },
  });
  const hero = await table.place(renamed(WRESTLER), { at: [6, 4], owner: "Player 1" });
  const foe = await table.place(renamed(LURKER), { at: [7, 4], owner: foeOwner });
  const seat = user === "Gamemaster" ? table.gm : await table.sit(user);
  await seat.run((lang) => game.settings.set("core", "language", lang), PSEUDO);
  await seat.reload();
  // Each die shows the next face of a fixed cycle.
  for (const each of table.seats)
    await each.run(() => {
      let thrown = 0;
      CONFIG.Dice.randomUniform = () => [0.04, 0.66, 0.12, 0.31, 0.87][thrown++ % 5];
    });

  const look = async (name: string, selector: string) => {
    await seat.page.waitForSelector(selector);
    const flaws = await seat.run(flawsIn, selector, NOT_OURS);
    if (flaws.length > 0 || name === "stats") await seat.screenshot(`pseudo-${name.replaceAll(" ", "-")}`);
    expect.soft(flaws, name).toEqual([]);
  };
  const lookAtWindow = async (name: string) => {
    await seat.page.waitForSelector(".clinch-window .clinch-button");
    await look(name, WINDOW);
    await seat.run(() => document.querySelector(".clinch-window .window-header button").click());
    await seat.page.waitForSelector(".clinch-window", { hidden: true });
  };
  const lookAtCard = async (name: string, count: number) => {
    await poll(() => cardsOf(table).length).toBeGreaterThanOrEqual(count);
    const { id } = cardsOf(table).at(-1);
    await seat.page.waitForSelector(`#chat [data-message-id="${id}"] .clinch-card`);
    await seat.cardText();
    await look(name, LAST_CARD);
  };
  const asGm = (call: string) =>
    runScript(table.gm, `const [hero, foe] = ["${hero}", "${foe}"].map(token); await api.${call}`);
  return { table, gm: table.gm, seat, hero, foe, look, lookAtWindow, lookAtCard, asGm };
}

/** Gives the first answer to each question of the last card, and has the GM cancel at any other kind of question. */
async function playOut({ table, gm, seat, look }, name: string) {
  for (;;) {
    const found = await seat.until((card) => {
      const { dataset } = document.querySelector(card) ?? {};
      if (dataset?.state === "done" || dataset?.state === "cancelled") return "over";
      return (
        dataset?.state === "open" &&
        document.querySelector(`${card} > .clinch-panel[role=group] [data-clinch]`)?.dataset.clinch
      );
    }, LAST_CARD);
    const key = await found.jsonValue();
    await look(name, LAST_CARD);
    if (key === "over") return;
    if (key.startsWith("choice:")) await seat.onCard(key);
    // A roll that follows a choice may be made at any moment, with no click.
    else if (key.startsWith("roll:"))
      await seat.run(
        (query) => document.querySelector(query)?.click(),
        `${LAST_CARD} [data-clinch="${key}"]`,
      );
    else await gm.run((card) => document.querySelector(`${card} [data-clinch="cancel"]`).click(), LAST_CARD);
    await seat.page.waitForSelector(`${LAST_CARD} [data-clinch="${key}"]`, { hidden: true });
    expect(cardsOf(table).at(-1).failure).toBeUndefined();
  }
}

test.each(BUILT_IN_RULESETS.map(({ id }) => id))(
  "under %s, a player whose GM reads English sees none, and nothing cut off",
  async (ruleset) => {
    const reading = await startReading("Player 1", "Player 1");
    const { table, gm, seat, hero, foe, look, lookAtWindow, lookAtCard, asGm } = reading;
    await table.setting("ruleset", ruleset);
    await asGm("setHold({ holder: hero, held: foe })");
    await lookAtCard("ruling", 1);
    await seat.openPalette(hero);
    await look("palette", ".clinch-hud-main, .clinch-palette");
    await seat.click('.clinch-palette [data-clinch^="stats:"]');
    await lookAtWindow("stats");
    await gm.run((card) => document.querySelector(`${card} [data-clinch="undo"]`).click(), LAST_CARD);
    await lookAtCard("undo", 2);

    await seat.deselect();
    await seat.target(foe);
    await seat.grapple(hero, { shift: true });
    await look("setup", ".clinch-window .clinch-form");
    await seat.submit("start");
    await poll(() => cardsOf(table).length).toBeGreaterThan(2);
    await seat.page.waitForSelector(`#chat [data-message-id="${cardsOf(table)[2].id}"] .clinch-card`);
    await playOut(reading, "exchange");
  },
);

test("a player reads the tracker, a turn, an attack and the reason that a hold ended", async () => {
  const { table, gm, seat, hero, foe, look, lookAtWindow, lookAtCard, asGm } = await startReading("Player 1");
  await table.setting("ruleset", "goblins-greatswords");
  await asGm("setHold({ holder: foe, held: hero })");
  await beginCombat(gm, [hero, foe]);
  await lookAtCard("turn", 2);
  await seat.stayOn("combat");
  await look("tracker", ".clinch-badge");
  await seat.stayOn("chat");
  await gm.run((id) => {
    const { actor } = canvas.scene.tokens.get(id);
    return actor.effects.find(({ name }) => name === "Grappled").delete();
  }, hero);
  await lookAtCard("ending", 3);
  await asGm("startMove({ by: foe, on: hero })");
  await look("attacked", `${LAST_CARD}:has([data-clinch^="adjust:"])`);
  await seat.onCard("adjust:");
  await lookAtWindow("adjust");
});

test("a GM reads every window and a card's tools", async () => {
  const { table, gm, hero, foe, look, lookAtWindow, lookAtCard, asGm } = await startReading("Gamemaster");
  await look("welcome", ".clinch-welcome");
  await table.setting("ruleset", "becmi-force");
  for (const x of [1, 2]) await table.place(renamed(IMP), { at: [x, 1] });
  await asGm("setHold({ holder: hero, held: foe })");
  await lookAtCard("tools", 1);
  await gm.openPalette(foe);
  await look("palette", ".clinch-palette");
  await gm.click('.clinch-palette [data-clinch="edit-hold"]');
  await lookAtWindow("hold");
  await gm.deselect();
  await gm.grapple(await table.place(renamed(IMP), { at: [3, 8] }));
  await lookAtWindow("pick");
  const stomper = { ...LURKER, spaces: 2, overrides: { stats: { "becmi-force": { stomps: true } } } };
  await gm.openPalette(await table.place(renamed(stomper), { at: [3, 1] }));
  await gm.click('.clinch-palette [data-clinch^="move:stomp"]');
  await lookAtWindow("area");

  await gm.select(hero);
  await gm.target(foe);
  await gm.openMenu("sparring");
  await gm.choose('[name="fights"]', "400");
  await gm.submit("spar");
  await gm.page.waitForSelector(".clinch-sparring-running[hidden] ~ .clinch-sparring-bouts svg");
  await lookAtWindow("sparring");
  await gm.openMenu("ruleset");
  for (const { id } of BUILT_IN_RULESETS) {
    await gm.choose('[name="ruleset"]', id);
    await look(`options ${id}`, `.clinch-form:has([name^="${id}-"])`);
  }
  await lookAtWindow("options");
  const others = await gm.run(() =>
    [...game.settings.menus.keys()].map((key) => /^clinch\.(\w+)Menu$/.exec(key)?.[1]),
  );
  for (const menu of others.filter((each) => each && !["sparring", "ruleset"].includes(each))) {
    await gm.openMenu(menu);
    await lookAtWindow(menu);
  }
});
