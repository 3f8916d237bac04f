/** Tells the rules when the game system, or a person, changes a number that Clinch shares with the system. */
import { at } from "../../sheets/reading.ts";
import { combatOf } from "../combat.ts";
import { beingCounted, syncCounters, unreadCounters } from "../counters.ts";
import type { Token } from "../creatures.ts";
import { adapter } from "../game-system.ts";
import { creaturesInPlay } from "../hold-store.ts";
import { isReferee } from "../net/election.ts";
import { appearancesOf } from "../reconcile.ts";
import { reactTo } from "./events.ts";
import { asReferee } from "./queue.ts";
import { onActorChanged, onCombatantChanged } from "./upkeep.ts";

function isInPlay(scene: Scene, { id }: Token): boolean {
  return isReferee() && creaturesInPlay(scene).includes(id);
}

export function onCombatantUpdated(combatant: Combatant, changed: object): void {
  const token = combatant.token as Token | null;
  const scene = token?.parent;
  if (adapter().spendsInitiative && "initiative" in changed && scene && isInPlay(scene, token))
    asReferee(async () => {
      // The reaction reads the counters too, and nobody has meant to change them.
      await syncCounters(scene, token);
      await reactTo(scene, token.id, "changed");
    });
  onCombatantChanged(combatant);
}

export function onActorUpdated(actor: Actor, changed: object, _options: object, userId: string): void {
  const paths = beingCounted.has(actor.uuid) ? [] : Object.values(adapter().counters ?? {});
  const isRecounted = paths.some((path) => at(changed, `system.${path}`) !== undefined);
  for (const { scene, token } of isRecounted ? appearancesOf(actor) : []) {
    // A GM's client counts down for the system as a turn starts. The rules do that too, so their figure stands.
    const isItsTurn = combatOf(scene, [token.id])?.combatant?.tokenId === token.id;
    if (!isInPlay(scene, token) || (isItsTurn && game.users.get(userId)?.isGM)) continue;
    unreadCounters.add(token.id);
    asReferee(() => reactTo(scene, token.id, "changed").finally(() => unreadCounters.delete(token.id)));
  }
  onActorChanged(actor);
}
