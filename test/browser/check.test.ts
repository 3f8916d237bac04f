import { expect, test } from "vitest";
import { LURKER } from "../harness/server/creatures.ts";
import { beginCombat, poll, startDuel, startGame, takeHold } from "./fixture.ts";

/** The report's lines, by the first words of their heading. */
async function reportOf(gm) {
  const area = await gm.page.waitForSelector(".clinch-check textarea", { timeout: 60_000 });
  const text = await area.evaluate(({ value }) => value);
  const [setting, fails, sheets, untried, works] = text
    .split("\n\n")
    .map((part) => part.split("\n- ").slice(1));
  return { text, setting, fails, sheets, untried, works };
}

async function check(gm) {
  await gm.openMenu("check");
  return reportOf(gm);
}

const namesIn = (lines: string[]) => lines.map((line) => line.split(":")[0]);
const documentsOf = (seat) =>
  seat.run(() =>
    ["scenes", "actors", "messages", "combats", "macros"].map((name) =>
      game[name].map((each) => each.toObject()),
    ),
  );

test("in mid-fight the check reports on Foundry and the sheets, changes nothing, and shows players nothing", async () => {
  const duel = await startDuel();
  const { table, gm, player, hero, foe } = duel;
  await table.place({ ...LURKER, name: "<b>Odd</b> one", armour: -80 }, { at: [1, 1] });
  await takeHold(duel);
  await beginCombat(gm, [hero, foe]);
  await poll(() => player.cardText(".clinch-title")).toBe("In a hold");
  const before = await documentsOf(gm);
  await player.run(() => {
    globalThis.shown = "";
    new MutationObserver(() => (shown += document.body.innerText)).observe(document.body, {
      childList: true,
      subtree: true,
    });
  });
  await gm.loadDice([6, 1], [6, 6], [30, 30]);
  // As a game system might announce a wound.
  await gm.run(() =>
    Hooks.on("updateActor", ({ name }) => void ChatMessage.create({ content: `${name} is hurt.` })),
  );

  const { text, setting, fails, sheets, untried, works } = await check(gm);
  expect(fails).toEqual([]);
  expect(await gm.texts('.clinch-check [role="status"]')).toEqual([
    expect.stringContaining("lack a value: 1 of 3"),
  ]);
  expect(setting).toContain("Ruleset: goblins-greatswords");
  expect(sheets).toEqual([expect.stringMatching(/-80 cannot be right\. Actors: <b>Odd<\/b> one$/)]);
  expect(untried).toContain("Changing initiative: A combat is running, and a second might disturb it.");
  expect(works).toEqual(
    expect.arrayContaining(["Messages between clients", "Badges in the combat tracker", "Dealing damage"]),
  );
  expect(await documentsOf(gm)).toEqual(before);
  expect(await player.run(() => shown)).not.toContain("Clinch check");

  await gm.run(() => void (game.clipboard.copyPlainText = async (copied) => (globalThis.copied = copied)));
  await gm.click('[data-check="copy"]');
  expect(await gm.run(() => copied)).toBe(text);
  expect(await gm.axeViolations(".clinch-check")).toEqual([]);
  await gm.screenshot("check");
});

test("it works on v13 too, and with no scene active makes none, since Foundry would activate it", async () => {
  const table = await startGame({ system: "dnd5e", generation: 13 });
  await table.place(LURKER, { at: [1, 1] });
  const { fails, works } = await check(table.gm);
  expect(fails).toEqual([]);
  expect(await table.gm.texts('.clinch-check [role="status"]')).toEqual([
    expect.stringMatching(/^All is well/),
  ]);
  expect(works).toEqual(
    expect.arrayContaining(["Turns and the end of a combat", "A hold's penalty on the sheet"]),
  );

  await table.gm.run(async () => {
    await canvas.scene.delete();
    Hooks.on("createScene", () => console.error("Clinch | The check made a scene."));
    document.querySelector(".clinch-check textarea").remove();
  });
  await table.gm.click('[data-check="again"]');
  expect(await reportOf(table.gm)).toMatchObject({
    fails: [],
    untried: expect.arrayContaining(["Moving a token: It needs the temporary scene."]),
  });
});

