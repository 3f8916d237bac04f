import { expect, test } from "vitest";
import { EXAMPLE_LINKS } from "../support/api-examples.ts";
import { actorData, LURKER, THIEF } from "../harness/server/creatures.ts";
import { cardsOf, poll, startDuel } from "./fixture.ts";

async function dragToSlot({ page }, selector: string, slot: number) {
  await page.waitForSelector(selector, { visible: true });
  const middleOf = (query) =>
    page.$eval(query, (found) => {
      found.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = found.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
  await page.mouse.move(...(await middleOf(selector)));
  await page.mouse.down();
  const [x, y] = await middleOf(`[data-slot="${slot}"]`);
  await page.mouse.move(x, y, { steps: 5 });
  // The first move over an element only enters it.
  await page.mouse.move(x + 1, y);
  await page.mouse.up();
}

const slotsOf = (seat) =>
  seat.run(() => [...document.querySelectorAll("#hotbar :has(> img)")].map(({ title }) => title));
const closeWindow = (seat) => seat.click('[aria-label="Close window"]');

test("a player drags moves from the HUD and from a card to the hotbar, and plays from there", async () => {
  const { table, gm, player, hero, foe } = await startDuel();
  await player.openPalette(hero);
  await dragToSlot(player, '.clinch-palette [data-clinch^="move:escape"]', 2);
  await poll(() => slotsOf(player)).toEqual(["Escape"]);
  await dragToSlot(player, ".clinch-hud-main", 1);
  await poll(() => slotsOf(player)).toEqual(["Grapple", "Escape"]);
  await player.deselect();

  await player.click('[data-slot="2"]');
  await poll(() => player.notices()).toEqual(["There is no hold to act on."]);
  await player.click('[data-slot="1"]', { shift: true });
  await player.loadDice([20, 8]);
  await gm.loadDice([20, 2]);
  await player.submit("start");
  await player.onCard("choice:hold");
  await poll(() => player.cardButtons()).toContain("Release");

  // Text that is dragged there may be any JSON.
  expect(await player.run(() => Hooks.call("hotbarDrop", ui.hotbar, 12, 1))).toBe(true);
  const release = '.chat-message:last-child [data-clinch^="move:release"]';
  await player.run(() => (ui.hotbar.locked = true));
  await dragToSlot(player, release, 5);
  await player.run(() => (ui.hotbar.locked = false));
  await dragToSlot(player, release, 3);
  await poll(() => slotsOf(player)).toHaveLength(3);
  await dragToSlot(player, release, 4);
  await poll(() => slotsOf(player)).toEqual(["Grapple", "Escape", "Release", "Release"]);
  expect(await player.run(() => game.macros.size)).toBe(3);
  await player.screenshot("hotbar");

  await gm.run(() => void game.users.getName("Player 1").update({ "permissions.MACRO_SCRIPT": false }));
  await player.until(() => !game.user.can("MACRO_SCRIPT"));
  await dragToSlot(player, release, 6);
  await poll(async () => (await player.notices()).at(-1)).toContain("Ask the GM for the permission");
  await gm.run(() => void game.users.getName("Player 1").update({ "permissions.MACRO_SCRIPT": true }));
  await player.until(() => game.user.can("MACRO_SCRIPT"));
  await player.click('[data-slot="3"]');
  await poll(() => player.tokenShows(foe)).toMatchObject({ statuses: [] });
  expect(await table.holds()).toEqual([]);
});

test("links in a monster's attack and in a journal set holds and start moves, and bad ones say why", async () => {
  const lurker = actorData(LURKER, "ose");
  lurker.items[0].system.description = `<p>On a hit: ${EXAMPLE_LINKS.at(-1)}</p>`;
  const { table, gm, player, hero, foe } = await startDuel({ foe: lurker });
  const thief = await table.place(THIEF, { at: [8, 4] });
  const bad = [
    "@Clinch[suplex]{&lt;img src=x onerror=alert(1)&gt;}",
    "@Clinch[]{Nothing}",
    "@Clinch[set-hold length=far]{Far}",
    "@Clinch[set-hold stage=asleep]{Asleep}",
    "@Clinch[escape twice twice]{Twice}",
  ];
  const content = `<p>${[...EXAMPLE_LINKS, "@Clinch[release]{&lt;b&gt;Let go}", ...bad].join("<br>")}</p>`;
  await gm.run(
    async (text) =>
      void (await JournalEntry.create({ ownership: { default: 2 }, pages: [{ name: "Marsh", text }] })),
    { content },
  );

  await gm.target(hero);
  await gm.target(thief, { shift: true });
  await gm.select(foe, { count: 2 });
  await gm.page.waitForSelector(".sheet .clinch-link");
  // The link is the monster's, whatever is selected by the time that it is clicked.
  await gm.run((id) => void canvas.scene.tokens.get(id).object.control(), thief);
  await gm.click(".sheet .clinch-link");
  await poll(() => table.holds()).toEqual(["Marsh Lurker>Thief:holding", "Marsh Lurker>Wrestler:holding"]);
  expect(Object.values(table.table.world.scenes[0].flags.clinch.state.holds)[0]).toMatchObject({
    length: 15,
    grab: { escapeDc: 14 },
  });
  await closeWindow(gm);

  await player.click("#open-journal");
  await poll(() => player.texts("a.clinch-link")).toEqual([
    "Grapple",
    "Break free",
    "Seized",
    "Caught by a tentacle",
    "<b>Let go",
  ]);
  expect(await player.texts(".clinch-link.is-broken")).toEqual([
    expect.stringMatching(
      /^<img src=x onerror=alert\(1\)> \(.* has no move “suplex”\. Its moves are: grapple,/,
    ),
    "Nothing (A link must begin with a move, or with set-hold.)",
    "Far (“length” must be a whole number from 0 to 500.)",
    expect.stringContaining("has no stage “asleep”"),
    expect.stringContaining("“twice” cannot be read"),
  ]);
  expect(await player.axeViolations(".journal .prose")).toEqual([]);
  await player.screenshot("links");
  await player.click('[data-link="set-hold"]');
  await poll(() => player.notices()).toEqual(["Only a GM can do that."]);
  await player.page.focus('[data-link="escape"]');
  await player.press("Enter");
  await poll(() => cardsOf(table).at(-1).attempt).toMatchObject({ move: "escape", by: [hero], on: [foe] });
});
