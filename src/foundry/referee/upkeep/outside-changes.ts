/** Tells the rules when the game system, or a person, changes a number that Clinch shares with the system. */
import { at } from "../../../sheets/reading.ts";
import { adapter } from "../../core/game-system.ts";
import { isOwnWrite } from "../../core/module.ts";
import { isReferee } from "../../net/this-tab.ts";
import { combatOf } from "../../scene/combat.ts";
import { creaturesInPlay } from "../../scene/state.ts";
import type { SceneToken } from "../../scene/tokens.ts";
import { keepUntilRead, syncCounters } from "../changes/counters.ts";
import { appearancesOf } from "../changes/wanted.ts";
import { asReferee } from "../queue.ts";
import { reactTo } from "../time/events.ts";
import { checkWithoutWaiting } from "./check.ts";
import { onActorChanged, onCombatantChanged } from "./triggers.ts";

/** How long after a combat's turn has moved a GM's client may still be counting down for the game system. */
const COUNTDOWN_MS = 10_000;
const turnMovedAt = new WeakMap<Combat, number>();

/** `combatTurnChange` would not do: a system counts down from this hook, and also when only the order has changed. */
export function onCombatUpdated(combat: Combat, changed: object): void {
  if (!("turn" in changed || "round" in changed)) return;
  turnMovedAt.set(combat, Date.now());
  checkWithoutWaiting();
}

/** The rules count down as a turn starts too, so the system's doing so must not be taken for a lost round. */
function isCountdown(scene: Scene, { id }: SceneToken, userId: string): boolean {
  const combat = combatOf(scene, [id]);
  if (combat?.combatant?.tokenId !== id || !game.users.get(userId)?.isGM) return false;
  return Date.now() - (turnMovedAt.get(combat) ?? 0) < COUNTDOWN_MS;
}

function isInPlay(scene: Scene, { id }: SceneToken): boolean {
  return isReferee() && creaturesInPlay(scene).includes(id);
}

export function onCombatantUpdated(combatant: Combatant, changed: object): void {
  const token = combatant.token as SceneToken | null;
  const scene = token?.parent;
  if (adapter().spendsInitiative && "initiative" in changed && scene && isInPlay(scene, token))
    asReferee(async () => {
      // The reaction reads the counters too, and nobody has meant to change them.
      await syncCounters(scene, token);
      await reactTo(scene, token.id, "changed");
    });
  onCombatantChanged(combatant);
}

export function onActorUpdated(actor: Actor, changed: object, options: object, userId: string): void {
  const paths = isOwnWrite(options, userId) ? [] : Object.values(adapter().counters ?? {});
  const isRecounted = paths.some((path) => at(changed, `system.${path}`) !== undefined);
  for (const { scene, token } of isRecounted ? appearancesOf(actor) : []) {
    if (!isInPlay(scene, token) || isCountdown(scene, token, userId)) continue;
    const markRead = keepUntilRead(token);
    asReferee(() => reactTo(scene, token.id, "changed").finally(markRead));
  }
  onActorChanged(actor);
}
