import { expect, test } from "vitest";
import { emptyMapping } from "../../src/sheets/index.ts";
import { practiceWorld } from "../harness/server/practice-world.ts";
import { cardsOf, poll, setHold, startDuel, startGame } from "./fixture.ts";

async function startCargoHold() {
  const table = await startGame({
    world: practiceWorld({ system: "ose", generation: 14, ruleset: "covenant" }),
  });
  const named = (name) =>
    table.gm.run(
      (wanted) => canvas.scene.tokens.filter((token) => token.name === wanted).map(({ id }) => id),
      name,
    );
  return {
    table,
    gm: table.gm,
    player: await table.sit("Player 1"),
    hero: (await named("Wrestler"))[0],
    kobolds: await named("Kobold"),
  };
}

/** Types in the user's own nth bid box on the last card. */
async function type(seat, text: string, nth = 1, field = "amount") {
  await seat.click(
    `.chat-message:last-child .clinch-card > .clinch-panel fieldset:nth-of-type(${nth}) [data-bid-field="${field}"]`,
    { count: 3 },
  );
  await seat.press("Backspace");
  await seat.page.keyboard.type(text);
}

async function bid(seat, ...amounts: number[]) {
  for (const [index, amount] of amounts.entries()) await type(seat, String(amount), index + 1);
  await seat.onCard("bid:");
}

async function koboldsRestrain({ gm, hero, kobolds }) {
  for (const kobold of kobolds) await gm.select(kobold, { shift: true });
  await gm.target(hero);
  await gm.grapple(kobolds[0], { shift: true });
  await gm.click('[name="with-landed"]');
  await gm.submit("start");
}

test("bids stay sealed from a third player until all are in, and the GM bids for two in one place", async () => {
  const scene = await startCargoHold();
  const { table, gm, player, hero, kobolds } = scene;
  const onlooker = await table.sit("Player 2");
  const received: string[] = [];
  const wire = await onlooker.page.createCDPSession();
  await wire.send("Network.enable");
  wire.on("Network.webSocketFrameReceived", ({ response }) => received.push(response.payloadData));
  const amountsHeard = () =>
    [...received.join().matchAll(/"amount":(\d+)/g)].map(([, amount]) => Number(amount));

  await koboldsRestrain(scene);
  await type(player, "2");
  await type(gm, "23");
  await type(gm, "1", 1, "advantages");
  await type(gm, "19", 2);
  expect(await gm.cardText(".clinch-card > .clinch-panel fieldset ul")).toBe(
    Array(2).fill("Discipline 100 Smaller: 1 disadvantage").join(" | "),
  );
  expect(await gm.cardText(".clinch-card > .clinch-panel [data-cost]")).toBe(
    "Costs 23, leaving 77. | Costs 38, leaving 62.",
  );
  expect(await gm.axeViolations(".clinch")).toEqual([]);
  await gm.screenshot("covenant-bids");
  await gm.onCard("bid:");
  await poll(() => onlooker.cardText(".clinch-waiting")).toBe("Waiting for Wrestler");
  expect([received.join().includes('"seal"'), amountsHeard()]).toEqual([true, []]);

  // The card was drawn again when the GM sealed, and the player carries on typing where they were.
  await poll(() => player.run(() => document.activeElement.value)).toBe("2");
  await player.page.keyboard.type("1");
  await player.onCard("bid:");
  await poll(() => onlooker.cardText(".clinch-bids .clinch-total")).toBe("23 | 19 | 21");
  expect(amountsHeard()).toEqual(expect.arrayContaining([23, 19, 21]));
  await poll(() => player.tokenShows(hero)).toEqual({ hp: "28/28", statuses: ["Grappled", "Restrained"] });
  await poll(() => player.cardText(".clinch-standing")).toBe(
    "Kobold (1): 5 disadvantages | Discipline 79 | 4 disadvantages",
  );
  expect(
    await player.run((id) => canvas.scene.tokens.get(id).actor.effects.contents[0].description, hero),
  ).toContain("4 disadvantages");
  expect((await player.tokenShows(kobolds[1])).statuses).toEqual([]);
  await player.screenshot("covenant-result");

  for (const cost of [20, 20, 20, 17]) {
    const before = cardsOf(table).length;
    await player.onCard("move:strike");
    await poll(() => cardsOf(table)[before]?.state).toBe("done");
    await poll(() => player.cardText('[data-state="done"] .clinch-summary')).toContain(
      `which cost ${cost} Discipline`,
    );
  }
  await poll(() => player.tokenShows(kobolds[0])).toEqual({ hp: "3/3", statuses: ["Helpless"] });
  expect(await table.holds()).toEqual([]);

  await gm.unfold(".clinch-gm");
  await gm.onCard("scene:end-scene");
  await poll(() => player.tokenShows(kobolds[0])).toMatchObject({ statuses: [] });
  expect(table.table.world.scenes.find(({ active }) => active).flags.clinch.state.resources).toEqual({});
});

test("a bad bid costs nothing, a bidder may reload, and a referee's reload asks again", async () => {
  const scene = await startCargoHold();
  const { table, gm, player } = scene;
  await koboldsRestrain(scene);
  for (const [typed, problem] of [
    ["-1", "whole number"],
    ["1.5", "whole number"],
    ["", "whole number"],
    ["101", "there is only 100"],
  ]) {
    const before = (await player.notices()).length;
    await type(player, typed);
    await player.onCard("bid:");
    await poll(async () => (await player.notices()).slice(before)).toEqual([
      expect.stringContaining(problem),
    ]);
  }
  expect(cardsOf(table)[0].seals).toEqual([]);

  await bid(player, 5);
  await poll(() => player.cardButtons()).toEqual([]);
  await gm.reload();
  await bid(player, 6);
  await poll(() => cardsOf(table)[0].seals).toHaveLength(1);
  await player.reload();
  await bid(gm, 1, 7);
  await poll(() => player.cardText(".clinch-bids .clinch-total")).toBe("1 | 7 | 6");
  await poll(() => table.holds()).toEqual(["Kobold>Wrestler:restrained"]);

  await gm.unfold(".clinch-gm");
  await gm.onCard("undo");
  await poll(() => player.cardText(".clinch-standing")).toBe("Discipline 100");
});

test("Discipline that is mapped to a field is spent from the sheet, and an undo gives it back", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  await table.setting("ruleset", "covenant");
  await table.setting("mapping", { ...emptyMapping("ose"), stats: { covenant: { discipline: "@hp.max" } } });
  const onSheet = () => gm.run((id) => canvas.scene.tokens.get(id).actor.system.hp.max, foe);
  await gm.onToken(foe, "actor.update", { "system.hp.max": 90 });
  await setHold(gm, hero, foe, "restrained");
  await player.onCard("move:strike");
  await poll(onSheet).toBe(70);
  await poll(() => gm.cardText()).toContain("Discipline 70");

  await gm.unfold(".clinch-gm");
  await gm.onCard("undo");
  await poll(onSheet).toBe(90);
});
