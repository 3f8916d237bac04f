const DEPRECATED = new Set(["renderChatMessage"]);
const listeners = new Map<string, Set<(...args) => unknown>>();

function run(listener, args) {
  try {
    return listener(...args);
  } catch (error) {
    console.error(error);
  }
}

/** As in Foundry, listeners are never awaited, and one that throws does not stop the rest. */
export const Hooks = {
  get events() {
    return Object.fromEntries(
      [...listeners].map(([hook, all]) => [hook, [...all].map((fn) => ({ hook, fn }))]),
    );
  },
  on(name: string, listener) {
    if (DEPRECATED.has(name)) throw new Error(`The ${name} hook is Deprecated since Version 13.`);
    listeners.set(name, (listeners.get(name) ?? new Set()).add(listener));
  },
  once(name: string, listener) {
    const once = (...args) => {
      Hooks.off(name, once);
      return listener(...args);
    };
    Hooks.on(name, once);
  },
  off(name: string, listener) {
    listeners.get(name)?.delete(listener);
  },
  callAll(name: string, ...args) {
    for (const listener of [...(listeners.get(name) ?? [])]) run(listener, args);
    return true;
  },
  call(name: string, ...args) {
    return [...(listeners.get(name) ?? [])].every((listener) => run(listener, args) !== false);
  },
};
