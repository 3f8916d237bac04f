/** The GM's buttons in the settings. Each window is fetched when it is first opened. */
import { MODULE_ID } from "../../foundry/core/module.ts";
import { inBackground } from "../../foundry/core/notices.ts";
import { withSystem } from "../../foundry/system/part.ts";

export const MENUS = {
  ruleset: {
    icon: "sliders",
    open: async () => (await withSystem(import("./ruleset-window.ts"))).showRulesetWindow(),
  },
  mapping: {
    icon: "diagram-project",
    open: async () => (await withSystem(import("./mapping-window.ts"))).showMapping(),
  },
  guesses: {
    icon: "hand-lizard",
    open: async () => (await withSystem(import("../stats/guesses-window.ts"))).showGuesses(),
  },
  sparring: {
    icon: "chart-area",
    open: async () => (await withSystem(import("../sparring/sparring-window.ts"))).showSparring(),
  },
  check: {
    icon: "stethoscope",
    open: async () => (await withSystem(import("../check/check-window.ts"))).showWorldCheck(),
  },
  purge: {
    icon: "broom",
    open: async () => (await withSystem(import("./purge-window.ts"))).showPurgeWindow(),
  },
};

export function registerMenus(): void {
  for (const [key, { icon, open }] of Object.entries(MENUS)) {
    game.settings.registerMenu(MODULE_ID, `${key}Menu`, {
      name: `CLINCH.menus.${key}.name`,
      label: `CLINCH.menus.${key}.label`,
      hint: `CLINCH.menus.${key}.hint`,
      icon: `fa-solid fa-${icon}`,
      // Foundry builds a menu's class and renders it. This one opens the real window in its place.
      type: class extends foundry.applications.api.ApplicationV2 {
        override render(): Promise<this> {
          inBackground(open());
          return Promise.resolve(this);
        }
      },
      restricted: true,
    });
  }
}
