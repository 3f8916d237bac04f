import { expect, test } from "vitest";
import { actorData, IMP, LURKER, THIEF } from "../harness/server/creatures.ts";
import { beginCombat, cardsOf, poll, setHold, startDuel, takeHold, tracker } from "./fixture.ts";

const leading = (seat) => seat.cardButtons({ folded: false });

test("a monster with tentacles leads with Reel in, a turn card is one creature's, and its stats open on its grab", async () => {
  const roper = actorData({ ...LURKER, name: "Roper" }, "dnd5e");
  roper.items[0].system.description = {
    value:
      "<p>Reach 30 ft. The target has the Grappled condition (escape DC 14) from one of six tentacles.</p>",
  };
  const { table, gm, player, hero, foe } = await startDuel({
    system: "dnd5e",
    ruleset: "srd-2024",
    foe: roper,
  });
  const thief = await table.place(THIEF, { at: [3, 4], owner: "Player 2" });
  await gm.openPalette(foe);
  await gm.click('.clinch-palette [data-clinch^="stats:"]');
  const box = await gm.page.waitForSelector('[name="actor-stats-grabDc"]', { visible: true });
  expect(await box.evaluate(({ placeholder }) => placeholder)).toBe("14");
  expect((await gm.texts(".clinch-form"))[0]).toContain(`Guessed from “${roper.items[0].name}”, which says:`);
  expect(await gm.axeViolations(".clinch-form")).toEqual([]);
  await gm.screenshot("stats-opening");
  await gm.click("[data-cancel]");
  await gm.deselect();

  await gm.onToken(hero, "update", { x: 4 * (await gm.run(() => canvas.scene.grid.size)), y: 0 });
  for (const victim of [hero, thief]) await gm.target(victim, { shift: true });
  await gm.grapple(foe);
  await poll(() => leading(gm)).toEqual(["Reel in", "Release"]);
  expect((await gm.cardButtons()).join()).not.toContain("Shove");
  expect(await gm.axeViolations(".clinch-card")).toEqual([]);
  await gm.screenshot("roper");
  const labelsOnMap = () =>
    gm.run(() => {
      const [, ...labels] = canvas.interface.getChildByName("clinch").children;
      return labels.map(({ text, x }) => [
        text,
        canvas.scene.tokens.find(({ object }) => object.center.x === x)?.name,
      ]);
    });
  await poll(labelsOnMap).toEqual([
    ["Grappled", "Wrestler"],
    ["Grappled", "Thief"],
  ]);
  await gm.openHud(foe);
  await poll(() => gm.page.$eval(".clinch-hud-main", ({ ariaLabel }) => ariaLabel)).toBe("Reel in");
  await gm.deselect();

  await beginCombat(gm, [foe, hero]);
  await poll(() => cardsOf(table).at(-1).kind).toBe("turn");
  await poll(() => player.cardButtons()).toEqual([]);
  await tracker(gm, "nextTurn");
  await poll(() => player.cardButtons()).toEqual(["Escape"]);
  await poll(() => gm.cardButtons()).toEqual([]);
});

test("a grapple macro outlives its ruleset, a bid is sealed by Enter and made again, and the other holder still holds", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ ruleset: "close-combat", foe: IMP });
  const run = () =>
    player.run(() =>
      game.modules
        .get("clinch")
        .api.startMove({ move: "grapple" })
        .then(() => null),
    );
  await player.run(() =>
    Hooks.call(
      "hotbarDrop",
      ui.hotbar,
      { type: "ClinchMove", move: "escape", name: "Escape", icon: "person-running" },
      1,
    ),
  );
  await poll(() => player.run(() => document.querySelector("#hotbar img")?.naturalWidth)).toBe(100);
  expect(await player.run(() => game.macros.contents[0].img)).toMatch(/person-running\.svg$/);
  await player.run(() => void (CONFIG.Dice.randomUniform = () => 0.001));
  await gm.run(() => void (CONFIG.Dice.randomUniform = () => 0.999));
  await run();
  await poll(() => cardsOf(table).at(-1)).toMatchObject({ attempt: { move: "engage" }, state: "done" });

  await table.setting("ruleset", "covenant");
  const second = await table.place(IMP, { at: [5, 4] });
  for (const holder of [foe, second]) await setHold(gm, holder, hero, "restrained");
  await gm.run(
    (holder, held) =>
      game.modules
        .get("clinch")
        .api.releaseHold({ holder: canvas.scene.tokens.get(holder), held: canvas.scene.tokens.get(held) })
        .then(() => null),
    second,
    hero,
  );
  await poll(() => player.cardText(".clinch-stage")).toBe("Still held");

  const bidByKeys = async (amount: string) => {
    await player.click('.chat-message:last-child [data-bid-field="amount"]', { count: 3 });
    await player.page.keyboard.type(`${amount}\n`);
    await poll(() => player.cardText()).toContain(`The bid of ${amount} for Wrestler is sealed.`);
  };
  await player.press("KeyK");
  await poll(() => player.run(() => document.activeElement.dataset.bidField)).toBe("amount");
  await bidByKeys("5");
  await player.screenshot("bid-sealed");
  const loseBid = async () => {
    await player.run(() => sessionStorage.clear());
    await player.reload();
  };
  const gmBids = async () => {
    await gm.click('.chat-message:last-child .clinch-card > .clinch-panel [data-bid-field="amount"]', {
      count: 3,
    });
    await gm.page.keyboard.type("1\n");
  };
  await loseBid();
  await player.onCard("bid-again");
  await bidByKeys("7");
  await loseBid();
  await gmBids();
  await poll(() => cardsOf(table).at(-1).report.waitingFor).toHaveLength(1);
  await player.onCard("bid-again");
  await poll(() => gm.cardText(".clinch-note")).toContain("Player 1 lost a sealed bid");
  await bidByKeys("9");
  await gmBids();
  await poll(() => table.holds()).toEqual([]);
  expect(await player.cardText(".clinch-bids .clinch-total")).toBe("1 | 9");
});

test("a new card's Roll button stays where it first appears, though the card before it folds", async () => {
  const duel = await startDuel();
  const { gm, player, hero, foe } = duel;
  await takeHold(duel);
  await player.run(() => {
    window.rollTops = new Set();
    new MutationObserver(() => {
      const button = document.querySelector('#chat [data-clinch^="roll:"]');
      if (button) window.rollTops.add(button.getBoundingClientRect().top);
    }).observe(document.body, { childList: true, subtree: true });
  });
  await gm.loadDice([20, 10]);
  await gm.target(hero);
  await gm.grapple(foe);
  await poll(() => player.cardButtons()).toContain("Roll");
  await poll(() => player.texts('.chat-message:not(:last-child) [data-clinch^="move:"]')).toEqual([]);
  expect(await player.run(() => window.rollTops.size)).toBe(1);
});
