import type { SceneToken } from "../scene/tokens.ts";
import { tokensNamedBy } from "../scene/uuids.ts";
import { currentPlacement, spacesBetween } from "./geometry.ts";

/** Of the other tokens that a UUID may stand for, returns the one nearest to `from`. */
export function nearestNamedBy(scene: Scene, uuid: string, from: SceneToken): SceneToken | undefined {
  const distance = (token: SceneToken): number =>
    spacesBetween(scene, currentPlacement(from), currentPlacement(token));
  return tokensNamedBy(scene, uuid)
    .filter((token) => token !== from)
    .sort((a, b) => distance(a) - distance(b))[0];
}
