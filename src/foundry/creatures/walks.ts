/** Decides how far holds let a token be moved by hand. */
import { holdBetween, holdsOf, partnerIn, restraintOn, type Hold } from "../../engine/index.ts";
import type { Movement } from "../core/foundry-types.ts";
import { isOwnWrite } from "../core/module.ts";
import { currentPlacement, hasGoneElsewhere, isWithin, placementAt } from "../map/geometry.ts";
import { isTeleport } from "../map/journeys.ts";
import { isCarried } from "../map/placing.ts";
import { holdsTogether } from "../map/ties.ts";
import { wallsOf } from "../map/walls.ts";
import { isInHold } from "../scene/state.ts";
import { requireToken, type SceneToken } from "../scene/tokens.ts";
import { situationOf, type Situation } from "./situation.ts";
import { anchorOn, tiesOf, towsOf, walkOf } from "./ties.ts";
import { planTowing } from "./towing.ts";

export function isResize({ origin, destination }: Movement): boolean {
  return origin.width !== destination.width || origin.height !== destination.height;
}

/** Returns whether one leg of a movement is a user's doing, and takes the token to another place. */
export function isMovedByHand(token: SceneToken, movement: Movement, operation: object, user: User): boolean {
  if (!token.parent || isOwnWrite(operation, user.id ?? "") || isCarried(token)) return false;
  const { origin, destination } = movement;
  return hasGoneElsewhere(token.parent, placementAt(token, origin), placementAt(token, destination));
}

export type Block =
  /** The creature may not walk at all, or not that far. */
  | { readonly cause: "held" | "rope"; readonly hold: Hold }
  /** The creature would tow another out of a hold in which nobody may move. */
  | { readonly cause: "anchored"; readonly hold: Hold }
  /** The partner could not follow, as through a doorway that somebody stands in. */
  | { readonly cause: "no-way"; readonly hold: Hold }
  /** Nobody is there to bring the partner along, or to end the hold. */
  | { readonly cause: "no-gm" };

/** The walker's own hold that the whole of a walk would end, because the partner finds no way to follow. */
function holdLostOnWay(
  scene: Scene,
  situation: Situation,
  token: SceneToken,
  { origin, passed, pending, chain }: Movement,
): Hold | undefined {
  // Where the other selected tokens are bound is not known yet.
  const hasCompany = canvas.tokens?.controlled.some(({ document }) => document !== token);
  if (chain.length > 0 || hasCompany) return undefined;
  const start = placementAt(token, origin);
  const stops = [...passed.waypoints, ...pending.waypoints]
    .filter(({ intermediate }) => !intermediate)
    .map((each) => placementAt(token, each));
  const map = { grid: scene.grid, walls: wallsOf(scene) };
  const lost = planTowing(scene, situation, [start, ...stops]).find(({ leader, tie, route }) => {
    const [first, last] = [route[0], route.at(-1)];
    // A partner that is still catching up with an earlier step is left to the referee.
    if (leader !== token.id || !first || !last || !isWithin(map, first, start, tie.reach)) return false;
    return !holdsTogether(map, tie, [first, start], [last, stops.at(-1) ?? start]);
  });
  return lost && holdBetween(situation.snapshot.holds, token.id, lost.follower);
}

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
  if (tows.length > 0 && noGm) return noGm;
  const lost = holdLostOnWay(scene, situation, token, movement);
  return lost && { cause: "no-way", hold: lost };
}

/** Returns the reason why this user may not move the token so, if there is one. The GM may put any token anywhere. */
export function blockOn(token: SceneToken, movement: Movement, operation: object): Block | undefined {
  const scene = token.parent;
  if (game.user.isGM || !scene || !isInHold(token)) return undefined;
  const situation = isMovedByHand(token, movement, operation, game.user) && situationOf(scene, [token.id]);
  return situation ? blockIn(scene, situation, token, movement) : undefined;
}
