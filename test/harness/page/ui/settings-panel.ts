import { ApplicationV2 } from "../applications.ts";
import { i18n } from "../i18n.ts";
import { actions, keybindings } from "../keybindings.ts";
import { menus, registered, settings } from "../settings.ts";
import { me } from "../users.ts";
import { element, option } from "./element.ts";

function row({ name, hint }, control) {
  const label = element("label", {}, [element("strong", { textContent: i18n.localize(name) }), control]);
  return element("div", { className: "setting" }, [
    label,
    element("small", { textContent: i18n.localize(hint) }),
  ]);
}

function settingRow(setting) {
  const { namespace, key, choices } = setting;
  const [name, value] = [`${namespace}.${key}`, settings.get(namespace, key)];
  const options = Object.entries(choices ?? {}).map(([id, label]) =>
    option(id, i18n.localize(label), id === value),
  );
  return row(
    setting,
    choices
      ? element("select", { name }, options)
      : element("input", { type: "checkbox", name, checked: value }),
  );
}

function keyRow([id, action]) {
  const onkeydown = (event) => {
    if (!/^(Key|Digit)/.test(event.code)) return;
    event.target.value = event.code;
    keybindings.set(...id.split("."), [{ key: event.code }]);
  };
  return row(
    action,
    element("input", { name: id, readOnly: true, value: action.bindings[0].key, onkeydown }),
  );
}

async function saveEveryField(_event, _form, { object }) {
  for (const [id, value] of Object.entries(object)) {
    const setting = registered.get(id);
    if (setting && value !== settings.get(setting.namespace, setting.key))
      await settings.set(setting.namespace, setting.key, value);
  }
}

/** As in Foundry, it stays open behind a menu, is not drawn again when a setting changes, and saves as one form. */
export class SettingsPanel extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    tag: "form",
    window: { title: "Settings" },
    position: { width: 480 },
    classes: ["settings"],
    form: { handler: saveEveryField, closeOnSubmit: true },
  };

  /** Tests wait for `.application` to go when a menu's window closes, so the settings give that class up meanwhile. */
  #putBehind(isBehind: boolean): void {
    this.element.classList.toggle("application", !isBehind);
    this.element.classList.toggle("window-behind", isBehind);
  }

  async _onRender() {
    this.#putBehind(false);
    this.element.onpointerdown = () => this.#putBehind(false);
  }

  async _renderHTML() {
    const menuRow = ([key, menu]) => {
      const onclick = () => {
        this.#putBehind(true);
        new menu.type().render({ force: true });
      };
      return row(
        menu,
        element("button", {
          type: "button",
          textContent: i18n.localize(menu.label),
          dataset: { key },
          onclick,
        }),
      );
    };
    const rows = [
      ...[...menus].filter(([, { restricted }]) => me.isGM || !restricted).map(menuRow),
      ...[...registered.values()]
        .filter(({ config, scope }) => config && (me.isGM || scope !== "world"))
        .map(settingRow),
      ...[...actions].filter(([, { name }]) => name).map(keyRow),
    ];
    return [
      element("div", { className: "scrollable" }, rows),
      element("button", { type: "submit", textContent: "Save Changes" }),
    ];
  }
}
