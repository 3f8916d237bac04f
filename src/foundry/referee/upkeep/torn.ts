/** Finds the holds that the map has torn, by comparing each tangle with how it stood before it was disturbed. */
import { text, type Text } from "../../../engine/index.ts";
import type { Situation } from "../../creatures/situation.ts";
import { tieOf } from "../../creatures/ties.ts";
import { currentPlacement, isResized, pointOf, type Placed } from "../../map/geometry.ts";
import { isUnderWay } from "../../map/journeys.ts";
import { isCarried } from "../../map/placing.ts";
import { tearOf, type Standing, type Tear } from "../../map/ties.ts";
import { wallsOf } from "../../map/walls.ts";
import { outsideOf } from "../../scene/inside.ts";
import { requireToken, tokensOf, type SceneToken } from "../../scene/tokens.ts";
import type { Ending } from "./endings.ts";

export interface Disturbance {
  readonly stood: Placed;
  /** The walls that have been drawn, moved or closed since. */
  readonly newWalls: Set<string>;
  /** The legs of its movement that its tangle has yet to follow. */
  legsToFollow: number;
  isMovedByHand: boolean;
  /** The creatures that were to follow it. */
  readonly followers: Set<string>;
}

const disturbances = new WeakMap<SceneToken, Disturbance>();

/** Notes that a token's holds must be judged. Of several changes, the place before the first is kept. */
export function disturb(token: SceneToken, stood: Placed = currentPlacement(token)): Disturbance {
  const known = disturbances.get(token) ?? {
    stood,
    newWalls: new Set(),
    followers: new Set(),
    legsToFollow: 0,
    isMovedByHand: false,
  };
  disturbances.set(token, known);
  return known;
}

export function noteFollower(leader: SceneToken, follower: string): void {
  disturbances.get(leader)?.followers.add(follower);
}

export function forgetDisturbance(token: SceneToken): void {
  disturbances.delete(token);
}

/** Between legs two tokens that travel together can be far apart, so nothing is judged until all have stopped. */
export function areAtRest(tokens: readonly SceneToken[]): boolean {
  return tokens.every((token) => !isUnderWay(token) && !disturbances.get(token)?.legsToFollow);
}

function stoodAt(token: SceneToken): Placed {
  return disturbances.get(token)?.stood ?? currentPlacement(token);
}

function whyTorn(tear: Tear, holder: SceneToken, held: SceneToken): Text {
  const resized = [held, holder].find((token) => isResized(stoodAt(token), currentPlacement(token)));
  if (resized && tear === "reach") return text("said.resizedOutOfReach", { who: [resized] });
  const [who, other] = disturbances.get(holder)?.followers.has(held.id) ? [held, holder] : [holder, held];
  if (disturbances.get(other)?.followers.has(who.id)) return text("said.leftBehind", { who, other });
  if (tear === "wall") return text("said.walledOff", { holder, held });
  const mover =
    [held, holder].find((token) => disturbances.get(token)?.isMovedByHand) ??
    (disturbances.has(held) ? held : holder);
  return text("said.outOfReach", { who: [mover] });
}

/** Each disturbance is judged once, so a hold that the GM then sets or restores stands as it is. */
export function tornByMap(scene: Scene, situation: Situation): Ending[] {
  const { creatures, holds } = situation.snapshot;
  const tokens = tokensOf(
    scene,
    creatures.map(({ id }) => id),
  );
  if (!tokens.some((token) => disturbances.has(token)) || !areAtRest(tokens)) return [];
  const at = Object.fromEntries(tokens.map((token) => [token.id, pointOf(stoodAt(token))]));
  const walls = wallsOf(scene);

  const endings = holds.flatMap((hold): Ending[] => {
    const [holder, held] = [requireToken(scene, hold.holder), requireToken(scene, hold.held)];
    const tie = tieOf(situation, hold);
    if (!tie || isCarried(holder) || isCarried(held)) return [];
    // A token inside another goes wherever that goes, unless the GM lifts it out.
    if (outsideOf(held) && !disturbances.get(held)?.isMovedByHand) return [];
    const before: Standing = {
      pair: [stoodAt(holder), stoodAt(held)],
      walls: walls.filter(({ id }) => !disturbances.get(held)?.newWalls.has(id)),
    };
    const tear = tearOf(scene, tie, before, {
      pair: [currentPlacement(holder), currentPlacement(held)],
      walls,
    });
    return tear ? [{ hold, at, why: whyTorn(tear, holder, held) }] : [];
  });
  tokens.forEach(forgetDisturbance);
  return endings;
}
