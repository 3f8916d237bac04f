import { expect, test } from "vitest";
import { CHAMPION, KOBOLD, LURKER, THIEF } from "../harness/server/creatures.ts";
import { practiceWorld } from "../harness/server/practice-world.ts";
import { hasActors, realActor } from "../support/shared-actors.ts";
import { countClicks, documentedClicks } from "./clicks.ts";
import { cardsOf, poll, setHold, startDuel, startGame } from "./fixture.ts";

const LAST_CARD = "#chat .chat-message:last-child";
const rung = (seat) => seat.cardText(".clinch-ladder [aria-current]");
const idsNamed = (seat, name: string) =>
  seat.run((given) => canvas.scene.tokens.filter((each) => each.name === given).map(({ id }) => id), name);

/** The creatures that are ringed on the map. */
const ringed = (seat) =>
  seat.run(() => {
    const circles = canvas.interface.getChildByName("clinch-pointing")?.geometry.graphicsData ?? [];
    const isRinged = ({ object: { center } }) =>
      circles.some(({ shape }) => shape.x === center.x && shape.y === center.y);
    return canvas.scene.tokens.filter(isRinged).map(({ id }) => id);
  });

const labelsOn = (seat) =>
  seat.run(() => canvas.interface.getChildByName("clinch").children.flatMap(({ text }) => text ?? []));

async function startWarren() {
  const world = practiceWorld({ system: "ose", generation: 14, ruleset: "close-combat" });
  const table = await startGame({ world });
  const [[hero], kobolds] = [await idsNamed(table.gm, "Champion"), await idsNamed(table.gm, "Kobold")];
  return { table, gm: table.gm, hero, kobolds };
}

/** Tokens of one actor, as when it is dragged to the map again and again. */
async function placeMob(table, creature, places: number[][]) {
  const first = await table.place(creature, { at: places[0] });
  const others = await table.gm.run(
    async (id, rest) => {
      const data = canvas.scene.tokens.get(id).toObject();
      delete data._id;
      const { size } = canvas.scene.grid;
      const copies = rest.map(([x, y]) => ({ ...data, x: x * size, y: y * size }));
      return (await canvas.scene.createEmbeddedDocuments("Token", copies)).map((each) => each.id);
    },
    first,
    places.slice(1),
  );
  return [first, ...others];
}

test("twelve kobolds take a champion from targeted to Held in the clicks that the manual gives", async () => {
  const { table, gm, hero, kobolds } = await startWarren();
  const player = await table.sit("Player 1");
  await gm.loadDice([30, 1], [30, 1], [30, 1]);
  await player.loadDice([30, 30], [30, 30], [30, 30]);
  const resist = async (stage: string) => {
    await player.onCard("roll:");
    await poll(() => rung(gm)).toBe(stage);
  };

  const clicks = await countClicks(gm, async () => {
    await gm.target(hero);
    await gm.selectBox([4.5, 2.5], [8.5, 6.5]);
    await gm.grapple(kobolds[0]);
    await resist("Engaged");
    expect(await gm.cardText(".clinch-name")).toBe("12 kobolds | Champion");
    expect(await gm.cardText()).not.toContain("out of reach");
    await gm.onCard("move:grapple");
    await resist("Grappled");
    await poll(() => player.iconsOn(hero)).toEqual(["Grappled"]);
    await gm.onCard("move:pin");
    await resist("Pinned");
    await gm.onCard("round");
    await poll(() => cardsOf(table).at(-1).kind).toBe("turn");
    await gm.onCard("round");
    await poll(() => rung(gm)).toBe("Held");
  });
  expect(clicks).toBe(documentedClicks("Twelve kobolds"));
  expect(clicks).toBeLessThanOrEqual(8);

  await poll(() => player.iconsOn(hero)).toEqual(["Helpless"]);
  expect((await player.tokenShows(hero)).statuses).toEqual([
    "Engaged",
    "Grappled",
    "Helpless",
    "Pinned",
    "Restrained",
  ]);
  expect(await player.iconsOn(kobolds[5])).toEqual(["Grappling"]);
  await poll(() => labelsOn(player)).toEqual(["Held"]);
  await player.screenshot("mob-held");
});

