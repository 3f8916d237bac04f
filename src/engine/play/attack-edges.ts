/** The advantage and disadvantage that holds give to an attack that is made outside Clinch. */
import type { Ruleset } from "../contract/ruleset.ts";
import { holdFrom } from "../state/holds.ts";
import type { Snapshot } from "../state/world.ts";
import type { Text } from "../values/text.ts";
import { statusesFromHolds } from "./hold-statuses.ts";
import { stageOf } from "./stages.ts";

/** A creature, with the tangle that it is in. */
export interface Placing {
  readonly id: string;
  readonly ruleset: Ruleset;
  readonly snapshot: Snapshot;
}

export interface AttackEdge {
  /** Null where it depends on the target, and the targets do not settle it. The reason is then only a reminder. */
  readonly edge: "advantage" | "disadvantage" | null;
  readonly reason: Text;
}

function isRestrained({ id, ruleset, snapshot }: Placing): boolean {
  return statusesFromHolds(ruleset, snapshot).get(id)?.has("restrained") ?? false;
}

/**
 * One roll serves all of an attack's targets, so an edge counts only if it holds against each of them. `isGrappler` is
 * for the feat that gives advantage against those whom the attacker holds.
 */
export function attackEdges(
  attacker: Placing,
  targets: readonly Placing[],
  isGrappler = false,
): AttackEdge[] {
  const edges: AttackEdge[] = [];
  const add = (edge: AttackEdge["edge"], key: string, names: Record<string, string[]>): void =>
    void edges.push({ edge, reason: { key: `system.edges.${key}`, with: names } });
  const who = [attacker.id];
  if (isRestrained(attacker)) add("disadvantage", "restrained", { who });

  const holders = attacker.snapshot.holds
    .filter((hold) => hold.held === attacker.id && stageOf(attacker.ruleset, hold).hindersAttacks)
    .map(({ holder }) => holder);
  const others = targets.filter(({ id }) => !holders.includes(id));
  if (holders.length > 0 && (others.length > 0 || targets.length === 0))
    add(others.length > 0 && others.length === targets.length ? "disadvantage" : null, "grappled", {
      who,
      holders,
    });

  const restrained = targets.filter(isRestrained);
  for (const { id } of restrained)
    add(restrained.length === targets.length ? "advantage" : null, "targetRestrained", { who: [id] });

  const held = targets.filter(({ id }) => isGrappler && holdFrom(attacker.snapshot.holds, attacker.id, id));
  if (held.length > 0) add(held.length === targets.length ? "advantage" : null, "grappler", { who });
  return edges;
}
