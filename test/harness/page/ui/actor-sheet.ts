import { ApplicationV2 } from "../applications.ts";
import { gameSystem } from "../config.ts";
import { Hooks } from "../hooks.ts";
import { i18n } from "../i18n.ts";
import { prose } from "../text-editor.ts";
import { element } from "./element.ts";

/** A game system adds functions that list what an actor can use from its sheet, each as `{ key, label, use }`. */
export const sheetActions = [];

/** Shows an actor's items' text and its data, under the header buttons that modules add in the game system's style. */
export class ActorSheet extends ApplicationV2 {
  static DEFAULT_OPTIONS = { classes: ["sheet"] };

  constructor(readonly document) {
    super();
  }

  get title() {
    return this.document.name;
  }

  async _renderHTML() {
    const entries = [];
    const isV2 = gameSystem.sheets === "V2";
    Hooks.callAll(isV2 ? "getHeaderControlsActorSheetV2" : "getActorSheetHeaderButtons", this, entries);
    const button = (entry) => {
      const onclick = () => this.close().then(isV2 ? entry.onClick : entry.onclick);
      return element("button", {
        type: "button",
        className: "header-control",
        textContent: i18n.localize(entry.label),
        onclick,
      });
    };
    const actions = sheetActions
      .flatMap((list) => list(this.document))
      .map(({ key, label, use }) =>
        element("button", {
          type: "button",
          textContent: label,
          dataset: { use: key },
          onclick: () => this.close().then(use),
        }),
      );
    const described = this.document.items.flatMap((item) => {
      const text = item.system.description?.value ?? item.system.description;
      return typeof text === "string" && text ? prose(item.name, text, item) : [];
    });
    return [
      ...entries.map(button),
      ...actions,
      ...(await Promise.all(described)),
      element("pre", { textContent: JSON.stringify(this.document.stored.system, null, 1) }),
    ];
  }
}
