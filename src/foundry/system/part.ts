/** Fetches the code of this world's game system. */
import { fetchSystem } from "../../sheets/adapters.ts";
import type { SystemPart, SystemPlay } from "../../sheets/system-part.ts";
import { LazyModule } from "../core/lazy-module.ts";

const part = new LazyModule(() => fetchSystem(game.system.id));

/** Fetches this world's adapter, which `init` begins and whatever reads a sheet waits for. */
export function loadSystem(): Promise<SystemPart> {
  return part.load();
}

/** The rest of the system's part, which is fetched with the first attack or roll. */
export const systemPlay = new LazyModule<SystemPlay>(async () => (await (await loadSystem()).play?.()) ?? {});
