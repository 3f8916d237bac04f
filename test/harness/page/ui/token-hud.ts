import { getPath } from "../../common/merge.ts";
import { CONFIG, gameSystem } from "../config.ts";
import { Hooks } from "../hooks.ts";
import { i18n } from "../i18n.ts";
import { strict } from "../strict.ts";
import { me } from "../users.ts";
import { addToCombat } from "./combat-tracker.ts";
import { byId, element } from "./element.ts";
import { controlled, toggleTarget } from "./placeables.ts";

/** In pixels, for a column of buttons and whatever a module hangs on it. */
const ROOM_BESIDE = 70;
const ROOM_ABOVE = 35;

function control(action: string, icon: string, label: string, onclick) {
  const properties = {
    type: "button",
    className: "control-icon",
    ariaLabel: label,
    dataset: { action, tooltip: label },
    onclick,
  };
  return element("button", properties, [element("i", { className: `fa-solid fa-${icon}`, inert: true })]);
}

function hitPointInput(actor) {
  const path = `${gameSystem.hitPoints}.value`;
  const onchange = ({ target }) =>
    /^\d+$/.test(target.value) && actor.update({ [path]: Number(target.value) });
  return element("input", {
    name: "bar1",
    value: getPath(actor, path) ?? "",
    ariaLabel: "Hit points",
    onchange,
  });
}

function statusPalette(actor) {
  const buttons = Object.values(CONFIG.statusEffects).map(({ id, name, img }) => {
    const className = `effect-control${actor.statuses.has(id) ? " active" : ""}`;
    const properties = { type: "button", className, title: i18n.localize(name), dataset: { statusId: id } };
    return element("button", { ...properties, onclick: () => actor.toggleStatusEffect(id) }, [
      element("img", { src: img, alt: properties.title }),
    ]);
  });
  return element("div", { className: "palette", dataset: { palette: "effects" } }, buttons);
}

class TokenHUD {
  object = undefined;
  showsStatuses = false;

  get document() {
    return this.object?.document;
  }

  async bind(token) {
    await this.close();
    this.object = token;
    this.render();
  }

  async close() {
    if (!this.object) return;
    this.object = undefined;
    this.showsStatuses = false;
    byId("token-hud")?.remove();
    Hooks.callAll("closeTokenHUD", this);
  }

  render() {
    const { document: token } = this;
    if (!token) return;
    const { actor, _source } = token;
    const { width, height } = token.getSize();
    const toggleStatuses = () => {
      this.showsStatuses = !this.showsStatuses;
      this.render();
    };
    const style = `left: ${_source.x}px; top: ${_source.y}px; width: ${width}px; height: ${height}px`;
    const edges = [_source.x < ROOM_BESIDE && "at-left-edge", _source.y < ROOM_ABOVE && "at-top-edge"];
    const className = ["placeable-hud", ...edges.filter(Boolean)].join(" ");
    const form = element(
      "form",
      { id: "token-hud", className, style, onsubmit: (event) => event.preventDefault() },
      [
        element("div", { className: "col left" }, [
          control("target", "bullseye", "Target", (event) => toggleTarget(this.object, event)),
          me.isGM &&
            control("visibility", "eye-slash", "Hide or show", () => token.update({ hidden: !token.hidden })),
        ]),
        element("div", { className: "col middle" }, [actor && gameSystem.hitPoints && hitPointInput(actor)]),
        element("div", { className: "col right" }, [
          actor && control("togglePalette", "heart-pulse", "Statuses", toggleStatuses),
          me.isGM &&
            control("combat", "shield-halved", "Add to combat", () =>
              addToCombat([...controlled].map((each) => each.document)),
            ),
          actor && this.showsStatuses && statusPalette(actor),
        ]),
      ],
    );
    byId("token-hud")?.remove();
    byId("board").append(form);
    Hooks.callAll("renderTokenHUD", this, form, { _id: token.id }, {});
  }
}

export const tokenHud = strict("TokenHUD", new TokenHUD());

Hooks.on(
  "table.changed",
  ({ type }) => ["Token", "Actor", "ActiveEffect"].includes(type) && tokenHud.render(),
);
Hooks.on(
  "controlToken",
  (token, isControlled) => !isControlled && token === tokenHud.object && tokenHud.close(),
);
