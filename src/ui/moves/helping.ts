/** Works out whom a Help is against, since a friend may be in holds with several foes. */
import {
  findMove,
  foesOfFriends,
  holdsOf,
  partnerIn,
  sum,
  unique,
  worldOf,
  type Attempt,
} from "../../engine/index.ts";
import type { Situation } from "../../foundry/creatures/situation.ts";
import { currentPlacement, spacesBetween } from "../../foundry/map/geometry.ts";
import { areFoes } from "../../foundry/map/places.ts";
import { owns, requireToken, tokensOf, type SceneToken } from "../../foundry/scene/tokens.ts";
import { idsOf, targetedIn } from "./selection.ts";

/** Names the foe: one that is targeted, or else the nearest. Any other move's attempt is given back as it is. */
export function againstBestFoe(
  scene: Scene,
  { ruleset, snapshot }: Situation,
  attempt: Attempt,
  targets = idsOf(targetedIn(scene)),
): Attempt {
  if (!findMove(ruleset, attempt.move)?.asOpening || attempt.against) return attempt;
  const helpers = tokensOf(scene, attempt.by).map((token) => currentPlacement(token));
  const isUnseen = (foe: SceneToken): number => Number(foe.hidden && !owns(game.user, foe));
  const isTargeted = ({ id }: SceneToken): number => Number(targets.includes(id));
  const distance = (foe: SceneToken): number =>
    sum(helpers.map((helper) => spacesBetween(scene, helper, currentPlacement(foe))));
  const [best] = tokensOf(scene, foesOfFriends(worldOf(snapshot).holds, attempt.by, attempt.on)).sort(
    (a, b) => isTargeted(b) - isTargeted(a) || isUnseen(a) - isUnseen(b) || distance(a) - distance(b),
  );
  return best ? { ...attempt, against: best.id } : attempt;
}

/** For a Help whose `on` is the user's targets. A targeted foe is the one to take on, and not the one to help. */
export function helpFromTargets(scene: Scene, situation: Situation, attempt: Attempt): Attempt {
  if (!findMove(situation.ruleset, attempt.move)?.asOpening) return attempt;
  const helper = requireToken(scene, attempt.by[0] ?? "");
  const friendsAmong = (ids: string[]): string[] =>
    idsOf(
      tokensOf(scene, unique(ids)).filter(
        (token) => !attempt.by.includes(token.id) && !areFoes(helper, token),
      ),
    );
  const partners = attempt.on.flatMap((id) =>
    holdsOf(situation.snapshot.holds, id).map((hold) => partnerIn(hold, id)),
  );
  const on =
    [friendsAmong(attempt.on), friendsAmong(partners).slice(0, 1)].find(({ length }) => length > 0) ??
    attempt.on;
  return againstBestFoe(scene, situation, { ...attempt, on }, [...attempt.on, ...idsOf(targetedIn(scene))]);
}
