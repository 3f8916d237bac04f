/** The probes that need no document. */
import { rulesets } from "../../../engine/index.ts";
import { storedMapping } from "../../../foundry/core/game-system.ts";
import { listNames, localize, t } from "../../../foundry/core/i18n.ts";
import { MODULE_ID } from "../../../foundry/core/module.ts";
import { renderNow, templatePath } from "../../../foundry/core/templates.ts";
import { currentMode } from "../../../foundry/core/versions.ts";
import { callOut } from "../../../foundry/net/echo.ts";
import { stateProblem } from "../../../foundry/scene/state.ts";
import { Untried } from "../deadline.ts";
import { ensure, type Probes } from "../probe.ts";

export const CLIENT_PROBES: Probes = {
  version() {
    const { generation } = game.release;
    if (generation !== 13 && generation !== 14) throw new Error(t("check.otherVersion", { generation }));
  },

  text() {
    const unnamed = rulesets.ids.filter((id) => !game.i18n.has(`CLINCH.rulesets.${id}.name`));
    ensure("module.json languages", unnamed, []);
    ensure("i18n.format", t("check.silentHook", { hook: "@@" }).includes("@@"));
    ensure("i18n.getListFormatter", /@1.+@2/.test(listNames(["@1", "@2"], String)));
    ensure("i18n.translations", typeof game.i18n.translations, "object");
    ensure("escapeHTML", foundry.utils.escapeHTML("<b>"), "&lt;b&gt;");
  },

  async templates() {
    const data = { buttons: [{ key: "probe" }] };
    const html = renderNow("welcome", data);
    ensure("loadTemplates", html.includes('data-clinch="probe"'));
    ensure(
      "renderTemplate",
      (await foundry.applications.handlebars.renderTemplate(templatePath("welcome"), data)) === html,
    );
  },

  settings() {
    ensure("settings.get", typeof game.settings.get(MODULE_ID, "gmAutoRoll"), "boolean");
    ensure("settings.get", typeof game.settings.get(MODULE_ID, "options"), "object");
    ensure("scope", game.settings.settings.get(`${MODULE_ID}.autoRoll`)?.scope, "user");
  },

  // Reading the mode throws if this version's setting is not registered.
  rollMode: currentMode,

  keys() {
    ensure("keybindings.get", Array.isArray(game.keybindings.get(MODULE_ID, "grapple")));
  },

  users() {
    const { activeGM } = game.users;
    ensure("users.activeGM", activeGM?.isGM && activeGM.active);
    ensure("User#isActiveGM", game.user.isActiveGM, activeGM?.id === game.user.id);
  },

  async socket() {
    if (!game.users.some(({ active, isSelf }) => active && !isSelf)) throw new Untried("alone");
    const { kind, sender, heard } = await callOut();
    ensure("socket.on", kind, "echo");
    ensure("socket.on: sender", typeof sender === "string" && game.users.has(sender));
    ensure("socket.emit: sender", heard, game.user.id);
  },

  async dice() {
    const { dice } = await new Roll("2d6 + 1d30").evaluate({ allowInteractive: false });
    const fit = dice.map(({ faces = 0, results }) =>
      results.map(({ result }) => result >= 1 && result <= faces),
    );
    ensure("Roll#dice", fit, [[true, true], [true]]);
  },

  diceSoNice() {
    const { dice3d } = game as { dice3d?: { showForRoll?: unknown } };
    if (!dice3d) throw new Untried("noDiceSoNice");
    ensure("dice3d.showForRoll", typeof dice3d.showForRoll, "function");
  },

  storedData() {
    for (const scene of game.scenes) {
      const problem = stateProblem(scene);
      if (problem)
        throw new Error(t("notices.sceneUnreadable", { scene: scene.name, problem: localize(problem) }));
    }
    if (!storedMapping()) throw new Error(t("notices.mappingUnreadable"));
  },
};
