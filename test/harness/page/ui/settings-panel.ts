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
  const onchange = ({ target }) => settings.set(namespace, key, choices ? target.value : target.checked);
  const options = Object.entries(choices ?? {}).map(([id, label]) =>
    option(id, i18n.localize(label), id === value),
  );
  return row(
    setting,
    choices
      ? element("select", { name, onchange }, options)
      : element("input", { type: "checkbox", name, checked: value, onchange }),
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

export class SettingsPanel extends ApplicationV2 {
  static DEFAULT_OPTIONS = { window: { title: "Settings" }, position: { width: 480 }, classes: ["settings"] };

  async _renderHTML() {
    const menuRow = ([key, menu]) => {
      const onclick = () => this.close().then(() => new menu.type().render({ force: true }));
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
    return [
      ...[...menus].filter(([, { restricted }]) => me.isGM || !restricted).map(menuRow),
      ...[...registered.values()]
        .filter(({ config, scope }) => config && (me.isGM || scope !== "world"))
        .map(settingRow),
      ...[...actions].filter(([, { name }]) => name).map(keyRow),
    ];
  }
}
