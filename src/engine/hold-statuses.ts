import type { Ruleset } from "./ruleset.ts";
import { stageOf } from "./stages.ts";
import type { Status } from "./statuses.ts";
import { worldOf, type Snapshot } from "./world.ts";

/** The statuses that the rules give to each creature. Its own conditions are not among them. */
export function statusesFromHolds(ruleset: Ruleset, snapshot: Snapshot): Map<string, Set<Status>> {
  const world = worldOf(snapshot);
  const statuses = new Map(
    snapshot.creatures.map((creature) => [creature.id, new Set(ruleset.statusesOf?.(creature, world))]),
  );
  for (const hold of snapshot.holds) {
    const { holder, held, grappling = true } = stageOf(ruleset, hold).statuses(hold, world);
    if (grappling) statuses.get(hold.holder)?.add("grappling");
    for (const status of holder) statuses.get(hold.holder)?.add(status);
    for (const status of [...held, ...(hold.grab?.statuses ?? [])]) statuses.get(hold.held)?.add(status);
  }
  return statuses;
}
