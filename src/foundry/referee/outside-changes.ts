/** Tells the rules when the game system, or a person, changes a number that Clinch shares with the system. */
import { at } from "../../sheets/reading.ts";
import { combatOf } from "../combat.ts";
import { unreadCounters } from "../counters.ts";
import { adapter } from "../game-system.ts";
import { creaturesInPlay } from "../hold-store.ts";
import { isReferee } from "../net/election.ts";
import { appearancesOf } from "../reconcile.ts";
import { asReferee } from "./queue.ts";
import { reactTo } from "./turns.ts";
import { onActorChanged, onCombatantChanged } from "./upkeep.ts";

function reactToChange(scene: Scene, creature: string): void {
  if (!isReferee() || !creaturesInPlay(scene).includes(creature)) return;
  unreadCounters.add(creature);
  asReferee(() => reactTo(scene, creature, "changed").finally(() => unreadCounters.delete(creature)));
}

export function onCombatantUpdated(combatant: Combatant, changed: object): void {
  const { token } = combatant;
  if (adapter().spendsInitiative && "initiative" in changed && token?.id && token.parent)
    reactToChange(token.parent, token.id);
  onCombatantChanged(combatant);
}

export function onActorUpdated(actor: Actor, changed: object, _options: object, userId: string): void {
  const paths = Object.values(adapter().counters ?? {});
  const isCounted = paths.some((path) => at(changed, `system.${path}`) !== undefined);
  for (const { scene, token } of isCounted ? appearancesOf(actor) : []) {
    // A GM's client counts down for the system as a turn starts. The rules do that too, so their figure stands.
    const isItsTurn = combatOf(scene, [token.id])?.combatant?.tokenId === token.id;
    if (!isItsTurn || !game.users.get(userId)?.isGM) reactToChange(scene, token.id);
  }
  onActorChanged(actor);
}
