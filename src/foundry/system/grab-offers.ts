/** The grabs that follow from an attack that hit, or from a save that was failed. */
import { findMove, GRAB, refusalOf, type Attempt } from "../../engine/index.ts";
import { allCards } from "../cards/store.ts";
import { situationOf } from "../creatures/situation.ts";
import type { SceneToken } from "../scene/tokens.ts";
import type { PlacedStrike } from "./reports.ts";

export interface GrabOffer {
  readonly victim: SceneToken;
  readonly attempt: Attempt;
  /** The sheet ties the grab to the very attack that was made, and the rules have nothing against it. */
  readonly isCertain: boolean;
}

/** Returns the switches of the grab that this strike leads to, or null if it leads to none. */
function grabOf({ token, strike }: PlacedStrike): { with: Attempt["with"]; isTied: boolean } | null {
  if (!token.actor) return null;
  return strike.type === "attack" ? { with: {}, isTied: false } : null;
}

function hasGrabbedSince(
  { timestamp }: ChatMessage,
  { scene, token }: PlacedStrike,
  victim: SceneToken,
): boolean {
  return allCards().some(
    ({ id, attempt, state, ...card }) =>
      attempt.move === GRAB &&
      card.scene === scene.id &&
      attempt.by.includes(token.id) &&
      attempt.on.includes(victim.id) &&
      state !== "cancelled" &&
      state !== "undone" &&
      (game.messages.get(id)?.timestamp ?? 0) >= timestamp,
  );
}

/** A strike gives one grab of each victim, so an offer ends once there has been one since `message`. */
export function grabOffers(message: ChatMessage, placed: PlacedStrike): GrabOffer[] {
  const victims = placed.hit.filter((victim) => victim.actor && !hasGrabbedSince(message, placed, victim));
  const grab = victims.length > 0 ? grabOf(placed) : null;
  if (!grab) return [];
  return victims.flatMap((victim) => {
    const situation = situationOf(placed.scene, [placed.token.id, victim.id]);
    if (!situation || !findMove(situation.ruleset, GRAB)) return [];
    const attempt = { move: GRAB, by: [placed.token.id], on: [victim.id], with: grab.with };
    const refusal = refusalOf(situation.ruleset, situation.snapshot, attempt);
    return refusal?.impossible ? [] : [{ victim, attempt, isCertain: grab.isTied && !refusal }];
  });
}
