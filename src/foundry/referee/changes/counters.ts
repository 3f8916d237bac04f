import { worldOf } from "../../../engine/index.ts";
import { numberAt } from "../../../sheets/index.ts";
import { adapter } from "../../core/game-system.ts";
import { asOwnWrite } from "../../core/module.ts";
import { confirmed } from "../../core/writes.ts";
import { effectsShowing } from "../../effects/statuses.ts";
import { unlessDeleted } from "../../scene/deleted.ts";
import { isInHold, stateOf } from "../../scene/state.ts";
import type { SceneToken } from "../../scene/tokens.ts";
import { tangleReader } from "./tangles.ts";

/** Each creature's latest change to a counter from outside Clinch, until the rules have seen it. */
const unreadChanges = new Map<string, symbol>();

/** Keeps a creature's counters from being written over until the result is called, unless they change again by then. */
export function keepUntilRead({ id }: SceneToken): () => void {
  const change = Symbol();
  unreadChanges.set(id, change);
  return () => {
    if (unreadChanges.get(id) === change) unreadChanges.delete(id);
  };
}

function isUnread(scene: Scene, { id }: SceneToken): boolean {
  const { events } = stateOf(scene);
  return unreadChanges.has(id) || events.some(({ event, by }) => event === "changed" && by.includes(id));
}

/** Copies a ruleset's running values to the counters that the game system has for them. */
export async function syncCounters(
  scene: Scene,
  token: SceneToken,
  tangleAround = tangleReader(),
): Promise<void> {
  const { counters } = adapter();
  const situation = counters && tangleAround(scene, token.id);
  if (!situation || !token.actor || isUnread(scene, token)) return;
  // The counter of a grapple that the system made by itself is the system's.
  if (!isInHold(token) && effectsShowing(token.actor, "grappling").length > 0) return;
  const world = worldOf(situation.snapshot);
  const values = situation.ruleset.values?.(world.creature(token.id), world) ?? {};
  const stale = Object.entries(counters).flatMap(([name, path]) =>
    name in values && numberAt(token.actor?.system, path) !== values[name]
      ? [[`system.${path}`, values[name]] as const]
      : [],
  );
  if (stale.length > 0)
    await unlessDeleted(token, confirmed(token.actor.update(Object.fromEntries(stale), asOwnWrite())));
}
