/** Writes statuses along with the holds that give them, which saves waiting for the server in between. */
import { creatureIds, type Card, type Changes } from "../../cards/record.ts";
import { changeState } from "../../scene/state-writes.ts";
import { stateOf, supposing, type SceneState } from "../../scene/state.ts";
import { tokensOf } from "../../scene/tokens.ts";
import { reconcile } from "./reconcile.ts";

/** The creatures whose own sheet or token the changes write to. Their statuses may depend on that, so they wait. */
function writtenTo({ damage, healing, moves, resources, outcomes }: Changes): string[] {
  return [
    ...damage.filter(({ state }) => state === "begun"),
    ...healing,
    ...moves,
    ...resources.filter(({ path, combatant }) => path ?? combatant),
    ...outcomes.filter((outcome) => outcome.type === "condition"),
  ].map(({ creature }) => creature);
}

/**
 * Stores a card's holds, and meanwhile gives its creatures the statuses that will then be due. The card's last reconcile
 * goes by what is really stored, and puts right whatever differs.
 */
export async function storeWithStatuses(
  scene: Scene,
  card: Card,
  changes: Changes,
  stateLeft: () => Partial<SceneState>,
): Promise<void> {
  const actorsOf = (ids: string[]): (Actor | null)[] => tokensOf(scene, ids).map(({ actor }) => actor);
  const waiting = actorsOf(writtenTo(changes));
  const ahead = actorsOf(creatureIds(card)).filter((actor) => !waiting.includes(actor));
  const writes = [
    changeState(scene, stateLeft),
    reconcile(ahead, (read) => supposing(scene, { ...stateOf(scene), ...stateLeft() }, read)),
  ];
  const [stored] = await Promise.allSettled(writes);
  // No status may outlast holds that were refused. The refusal is the error to report.
  if (stored?.status === "rejected") await reconcile(ahead).catch(console.warn);
  await Promise.all(writes);
}
