/** Plans how a tangle goes along with one of its tokens, for the referee that moves it and the client that allows it. */
import { boardOf, withPlaces } from "../map/board.ts";
import { planFollowing, type Tow } from "../map/following.ts";
import { currentPlacement, type Placed } from "../map/geometry.ts";
import { restOfWay } from "../map/journeys.ts";
import { isCarried } from "../map/placing.ts";
import { outsideOf } from "../scene/inside.ts";
import { requireToken, type SceneToken } from "../scene/tokens.ts";
import type { Situation } from "./situation.ts";
import { anchorOn, tiesOf, towsOf } from "./ties.ts";

/** A leader's places, beginning with where it stood. */
export type Way = readonly [Placed, ...Placed[]];

export interface Towing extends Tow {
  /** Begins where the follower is bound for already, which for one at rest is where it stands. */
  readonly route: readonly Placed[];
}

function boundFor(token: SceneToken): Placed {
  return restOfWay(token).at(-1) ?? currentPlacement(token);
}

/** `company` are moved by hand along with the leader. Neither they, nor those that `isSpokenFor`, are towed. */
export function planTowing(
  scene: Scene,
  situation: Situation,
  way: Way,
  company: readonly SceneToken[] = [],
  isSpokenFor: (follower: string) => boolean = () => false,
): Towing[] {
  const tows = towsOf(situation, way[0].id, (tow) => {
    const follower = requireToken(scene, tow.follower);
    return (
      company.includes(follower) ||
      isSpokenFor(follower.id) ||
      isCarried(follower) ||
      outsideOf(follower) !== undefined ||
      anchorOn(situation, tow) !== undefined
    );
  });
  if (tows.length === 0) return [];
  const starts = tows.map(({ follower }) => boundFor(requireToken(scene, follower)));
  const board = withPlaces(boardOf(scene, tiesOf(situation)), starts);
  const routes = planFollowing(board, way, tows, company.map(boundFor));
  return tows.map((tow, index) => ({ ...tow, route: routes[index] ?? [] }));
}
