/** The grabs that follow from an attack that hit, or from a save that was failed. */
import { findMove, GRAB, refusalOf, type Attempt } from "../../engine/index.ts";
import { resolveTraits } from "../../sheets/index.ts";
import { cardsAbout } from "../cards/store.ts";
import { situationOf } from "../creatures/situation.ts";
import { statSourcesOf } from "../creatures/stat-sources.ts";
import type { SceneToken } from "../scene/tokens.ts";
import type { PlacedStrike } from "./reports.ts";

export interface GrabOffer {
  readonly victim: SceneToken;
  readonly attempt: Attempt;
  /** The sheet ties the grab to the very attack that was made, and the rules have nothing against it. */
  readonly isCertain: boolean;
}

/**
 * Returns the switches of the grab that this strike leads to, or null if it leads to none. A grab that names no item,
 * as when a GM has set it by hand, may follow any attack.
 */
function grabOf({ token, strike }: PlacedStrike): { with: Attempt["with"]; isTied: boolean } | null {
  const grabs = token.actor ? (resolveTraits(statSourcesOf(token.actor, token)).traits.grabs ?? []) : [];
  const isSave = strike.type === "save";
  if (!grabs.some(({ itemId }) => itemId)) return isSave ? null : { with: {}, isTied: false };
  // Activities on different items may share an id. A grab that allows a save follows that save, and no other.
  const index = grabs.findIndex(
    ({ itemId = "", activityId, save }) =>
      strike.source.includes(itemId) &&
      (isSave ? save !== undefined : !activityId || strike.source.includes(activityId)),
  );
  // The move makes a creature's first grab.
  return index === 0 ? { with: {}, isTied: isSave || !grabs[index]?.save } : null;
}

function hasGrabbedSince(
  { timestamp }: ChatMessage,
  { scene, token }: PlacedStrike,
  victim: SceneToken,
): boolean {
  return cardsAbout(scene.id ?? "", [victim.id]).some(
    ({ id, attempt, state }) =>
      attempt.move === GRAB &&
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
