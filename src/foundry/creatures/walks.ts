/** Decides how far holds let a token be moved by hand. */
import { holdsOf, partnerIn, restraintOn, type Hold } from "../../engine/index.ts";
import type { Movement } from "../core/foundry-types.ts";
import { isOwnWrite } from "../core/module.ts";
import { currentPlacement, placementAt } from "../map/geometry.ts";
import { isTeleport } from "../map/journeys.ts";
import { isCarried } from "../map/placing.ts";
import { holdsTogether } from "../map/ties.ts";
import { wallsOf } from "../map/walls.ts";
import { isInHold } from "../scene/state.ts";
import { requireToken, type SceneToken } from "../scene/tokens.ts";
import { situationOf, type Situation } from "./situation.ts";
import { anchorOn, tiesOf, towsOf, walkOf } from "./ties.ts";

export function isResize({ origin, destination }: Movement): boolean {
  return origin.width !== destination.width || origin.height !== destination.height;
}

/** Returns whether one leg of a movement is a user's doing, and takes the token to another place. */
export function isMovedByHand(token: SceneToken, movement: Movement, operation: object, user: User): boolean {
  if (isOwnWrite(operation, user.id ?? "") || isCarried(token)) return false;
  const { origin, destination } = movement;
  // A token that is resized about its middle shifts its corner, and has gone nowhere.
  const shift = (token.parent?.grid.size ?? 0) * Math.abs(destination.width - origin.width);
  return (
    Math.max(Math.abs(destination.x - origin.x), Math.abs(destination.y - origin.y)) > shift ||
    (["elevation", "level"] as const).some(
      (key) => Reflect.get(origin, key) !== Reflect.get(destination, key),
    )
  );
}

export type Block =
  /** The creature may not walk at all, or not that far. */
  | { readonly cause: "held" | "rope"; readonly hold: Hold }
  /** The creature would tow another out of a hold in which nobody may move. */
  | { readonly cause: "anchored"; readonly hold: Hold }
  /** Nobody is there to bring the partner along, or to end the hold. */
  | { readonly cause: "no-gm" };

function blockIn(
  scene: Scene,
  situation: Situation,
  token: SceneToken,
  movement: Movement,
): Block | undefined {
  const [from, to] = [placementAt(token, movement.origin), placementAt(token, movement.destination)];
  const map = { grid: scene.grid, walls: wallsOf(scene) };
  const strains = (partner: string, reach: number): boolean => {
    const place = currentPlacement(requireToken(scene, partner));
    return !holdsTogether(map, { reach, sharesSpace: false }, [from, place], [to, place]);
  };
  const noGm = game.users.activeGM ? undefined : ({ cause: "no-gm" } as const);
  const holds = holdsOf(situation.snapshot.holds, token.id);
  if (isTeleport(movement)) {
    const tears = tiesOf(situation, holds).some(({ holder, held, reach }) =>
      strains(holder === token.id ? held : holder, reach),
    );
    return tears ? noGm : undefined;
  }

  const restraint = restraintOn(situation.ruleset, situation.snapshot, token.id);
  if (restraint) return { cause: "held", hold: restraint };
  const rope = holds.find((hold) => {
    const [walk, partner] = [walkOf(situation, hold, token.id), partnerIn(hold, token.id)];
    // A rope that was given no length has no end.
    return walk === "nearer"
      ? strains(partner, 0)
      : walk === "tethered" && hold.length && strains(partner, hold.length);
  });
  if (rope) return { cause: "rope", hold: rope };

  const tows = towsOf(
    situation,
    token.id,
    ({ leader, follower, tie }) => leader === token.id && tie.slack > 0 && !strains(follower, tie.slack),
  );
  const [anchor] = tows.flatMap((tow) => anchorOn(situation, tow) ?? []);
  if (anchor) return { cause: "anchored", hold: anchor };
  return tows.length > 0 ? noGm : undefined;
}

/** Returns the reason why this user may not move the token so, if there is one. The GM may put any token anywhere. */
export function blockOn(token: SceneToken, movement: Movement, operation: object): Block | undefined {
  const scene = token.parent;
  if (game.user.isGM || !scene || !isInHold(token)) return undefined;
  const situation = isMovedByHand(token, movement, operation, game.user) && situationOf(scene, [token.id]);
  return situation ? blockIn(scene, situation, token, movement) : undefined;
}
