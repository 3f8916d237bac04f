/** Fetches the code of this world's game system. */
import { fetchSystem, fetchSystemHooks } from "../../sheets/adapters.ts";
import type { SystemPart, SystemPlay } from "../../sheets/system-part.ts";
import { LazyModule } from "../core/lazy-module.ts";

const hooks = new LazyModule(() => fetchSystemHooks(game.system.id));
const part = new LazyModule(() => fetchSystem(game.system.id));

/** Fetches what start-up needs of this world's system, which is not enough to read a sheet. */
export function loadSystemHooks(): Promise<SystemPart> {
  return hooks.load();
}

/** Fetches this world's adapter, which whatever reads a sheet waits for. */
export function loadSystem(): Promise<SystemPart> {
  return part.load();
}

/** Gives code that reads sheets, once the adapter has come too. */
export async function withSystem<Code>(code: Promise<Code>): Promise<Code> {
  return (await Promise.all([code, loadSystem()]))[0];
}

/** The rest of the system's part, which is fetched with the first attack or roll. */
export const systemPlay = new LazyModule<SystemPlay>(async () => (await (await loadSystem()).play?.()) ?? {});
