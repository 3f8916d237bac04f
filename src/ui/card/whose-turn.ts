import type { Ruleset } from "../../engine/index.ts";
import { creatureIds, type Card } from "../../foundry/cards/record.ts";
import { actingIn, combatOf } from "../../foundry/scene/combat.ts";

/** The creatures of a turn card whose turn it is in the tracker just now. */
function actingOn(card: Card, scene: Scene): string[] {
  const combat = combatOf(scene, creatureIds(card));
  const acting = combat ? actingIn(combat, scene, combat.combatant?.id ?? null) : [];
  return creatureIds(card).filter((id) => acting.includes(id));
}

/** Whether a card offers a creature its moves. A turn card serves one side, or each in turn where they share a round. */
export function offersMovesTo(card: Card, scene: Scene, { sharedRound }: Ruleset, creature: string): boolean {
  if (card.kind !== "turn") return true;
  const { by } = card.attempt;
  const acting = actingOn(card, scene);
  if (acting.length === 0) return sharedRound === true || by.includes(creature);
  return acting.includes(creature) || (by.includes(creature) && acting.some((id) => by.includes(id)));
}

/** Bystanders wait until the tracker has moved on from a turn card's creatures. */
export function offersHelp(card: Card, scene: Scene): boolean {
  return card.kind !== "turn" || actingOn(card, scene).length === 0;
}
