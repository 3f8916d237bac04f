import { MODULE_ID } from "../../foundry/module.ts";
import { askReferee } from "../../foundry/net/requests.ts";
import { inBackground, notify } from "../../foundry/notices.ts";
import { t } from "../../foundry/words.ts";
import { FormWindow } from "./form-window.ts";
import { RulesetWindow } from "./ruleset-window.ts";

class PurgeWindow extends FormWindow<void> {
  constructor() {
    super({
      title: t("menus.purge.label"),
      intro: t("menus.purge.warning"),
      buttons: [{ id: "purge", label: t("menus.purge.label") }],
      async submit() {
        await askReferee({ type: "purge" });
        notify("info", t("menus.purge.done"));
      },
    });
  }
}

/** Foundry builds a menu's class and renders it. This one only fetches the real window, and opens that. */
class MappingLauncher extends foundry.applications.api.ApplicationV2 {
  override render(): Promise<this> {
    inBackground(import("./mapping-window.ts").then(({ showMapping }) => showMapping()));
    return Promise.resolve(this);
  }
}

const MENUS = {
  ruleset: { icon: "sliders", type: RulesetWindow },
  mapping: { icon: "diagram-project", type: MappingLauncher },
  purge: { icon: "broom", type: PurgeWindow },
};

export function registerMenus(): void {
  for (const [key, { icon, type }] of Object.entries(MENUS)) {
    const [name, label, hint] = ["name", "label", "hint"].map((part) => `CLINCH.menus.${key}.${part}`) as [
      string,
      string,
      string,
    ];
    game.settings.registerMenu(MODULE_ID, `${key}Menu`, {
      name,
      label,
      hint,
      icon: `fa-solid fa-${icon}`,
      type,
      restricted: true,
    });
  }
}
