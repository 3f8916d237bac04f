import { expect, test } from "vitest";
import { EXAMPLES } from "../support/api-examples.ts";
import { LURKER } from "../harness/server/creatures.ts";
import { poll, startDuel } from "./fixture.ts";
import { worldWith } from "./outsiders.ts";

const MARKUP = "<u class=injected>Seize</u>";

test("markup in a ruleset's words or a token's name stays text in tooltips, macros, windows and cards", async () => {
  const tussle = `${EXAMPLES["Tussle"]}
    strings.name = strings.stages.held = strings.moves.seize.label = ${JSON.stringify(MARKUP)};`;
  const { gm, player, hero, foe } = await startDuel({
    ruleset: "tussle",
    foe: { ...LURKER, name: MARKUP },
    world: worldWith({ before: [tussle] }),
  });
  const expectNoMarkup = async (seat) => expect(await seat.page.$(".injected")).toBe(null);
  await player.openHud(hero);
  await (await player.page.waitForSelector(".clinch-hud-main")).hover();
  await poll(() => player.texts("#tooltip")).toEqual([expect.stringContaining(MARKUP)]);

  await player.run(() => {
    const dataTransfer = new DataTransfer();
    const send = (selector, type) =>
      document.querySelector(selector).dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true }));
    send(".clinch-hud-main", "dragstart");
    send('[data-slot="1"]', "drop");
  });
  await (await player.page.waitForSelector('[data-slot="1"]:has(img)')).hover();
  await poll(() => player.texts("#tooltip")).toEqual(["‹u class=injected›Seize‹/u›"]);

  await player.loadDice([6, 6], [6, 6]);
  await gm.loadDice([6, 1], [6, 1]);
  await player.click(".clinch-hud-main", { shift: true });
  await poll(() => player.texts(".window-title")).toEqual([MARKUP]);
  await player.submit("start");
  await poll(() => player.tokenShows(foe)).toMatchObject({ statuses: ["Grappled"] });
  await expectNoMarkup(player);
  await gm.openMenu("ruleset");
  await gm.page.waitForSelector(".clinch-form");
  await expectNoMarkup(gm);
});

test("in another language, the world check passes and a module's language files still win over its strings", async () => {
  const tussle = (strings) => ({ CLINCH: { rulesets: { tussle: strings } } });
  const languages = { en: tussle({ name: "Scuffle" }) };
  const { gm } = await startDuel({ world: worldWith({ languages }) });
  await gm.run(() => game.settings.set("core", "language", "de"));
  await gm.reload();
  await gm.openMenu("check");
  const report = await gm.page.waitForSelector(".clinch-check textarea", { timeout: 60_000 });
  expect.soft(await report.evaluate(({ value }) => value)).toMatch(/^- Language files and escaping$/m);

  const words = await gm.run(() => {
    const strings = { name: "Tussle", stages: { held: "Held" } };
    game.modules.get("clinch").api.registerRuleset({ id: "tussle", strings, build: () => ({}) });
    return ["name", "stages.held"].map((key) => game.i18n.localize(`CLINCH.rulesets.tussle.${key}`));
  });
  expect(words).toEqual(["Scuffle", "Held"]);
});