test("a selected mob has its chance of a capture, is given a hold together, and is told apart on its card", async () => {
  const { table, gm, hero, kobolds } = await startWarren();
  await gm.target(hero);
  // The box takes in the Champion, who comes first in the selection, and the Thief.
  await gm.selectBox([4.5, 2.5], [8.5, 6.5]);
  await gm.select((await idsNamed(gm, "Thief"))[0], { shift: true });
  await gm.openPalette(kobolds[0]);
  await poll(() => gm.texts(".clinch-capture p:first-child")).toEqual([
    expect.stringMatching(/^Capture in 3 rounds ≈\s[1-9]\d?%$/),
  ]);
  await gm.screenshot("mob-palette");
  expect(await gm.axeViolations(".clinch-palette")).toEqual([]);

  await gm.click('.clinch-palette [data-clinch="edit-hold"]');
  await gm.choose('.application [name="stage"]', "pinned");
  expect(await gm.texts('.application [name="holder"] :checked')).toEqual(["All selected: 12 kobolds"]);
  await gm.hover('.application [name="held"]');
  await poll(() => ringed(gm)).toEqual([hero]);
  await gm.screenshot("mob-set-hold");
  await gm.submit("set");
  await poll(() => table.holds()).toEqual(Array(12).fill("Kobold>Champion:pinned"));
  await poll(() => gm.cardText(".clinch-summary")).toBe(
    "The GM ruled that 12 kobolds have hold of Champion.",
  );
  await poll(() => gm.iconsOn(hero)).toEqual(["Pinned"]);

  await gm.onToken(kobolds[2], "actor.toggleStatusEffect", "prone");
  await poll(() => gm.cardText(".clinch-chip")).toContain("Kobold (3): Prone");
  await gm.hover(`${LAST_CARD} .clinch-chip[data-creatures="${kobolds[2]} "]`);
  await poll(() => ringed(gm)).toEqual([kobolds[2]]);
  await gm.screenshot("mob-whose");
  await gm.hover(`${LAST_CARD} .clinch-portrait`);
  await poll(() => ringed(gm)).toEqual(kobolds);

  await gm.openPalette(kobolds[0]);
  expect(await ringed(gm)).toEqual([]);
  await gm.click('.clinch-palette [data-clinch="edit-hold"]');
  await gm.submit("clear");
  await poll(() => table.holds()).toEqual([]);
  await gm.page.waitForSelector(".application", { hidden: true });

  await gm.onToken(kobolds[2], "actor.toggleStatusEffect", "prone");
  await gm.loadDice([30, 1]);
  await gm.press("KeyK");
  await poll(() => cardsOf(table).at(-1).attempt).toMatchObject({ move: "engage", by: kobolds, on: [hero] });
});

test("kobolds whose sheets give no size are told so, and one click makes them Small and goes on", async () => {
  const table = await startGame();
  const { gm } = table;
  await table.setting("ruleset", "close-combat");
  const armed = { ...CHAMPION, weapons: THIEF.weapons };
  const hero = await table.place(armed, { at: [6, 4], owner: "Player 1" });
  const places = [5, 6, 7].flatMap((x) => [2, 3, 5, 6].map((y) => [x, y]));
  const kobolds = await placeMob(
    table,
    hasActors ? realActor("ose/kobold") : { ...KOBOLD, spaces: 1 },
    places,
  );
  const player = await table.sit("Player 1");
  await gm.target(hero);
  await gm.selectBox([4.5, 1.5], [8.5, 7.5]);
  await gm.press("KeyK");
  await poll(() => gm.texts(".application .clinch-form > p:first-child")).toEqual([
    expect.stringMatching(/no room.*12 kobolds are assumed to be Medium.*Champion is assumed to be Medium/),
  ]);
  await gm.screenshot("mob-size");
  expect(await gm.texts('[data-button^="size-"] strong')).toEqual(["Make Kobold Small, and go on"]);
  await gm.click('[data-button^="size-"]');

  await player.onCard("choice:strike");
  await player.hover(`${LAST_CARD} [data-clinch^="choice:${kobolds[4]}"]`);
  await poll(() => ringed(player)).toEqual([kobolds[4]]);
  expect(await player.cardButtons()).toContain("Kobold (5)");
  await player.screenshot("mob-pick");
  await table.setting("autoRoll", true, player);
  await player.loadDice([20, 1], [30, 30]);
  await gm.loadDice([30, 1]);
  await player.onCard(`choice:${kobolds[4]}`);
  await poll(() => table.holds()).toHaveLength(12);
  await poll(() => player.cardText(".clinch-roller")).toMatch(/^Kobold \(\d+\)$/);
  await player.screenshot("mob-engaged");
});

test("the label and the icon of a grab that restrains say Restrained, though its stage is Grappled", async () => {
  const grabber = { ...LURKER, overrides: { stats: { _shared: { grab: "restrained", grabDc: 14 } } } };
  const { gm, player, hero, foe } = await startDuel({ ruleset: "srd-2024", foe: grabber });
  await gm.target(hero);
  await gm.grapple(foe);
  await poll(() => player.iconsOn(hero)).toEqual(["Restrained"]);
  await poll(() => labelsOn(player)).toEqual(["Restrained"]);
});

test("a hold's label follows a change to the house rules for statuses", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ ruleset: "srd-2024" });
  await setHold(gm, foe, hero, "grappled");
  await poll(() => labelsOn(player)).toEqual(["Grappled"]);
  await table.setting("options", { "srd-2024": { statuses_grappled_held_restrained: "always" } });
  await poll(() => player.iconsOn(hero)).toEqual(["Restrained"]);
  await poll(() => labelsOn(player)).toEqual(["Restrained"]);
});
