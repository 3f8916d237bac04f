/** Says which requests can be carried out beside those of other tangles. */
import { memosAbout, tangleOf } from "../../engine/index.ts";
import { creatureIds, isBeingApplied } from "../cards/record.ts";
import { findCard, unsettledCards } from "../cards/store.ts";
import type { RefereeRequest } from "../net/protocol.ts";
import { outsideOf } from "../scene/inside.ts";
import { holdsIn, memosIn } from "../scene/state.ts";
import { tokensOf } from "../scene/tokens.ts";
import type { Scope } from "./job-queue.ts";
import { awaitsCheck } from "./upkeep/check.ts";

function partiesTo(request: RefereeRequest): { scene: string; creatures: string[] } | undefined {
  if (request.type === "start")
    return { scene: request.scene, creatures: [...request.attempt.by, ...request.attempt.on] };
  const card = request.type === "answer" ? findCard(request.card) : undefined;
  return card && { scene: card.scene, creatures: creatureIds(card) };
}

/**
 * The scope of a move or an answer is its tangle, those whom memos join to that, and their actors, which linked tokens
 * share. A request runs alone if the tangle has upkeep due first, or has a swallowed token that may need room to come out.
 */
export function scopeOf(request: RefereeRequest): Scope {
  const parties = partiesTo(request);
  const scene = parties && game.scenes.get(parties.scene);
  if (!scene) return null;
  const tangle = tangleOf(holdsIn(scene), parties.creatures).creatures;
  const creatures = [...tangle, ...memosAbout(memosIn(scene), tangle).flatMap(({ by, on }) => [by, on])];
  const tokens = tokensOf(scene, creatures);
  const isHalfApplied = unsettledCards().some(
    (card) => isBeingApplied(card) && creatureIds(card).some((id) => creatures.includes(id)),
  );
  if (isHalfApplied || awaitsCheck(creatures) || tokens.some(outsideOf)) return null;
  return [
    ...creatures,
    ...tokens.flatMap(({ actorLink, actorId }) => (actorLink && actorId ? [actorId] : [])),
  ];
}