/** Runs in the page. Each line breaks the stand-in as another Foundry might differ from it. */
function breakFoundry() {
  const token = Object.getPrototypeOf(canvas.scene.tokens.contents[0]);
  const { callAll, call } = Hooks;
  const silent = ["combatTurnChange"];
  Hooks.callAll = (hook, ...args) => silent.includes(hook) || callAll(hook, ...args);
  Hooks.call = (hook, ...args) => call(hook, ...args) || hook === "preMoveToken";
  const { move } = token;
  token.move = function (to, options) {
    return Array.isArray(to) ? move.call(this, to, options) : this.update({ x: to.x, y: to.y });
  };
  token.pauseMovement = () => null;
  Object.defineProperty(Scene.prototype, "dimensions", {
    value: { sceneX: 0, sceneY: 0, sceneWidth: 1e4, sceneHeight: 1e4 },
  });
  foundry.data.operators.ForcedReplacement.create = (value) => value;
  foundry.utils.escapeHTML = String;
  Roll.prototype.evaluate = async () => ({ dice: [] });
  Actor.prototype.applyDamage = Actor.prototype.toggleStatusEffect = async () => {};
  Actor.prototype.testUserPermission = function () {
    return this.isToken;
  };
  Hooks.on(
    "preCreateActiveEffect",
    (_, data) => void Object.assign(data, { origin: null, showIcon: 1, system: { changes: [] } }),
  );
  Hooks.on("preUpdateCombatant", (_, data) => void (data.initiative = 0));
  Hooks.on("renderTokenHUD", (_, hud) => hud.replaceChildren());
  Hooks.on("renderChatMessageHTML", (_, html) => html.replaceChildren());
  Hooks.on("preDeleteActor", () => globalThis.mayDelete === true);
  game.socket.emit = () => {};
  game.keybindings.get = () => undefined;
  game.dice3d = {};
  ui.sidebar.changeTab = undefined;
  CONFIG.sounds.dice = null;
  CONFIG.TextEditor.enrichers.length = 0;
  Macro.prototype.execute = () => {};
}

test("each broken behaviour is reported by itself, and what a failed run leaves goes with the next", async () => {
  const { table, gm } = await startDuel({ generation: 14 });
  const { world } = table.table;
  const before = await documentsOf(gm);
  await gm.run(breakFoundry);
  const { fails, works } = await check(gm);
  expect(namesIn(fails)).toEqual([
    "Language files and escaping",
    "The Grapple key's binding",
    "Messages between clients",
    "Dice",
    "Dice So Nice",
    "The token HUD's button",
    "Links in journals and attacks",
    "Script macros",
    "Drawing and redrawing a card",
    "Finding a card in the sidebar",
    "The sound of dice",
    "Replacing and deleting flags",
    "Who owns a token",
    "Statuses on an unlinked token",
    "Toggling a condition",
    "An effect's origin",
    "A hold's penalty on the sheet",
    "Dealing damage",
    "Turns and the end of a combat",
    "Changing initiative",
    "Moving a token",
    "Waypoints, pauses and teleports",
    "Elevation and levels",
    "Stopping a held token",
    "Walls, doors and the scene's edge",
    "Removing the temporary documents",
  ]);
  expect(fails).toContain("Messages between clients: There was no answer in 8 seconds.");
  expect(fails).toContain("Turns and the end of a combat: The combatTurnChange hook did not fire.");
  expect(fails).toContain("Elevation and levels: TokenDocument#elevation gave 0, and Clinch needs 10.");
  expect(fails.at(-1)).toContain(`Actor.${world.actors.at(-1)._id}`);
  expect(works).toContain("Creating a scene");

  // This run is cut short, with its scene and its actor made.
  await gm.reload();
  await gm.run(
    () => void (Actor.prototype.toggleStatusEffect = () => new Promise(() => (globalThis.isStuck = true))),
  );
  await gm.openMenu("check");
  await gm.until(() => globalThis.isStuck);
  await gm.reload();
  expect(world.scenes).toHaveLength(2);

  expect((await check(gm)).fails).toEqual([]);
  expect(await documentsOf(gm)).toEqual(before);
});
