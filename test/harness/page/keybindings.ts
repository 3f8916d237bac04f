import { strict } from "./strict.ts";

export const actions = new Map();
let isOpen = true;

export function closeRegistration(): void {
  isOpen = false;
}

export const keybindings = strict("game.keybindings", {
  register(namespace: string, action: string, config) {
    if (!isOpen) throw new Error("You cannot register a Keybinding after the init hook");
    actions.set(`${namespace}.${action}`, { ...config, bindings: config.editable });
  },
  get: (namespace: string, action: string) => actions.get(`${namespace}.${action}`).bindings,
  async set(namespace: string, action: string, bindings) {
    actions.get(`${namespace}.${action}`).bindings = bindings;
  },
});

/** Foundry's `KeyboardManager#hasFocus`: whether the focused element keeps its keys from the keybindings. */
function hasFocus(): boolean {
  const focused = document.activeElement as HTMLElement;
  const { keyboardFocus } = focused.dataset;
  if (["", "true", "false"].includes(keyboardFocus)) return keyboardFocus !== "false";
  return focused.isContentEditable || focused.matches("input, select, textarea, form button");
}

window.addEventListener("keydown", (event) => {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || hasFocus()) return;
  for (const { bindings, reservedModifiers = [], onDown } of actions.values()) {
    const matches =
      bindings.some(({ key }) => key === event.code) &&
      (!event.shiftKey || reservedModifiers.includes("Shift"));
    if (matches && onDown(strict("KeyboardEventContext", { key: event.code, isShift: event.shiftKey })))
      return event.preventDefault();
  }
});
