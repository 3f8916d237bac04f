import { holdsOf, type Hold } from "./holds.ts";
import type { Ruleset, Stage, StageModifiers } from "./ruleset.ts";
import type { Status } from "./statuses.ts";
import { worldOf, type Snapshot } from "./world.ts";

/** Shows a hold whose ruleset, or whose stage, is not installed. */
const UNKNOWN_STAGE: Stage = {
  statuses: () => ({ holder: [], held: ["grappled"] }),
  leader: (hold) => hold.holder,
  reminders: () => [],
};

export function stageOf(ruleset: Ruleset, hold: Hold): Stage {
  return (
    (Object.hasOwn(ruleset.stages, hold.stage) ? ruleset.stages[hold.stage] : undefined) ?? UNKNOWN_STAGE
  );
}

/** The statuses that the rules give to each creature. Its own conditions are not among them. */
export function statusesFromHolds(ruleset: Ruleset, snapshot: Snapshot): Map<string, Set<Status>> {
  const world = worldOf(snapshot);
  const statuses = new Map(
    snapshot.creatures.map((creature) => [creature.id, new Set(ruleset.statusesOf?.(creature))]),
  );
  for (const hold of snapshot.holds) {
    const { holder, held, grappling = true } = stageOf(ruleset, hold).statuses(hold, world);
    if (grappling) statuses.get(hold.holder)?.add("grappling");
    for (const status of holder) statuses.get(hold.holder)?.add(status);
    for (const status of held) statuses.get(hold.held)?.add(status);
  }
  return statuses;
}

/** The first hold that keeps a creature from walking where it likes. */
export function restraintOn(ruleset: Ruleset, snapshot: Snapshot, creature: string): Hold | undefined {
  const world = worldOf(snapshot);
  return holdsOf(snapshot.holds, creature).find(
    (hold) => stageOf(ruleset, hold).leader(hold, world) !== creature,
  );
}

/** Several holds do not add up: the worst of each penalty counts. */
export function modifiersFromHolds(
  ruleset: Ruleset,
  snapshot: Snapshot,
  creature: string,
): Required<StageModifiers> {
  const world = worldOf(snapshot);
  const all = holdsOf(snapshot.holds, creature).map((hold) =>
    stageOf(ruleset, hold).modifiers?.(creature, hold, world),
  );
  return {
    ac: Math.min(0, ...all.map((each) => each?.ac ?? 0)),
    attack: Math.min(0, ...all.map((each) => each?.attack ?? 0)),
    immobile: restraintOn(ruleset, snapshot, creature) !== undefined,
  };
}
