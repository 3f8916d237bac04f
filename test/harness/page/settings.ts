import { overTheWire } from "../common/merge.ts";
import { changes } from "./document.ts";
import { onServer, send, session, userId } from "./session.ts";
import { strict } from "./strict.ts";

export const registered = new Map();
export const menus = new Map();

function settingFor(namespace: string, key: string) {
  const setting = registered.get(`${namespace}.${key}`);
  if (!setting) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
  return setting;
}

export const settings = strict("game.settings", {
  settings: registered,
  menus,
  register(namespace: string, key: string, config) {
    const storedAs = `${config.scope === "world" ? "" : `${userId}:`}${namespace}.${key}`;
    registered.set(`${namespace}.${key}`, { ...config, namespace, key, storedAs });
  },
  registerMenu(namespace: string, key: string, config) {
    menus.set(`${namespace}.${key}`, config);
  },
  get(namespace: string, key: string) {
    const setting = settingFor(namespace, key);
    return session.world.settings[setting.storedAs] ?? setting.default;
  },
  async set(namespace: string, key: string, value) {
    await send("setting", { key: settingFor(namespace, key).storedAs, value: overTheWire(value) });
    return value;
  },
});

onServer("setting", ({ key, value }) => {
  session.world.settings[key] = value;
  changes.count++;
  changes.toEveryActor++;
  [...registered.values()].find(({ storedAs }) => storedAs === key)?.onChange?.(value);
});
