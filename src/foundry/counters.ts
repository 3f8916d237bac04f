import { worldOf } from "../engine/index.ts";
import { numberAt } from "../sheets/index.ts";
import { situationOf, type Token } from "./creatures.ts";
import { adapter } from "./game-system.ts";

/** Copies a ruleset's running values to the counters that the game system has for them. */
export async function syncCounters(scene: Scene, token: Token): Promise<void> {
  const { counters } = adapter();
  const situation = counters && situationOf(scene, [token.id]);
  if (!situation || !token.actor) return;
  const world = worldOf(situation.snapshot);
  const values = situation.ruleset.values?.(world.creature(token.id), world) ?? {};
  const stale = Object.entries(counters).flatMap(([name, path]) =>
    name in values && numberAt(token.actor?.system, path) !== values[name]
      ? [[`system.${path}`, values[name]] as const]
      : [],
  );
  if (stale.length > 0) await token.actor.update(Object.fromEntries(stale));
}
