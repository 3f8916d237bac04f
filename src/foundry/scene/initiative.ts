/** Initiative as a resource, in a game system where it is won and spent. */
import { adapter } from "../core/game-system.ts";
import { confirmed } from "../core/writes.ts";
import { combatOf, findCombatant } from "./combat.ts";

/** Undefined where Clinch keeps its own number: in other systems, out of combat, or before the creature has rolled. */
export function combatantOf(scene: Scene, creature: string): Combatant | undefined {
  if (!adapter().spendsInitiative) return undefined;
  return combatOf(scene, [creature])?.turns.find(
    ({ sceneId, tokenId, initiative }) => sceneId === scene.id && tokenId === creature && initiative !== null,
  );
}

let lastWrite: Promise<unknown> = Promise.resolve();

/**
 * Foundry keeps the turn with its combatant by working out the new order before each write, so two writes at once would
 * hand the turn to somebody else. The system's own `setInitiative` also keeps its flags for Crash, and takes the
 * combatant who caused it as a third argument.
 */
export function setInitiative(id: string, value: number, cause?: string): Promise<unknown> {
  const write = async (): Promise<void> => {
    const combat = findCombatant(id)?.parent;
    const set: ((id: string, value: number, cause?: string) => Promise<void>) | undefined =
      combat?.setInitiative.bind(combat);
    if (set) await confirmed(set(id, value, cause));
  };
  return (lastWrite = lastWrite.then(write, write));
}
