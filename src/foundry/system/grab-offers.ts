/** The grabs that follow from an attack that hit, or from a save that was failed. */
import { findMove, GRAB, refusalOf, type Attempt } from "../../engine/index.ts";
import { movesAfter, type FollowingMove } from "../../sheets/grabs/following.ts";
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

function grabsOf({ token, strike }: PlacedStrike): FollowingMove[] {
  const traits = token.actor ? resolveTraits(statSourcesOf(token.actor, token)).traits : undefined;
  return movesAfter(strike, traits?.grabs ?? [], traits?.swallow ?? null);
}

function hasGrabbedSince(
  { timestamp }: ChatMessage,
  { scene, token }: PlacedStrike,
  victim: SceneToken,
  move: string,
): boolean {
  return cardsAbout(scene.id ?? "", [victim.id]).some(
    ({ id, attempt, state }) =>
      attempt.move === move &&
      attempt.by.includes(token.id) &&
      attempt.on.includes(victim.id) &&
      state !== "cancelled" &&
      state !== "undone" &&
      (game.messages.get(id)?.timestamp ?? 0) >= timestamp,
  );
}

/** A strike gives one grab of each victim, so an offer ends once there has been one since `message`. */
export function grabOffers(message: ChatMessage, placed: PlacedStrike): GrabOffer[] {
  const grabs = placed.hit.length > 0 ? grabsOf(placed) : [];
  return grabs.flatMap((grab) => offersOf(grab, message, placed));
}

function offersOf(grab: FollowingMove, message: ChatMessage, placed: PlacedStrike): GrabOffer[] {
  return placed.hit.flatMap((victim) => {
    const situation = victim.actor && situationOf(placed.scene, [placed.token.id, victim.id]);
    if (!situation) return [];
    // A ruleset with a grab of its own has one move for all of a creature's grabs.
    const id = grab.move.startsWith(GRAB) && !findMove(situation.ruleset, grab.move) ? GRAB : grab.move;
    const move = findMove(situation.ruleset, id);
    if (!move || hasGrabbedSince(message, placed, victim, id)) return [];
    // The game system has rolled the save, so the move must not roll it again.
    const switches: Attempt["with"] =
      placed.strike.type === "save" && move.switches?.saveFailed ? { saveFailed: true } : {};
    const attempt = { move: id, by: [placed.token.id], on: [victim.id], with: switches };
    const refusal = refusalOf(situation.ruleset, situation.snapshot, attempt);
    return refusal?.impossible || refusal?.code === "swallow-loose"
      ? []
      : [{ victim, attempt, isCertain: grab.isTied && !refusal }];
  });
}
