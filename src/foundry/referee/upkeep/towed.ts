/** Moves the followers of a token that has walked, changed size or been replaced. */
import { loadSituation } from "../../creatures/situation.ts";
import { planTowing, type Towing } from "../../creatures/towing.ts";
import { currentPlacement, hasGoneElsewhere, isResized } from "../../map/geometry.ts";
import { restOfWay } from "../../map/journeys.ts";
import { walkToken } from "../../map/placing.ts";
import { outsideOf } from "../../scene/inside.ts";
import { isInHold } from "../../scene/state.ts";
import { requireToken, tokenIn, tokensOf } from "../../scene/tokens.ts";
import type { Departure } from "./departures.ts";
import { disturb, noteFollower } from "./torn.ts";

export async function tow(scene: Scene, towings: readonly Towing[]): Promise<void> {
  await Promise.all(
    towings.map(({ follower, route }) => {
      const token = requireToken(scene, follower);
      return walkToken(token, [currentPlacement(token), ...restOfWay(token), ...route]);
    }),
  );
  for (const { leader, follower } of towings)
    for (const token of tokensOf(scene, [leader])) noteFollower(token, follower);
}

/** A token that replaces another is judged as if the old one had changed size, or had teleported. */
export async function fitSuccessors(scene: Scene, departures: readonly Departure[]): Promise<void> {
  for (const { successor = "", stood } of departures) {
    const token = tokenIn(scene, successor);
    if (!token || !stood || !isInHold(token) || outsideOf(token)) continue;
    const [before, now] = [{ ...stood, id: token.id }, currentPlacement(token)];
    disturb(token, before).isMovedByHand = true;
    if (isResized(before, now) && !hasGoneElsewhere(scene, before, now))
      await tow(scene, planTowing(scene, await loadSituation(scene, [token.id]), [before, now]));
  }
}
