import { expect, test } from "vitest";
import { EXAMPLES } from "../support/api-examples.ts";
import { IMP } from "../harness/server/creatures.ts";
import { poll, setHold, startDuel, startGame } from "./fixture.ts";
import { worldWith } from "./outsiders.ts";
import { saveSettings } from "./settings-window.ts";

const LAPTOP = { width: 1280, height: 600 };
const rulesetOf = (gm) => gm.run(() => game.settings.get("clinch", "ruleset"));

/** Runs in the page. The buttons that cannot be clicked, even after scrolling whatever a user can scroll. */
function outOfReach(selector: string): string[] {
  const buttons = [...document.querySelectorAll<HTMLElement>(selector)].filter((each) =>
    each.checkVisibility({ visibilityProperty: true }),
  );
  if (buttons.length === 0) return ["There are no buttons."];
  return buttons
    .filter((button) => {
      button.scrollIntoView({ block: "nearest" });
      const { left, right, top, bottom } = button.getBoundingClientRect();
      const corners = [left + 4, right - 4].flatMap((x) => [top + 4, bottom - 4].map((y) => [x, y]));
      return !corners.every(([x, y]) => button.contains(document.elementFromPoint(x, y)));
    })
    .map((button) => button.innerText || button.ariaLabel);
}

async function expectInReach(seat, name: string) {
  await seat.page.waitForSelector(".clinch-window .clinch-button");
  await seat.run(() =>
    document.querySelectorAll(".clinch-window details").forEach((fold) => (fold.open = true)),
  );
  await expect
    .poll(() => seat.run(outOfReach, ".clinch-window :is(.clinch-button, summary)"), { message: name })
    .toEqual([]);
  await seat.screenshot(`laptop-${name}`);
  await seat.run(() => document.querySelector(".clinch-window .window-header button").click());
}

test("on a laptop, a player reaches every button of the stats, a move's setup and a long list of foes", async () => {
  const { table, player, hero, foe } = await startDuel({ ruleset: "becmi-force" });
  await player.page.setViewport(LAPTOP);
  await player.openPalette(hero);
  await player.click('.clinch-palette [data-clinch^="stats:"]');
  await expectInReach(player, "stats");
  await player.deselect();
  await player.grapple(hero, { shift: true });
  await expectInReach(player, "setup");

  await table.gm.onToken(foe, "delete");
  for (let x = 0; x < 13; x++) await table.place(IMP, { at: [x, 1] });
  await player.deselect();
  await player.grapple(hero);
  await expectInReach(player, "pick");
});

test("on a laptop, the GM reaches every button of every menu", async () => {
  const { gm, hero, foe } = await startDuel({ ruleset: "becmi-force" });
  await gm.select(hero);
  await gm.target(foe);
  await gm.page.setViewport(LAPTOP);
  for (const menu of ["ruleset", "mapping", "purge", "check"]) {
    await gm.openMenu(menu);
    await expectInReach(gm, menu);
  }
  await gm.openMenu("sparring");
  await gm.choose('[name="fights"]', "400");
  await gm.submit("spar");
  await gm.page.waitForSelector(".clinch-sparring-running[hidden] ~ .clinch-sparring-bouts svg");
  await expectInReach(gm, "sparring");
});

test("the palette keeps clear of scene controls and a hotbar that lie over the map", async () => {
  const { table, gm } = await startDuel({ ruleset: "close-combat" });
  const imp = await table.place(IMP, { at: [4, 5] });
  await gm.page.setViewport(LAPTOP);
  await gm.run(() => {
    const over = "position: fixed; z-index: 30; background: #555;";
    const controls = `<aside id="scene-controls" style="${over} inset: 90px auto 0 16px; width: 72px"></aside>`;
    document.body.insertAdjacentHTML("beforeend", controls);
    document.getElementById("hotbar").style =
      `${over} inset: auto auto 16px 200px; width: 600px; height: 52px`;
  });
  await gm.openPalette(imp);
  await poll(() => gm.run(outOfReach, ".clinch-palette button")).toEqual([]);
  await gm.screenshot("laptop-palette");
});

test("Save Changes keeps a ruleset that was chosen in its menu, and a setting that was changed elsewhere", async () => {
  const table = await startGame();
  const { gm } = table;
  await gm.click("#open-settings");
  await gm.choose('[name="clinch.damage"]', "onClick");
  await gm.click('[data-key="clinch.rulesetMenu"]');
  await gm.choose('[name="ruleset"]', "covenant");
  await gm.page.waitForSelector('[name^="covenant-"]');
  await gm.submit("save");
  await gm.page.waitForSelector(".clinch-form", { hidden: true });
  await table.setting("gmAutoRoll", false);
  await saveSettings(gm);
  const saved = await gm.run(() =>
    ["ruleset", "damage", "gmAutoRoll"].map((key) => game.settings.get("clinch", key)),
  );
  expect(saved).toEqual(["covenant", "onClick", false]);
});

test("Save Changes keeps a ruleset whose module is switched off", async () => {
  const table = await startGame();
  const { gm } = table;
  await gm.click("#open-settings");
  await table.setting("ruleset", "sumo");
  await saveSettings(gm);
  expect(await rulesetOf(gm)).toBe("sumo");
  await gm.reload();
  await gm.click("#open-settings");
  await saveSettings(gm);
  expect(await rulesetOf(gm)).toBe("sumo");
});

test("fields may be named like the members of a form", async () => {
  const names = ["item", "id", "style", "elements", "length"];
  const tussle = `${EXAMPLES["Tussle"]}
    const plainBuild = build;
    build = (kit) => {
      const ruleset = plainBuild(kit);
      for (const name of ${JSON.stringify(names)}) ruleset.options[name] = ruleset.options.squeeze;
      return ruleset;
    };`;
  const { table, gm, hero, foe } = await startDuel({
    ruleset: "tussle",
    world: worldWith({ before: [tussle] }),
  });
  await setHold(gm, hero, foe, "held", 10);
  expect(await table.holds()).toEqual(["Wrestler>Marsh Lurker:held"]);

  await gm.openMenu("ruleset");
  for (const name of names) await gm.fill(`tussle-${name}`, "7");
  await gm.submit("save");
  await poll(() => gm.run(() => game.settings.get("clinch", "options").tussle)).toEqual(
    Object.fromEntries(names.map((name) => [name, 7])),
  );
});
