import { MODULE_ID } from "../../../foundry/core/module.ts";
import { Untried } from "../deadline.ts";
import { ensure, type Probes } from "../probe.ts";

export const SHORTCUT_PROBES: Probes = {
  async links() {
    const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML("@Clinch[set-hold]");
    const { body } = new DOMParser().parseFromString(html, "text/html");
    ensure("enrichHTML", body.querySelector("enriched-content .clinch-link") !== null);
  },

  /** The GM's hotbar is left as it is. */
  async macros(scratch) {
    if (!game.user.can("MACRO_SCRIPT")) throw new Untried("noScripts");
    const command = `return typeof game.modules.get("${MODULE_ID}").api.startMove;`;
    const macro = await scratch.create<Macro>(Macro.implementation, {
      name: scratch.name,
      type: "script",
      command,
    });
    ensure("Macro#isAuthor", macro.isAuthor);
    ensure("Macro#execute", await macro.execute(), "function");
    ensure("User#assignHotbarMacro", typeof game.user.assignHotbarMacro, "function");
  },
};
