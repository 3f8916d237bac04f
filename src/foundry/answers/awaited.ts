/** Which cards wait on this client's user. Worked out from the world alone, so a reload forgets none. */
import { holdsOf } from "../../engine/index.ts";
import { creatureIds, hasDamageLeft, isSealed, type Card } from "../cards/record.ts";
import { isLatest, latestCardOf } from "../cards/store.ts";
import { actingIn, combatOf, roundOf } from "../scene/combat.ts";
import { holdsIn } from "../scene/state.ts";
import { isPlayers, owns, tokenIn } from "../scene/tokens.ts";
import { rollsItself } from "./rolling.ts";

export interface Call {
  readonly card: Card;
  readonly reason: "answer" | "turn" | "ruling" | "result";
  readonly creatures: readonly string[];
}

/** A GM plays a player's creature only while none of its owners is connected. */
function plays(scene: Scene, creature: string): boolean {
  const token = tokenIn(scene, creature);
  if (!game.user.isGM) return owns(game.user, token);
  return !isPlayers(token) || !game.users.some((user) => user.active && !user.isGM && owns(user, token));
}

function askedOn(card: Card): string[] {
  return card.report.waitingFor
    .filter(({ number }) => !isSealed(card, number) && !card.requested.some((each) => each.number === number))
    .filter((open) => !rollsItself(card, open))
    .map(({ prompt }) => prompt.by);
}

/** A pair that shares its round has one card, which serves the turn of each. */
function hasTurnOn(card: Card, scene: Scene, creature: string): boolean {
  if (latestCardOf(card.scene, creature) !== card || holdsOf(holdsIn(scene), creature).length === 0)
    return false;
  if (card.round !== roundOf(scene, creatureIds(card))) return false;
  const combat = combatOf(scene, [creature]);
  if (!combat) return card.attempt.by.includes(creature) && canvas.scene === scene;
  return actingIn(combat, scene, combat.combatant?.id ?? null).includes(creature);
}

export function callOn(card: Card): Call | undefined {
  const scene = game.scenes.get(card.scene);
  if (!scene) return undefined;
  if (card.failure !== undefined || (hasDamageLeft(card) && isLatest(card)))
    return game.user.isGM ? { card, reason: "ruling", creatures: [] } : undefined;
  const isOpen = card.state === "open";
  const offersTurn =
    card.state === "done" && (card.kind === "turn" || card.recording?.event?.name === "turnStart");
  if (!isOpen && !offersTurn) return undefined;
  const awaited = isOpen ? askedOn(card) : creatureIds(card).filter((id) => hasTurnOn(card, scene, id));
  const creatures = [...new Set(awaited)].filter((id) => plays(scene, id));
  return creatures.length > 0 ? { card, reason: isOpen ? "answer" : "turn", creatures } : undefined;
}
