/** The world's game system, and the GM's mapping of its sheets. */
import * as v from "valibot";
import {
  adapterFor,
  emptyMapping,
  MappingSchema,
  ownAdapter,
  type Adapter,
  type Host,
  type Mapping,
} from "../../sheets/index.ts";
import { MODULE_ID } from "./module.ts";

export const host: Host = {
  setting(key) {
    // Reading a setting that is not registered throws, and systems drop and rename theirs.
    const isRegistered = game.settings.settings.has(`${game.system.id}.${key}` as "core.rollMode");
    return isRegistered ? game.settings.get(game.system.id as "core", key as "rollMode") : undefined;
  },
  get game() {
    return game;
  },
  get config() {
    return CONFIG;
  },
};

/** Null if what is stored is damaged or from a newer version, and so must be left alone. */
export function storedMapping(): Mapping | null {
  const stored = game.settings.get(MODULE_ID, "mapping");
  if (Object.keys(stored).length === 0) return emptyMapping(game.system.id);
  const parsed = v.safeParse(MappingSchema, stored);
  return parsed.success ? parsed.output : null;
}

export function worldMapping(): Mapping {
  return storedMapping() ?? emptyMapping(game.system.id);
}

/** The actor matters only in a system with no adapter of its own, whose hit points have to be looked for. */
export function adapter(actor?: Actor | null): Adapter {
  return (
    ownAdapter(game.system.id) ??
    adapterFor(game.system.id, actor ?? undefined, actor ? worldMapping().hpPath : "")
  );
}
