/** Finds the walls and creatures in a moving token's way. */
import type { Offset } from "../../engine/index.ts";
import { allTokens, type SceneToken } from "../scene/tokens.ts";
import {
  currentPlacement,
  footprintOf,
  isInsideScene,
  overlaps,
  plus,
  shifted,
  wallBetween,
  type Placed,
} from "./geometry.ts";

/** Where a token is taken to be, which during an exchange is where it is going. */
export type Whereabouts = (token: SceneToken) => Placed;

/** Corpses are walked over, and counting a hidden token would give it away. Test it last: reading an actor is slow. */
export function takesUpRoom(token: SceneToken): boolean {
  return !token.hidden && token.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) === false;
}

/** Whoever stands in a place, apart from `group`. */
export function occupantsOf(
  scene: Scene,
  place: Placed,
  group: readonly SceneToken[],
  where: Whereabouts = currentPlacement,
): SceneToken[] {
  return allTokens(scene).filter(
    (other) => !group.includes(other) && overlaps(scene, place, where(other)) && takesUpRoom(other),
  );
}

export function meetsWall(
  scene: Scene,
  mover: Placed,
  step: Offset,
  walls?: readonly WallDocument[],
): boolean {
  return footprintOf(mover).some((from) => wallBetween(scene, mover.token, from, plus(from, step), walls));
}

/** Whether the scene's edge or another creature is in the way of one step. */
export function isHindered(
  scene: Scene,
  mover: Placed,
  step: Offset,
  group: readonly SceneToken[],
  where: Whereabouts,
): boolean {
  const next = shifted(mover, step);
  return (
    footprintOf(next).some((point) => !isInsideScene(scene, point)) ||
    occupantsOf(scene, next, group, where).some((other) => !overlaps(scene, mover, where(other)))
  );
}
