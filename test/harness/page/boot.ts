/** Starts the page in Foundry's order, loading the built module through its manifest. */
import { CONFIG, gameSystem, ROLL_MODE } from "./config.ts";
import { installDnd5e } from "./dnd5e/activities.ts";
import { game } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { setLanguage } from "./i18n.ts";
import { closeRegistration } from "./keybindings.ts";
import { installPathfinder2 } from "./pathfinder2/install.ts";
import { release, session, socket } from "./session.ts";
import { settings } from "./settings.ts";
import { drawBoard, registerBoardKeys } from "./ui/board.ts";
import { drawChatLog } from "./ui/chat-log.ts";
import { combatTracker } from "./ui/combat-tracker.ts";
import { registerCoreKeys } from "./ui/core-keys.ts";
import { byId, element } from "./ui/element.ts";
import { drawHotbar } from "./ui/hotbar.ts";
import { JournalWindow } from "./ui/journal-window.ts";
import { SettingsPanel } from "./ui/settings-panel.ts";
import { showTooltips } from "./ui/tooltip.ts";
import { me } from "./users.ts";

const { manifest, system, generation } = session;
const moduleUrl = (path: string) => new URL(`modules/${manifest.id}/${path}`, location.href).href;

settings.register("core", ROLL_MODE.key, { scope: "client", default: ROLL_MODE.values[0] });
settings.register("core", "moduleConfiguration", { scope: "world", default: { [manifest.id]: true } });
for (const [key, value] of Object.entries(gameSystem.settings))
  settings.register(system, key, { scope: "world", default: value });
settings.register("core", "language", {
  ...{ scope: "client", config: true, default: "en", choices: { en: "English", de: "Deutsch" } },
  ...{ name: "Language", hint: "Reload the page after saving. Whatever is not translated stays in English." },
});
if (system === "dnd5e") installDnd5e();
if (system === "pf2e") installPathfinder2();
registerBoardKeys();
registerCoreKeys();

/** A world may list other packages' code, each to be loaded `before` or `after` the module. */
async function loadOthers(when: "before" | "after") {
  for (const code of session.world.otherModules?.[when] ?? [])
    await import(/* @vite-ignore */ URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
}

await loadOthers("before");
const isEnabled = settings.get("core", "moduleConfiguration")[manifest.id];
if (isEnabled) {
  const imports = manifest.styles.map((path) => `@import "${moduleUrl(path)}" layer(modules);`);
  await new Promise((onload) =>
    document.head.append(element("style", { textContent: imports.join("\n"), onload })),
  );
  for (const path of manifest.esmodules) await import(/* @vite-ignore */ moduleUrl(path));
}
await loadOthers("after");
Hooks.callAll("init");
closeRegistration();
await setLanguage(settings.get("core", "language"), async (wanted) => {
  const files = isEnabled ? manifest.languages.filter(({ lang }) => lang === wanted) : [];
  const own = await Promise.all(files.map(async ({ path }) => (await fetch(moduleUrl(path))).json()));
  return [...own, session.world.otherModules?.languages?.[wanted] ?? {}];
});
if (gameSystem.statusEffects) CONFIG.statusEffects = gameSystem.statusEffects();
Hooks.callAll("i18nInit");
Hooks.callAll("setup");

document.title = `${me.name}: Clinch practice table`;
byId("seat").textContent = `${me.name} · v${generation} · ${system}`;
const settingsPanel = new SettingsPanel();
byId("open-settings").onclick = () => settingsPanel.render({ force: true });
byId("open-journal").onclick = () => new JournalWindow().render({ force: true });
byId("toggle-theme").onclick = () =>
  ["theme-dark", "theme-light"].forEach((theme) => document.body.classList.toggle(theme));
socket.on("disconnect", () => (byId("seat").textContent = "Disconnected: reload the page."));
drawChatLog();
drawHotbar();
showTooltips();
combatTracker.render();
drawBoard();

game.ready = true;
Hooks.callAll("ready");
release();
