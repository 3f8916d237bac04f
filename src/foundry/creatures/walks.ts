/** Decides how far holds let a token be moved by hand. */
import {
  holdsOf,
  partnerIn,
  restraintOn,
  walkIn,
  worldOf,
  type Hold,
  type Walk,
} from "../../engine/index.ts";
import type { Movement } from "../core/foundry-types.ts";
import { isOwnWrite } from "../core/module.ts";
import { currentPlacement, isWithin, spacesBetween } from "../map/geometry.ts";
import { isCarried } from "../map/travel.ts";
import { isInHold } from "../scene/state.ts";
import { requireToken, type SceneToken } from "../scene/tokens.ts";
import { situationOf, type Situation } from "./situation.ts";

/** Returns whether one leg of a movement is a user's doing, and takes the token to another place. */
export function isMovedByHand(
  token: SceneToken,
  { origin, destination }: Movement,
  operation: object,
  user: User,
): boolean {
  if (isOwnWrite(operation, user.id ?? "") || isCarried(token)) return false;
  // Resizing a token counts as a movement too.
  return (["x", "y", "elevation", "level"] as const).some(
    (key) => Reflect.get(origin, key) !== Reflect.get(destination, key),
  );
}

export function concernsHolds(token: SceneToken, movement: Movement, operation: object, user: User): boolean {
  return isInHold(token) && isMovedByHand(token, movement, operation, user);
}

export function walkOf({ ruleset, snapshot }: Situation, hold: Hold, creature: string): Walk {
  return walkIn(ruleset, worldOf(snapshot), hold, creature);
}

/** A loose hold lasts however far apart the two are, as a net does when its thrower walks off. */
export function isLoose(situation: Situation, hold: Hold): boolean {
  return [hold.holder, hold.held].some((creature) => walkOf(situation, hold, creature) === "alone");
}

/** A rope that was given no length has no end. */
function pullsUpShort(scene: Scene, walk: Walk, hold: Hold, token: SceneToken, movement: Movement): boolean {
  const partner = currentPlacement(requireToken(scene, partnerIn(hold, token.id)));
  const [from, to] = [movement.origin, movement.destination].map((at) =>
    spacesBetween(scene, { token, at }, partner),
  );
  if (Number(to) <= Number(from)) return false;
  if (walk !== "tethered") return walk === "nearer";
  return !isWithin(scene, { token, at: movement.destination }, partner, hold.length ?? Infinity);
}

export interface Block {
  readonly hold: Hold;
  /** The creature may walk, but not that far. */
  readonly isRope: boolean;
}

/** Returns the hold that stops this user moving the token, if one does. The GM may put any token anywhere. */
export function blockOn(token: SceneToken, movement: Movement, operation: object): Block | undefined {
  const scene = token.parent;
  if (game.user.isGM || !scene || !concernsHolds(token, movement, operation, game.user)) return undefined;
  const situation = situationOf(scene, [token.id]);
  if (!situation) return undefined;
  const restraint = restraintOn(situation.ruleset, situation.snapshot, token.id);
  const hold =
    restraint ??
    holdsOf(situation.snapshot.holds, token.id).find((each) =>
      pullsUpShort(scene, walkOf(situation, each, token.id), each, token, movement),
    );
  return hold && { hold, isRope: !restraint };
}
