/** Keeps a tangle together when its tokens are moved by hand, and has the holds checked after any change to the map. */
import { restraintOn, tangleOf } from "../../../engine/index.ts";
import { isOwnWrite } from "../../core/module.ts";
import { loadSituation, type Situation } from "../../creatures/situation.ts";
import { boardFor } from "../../creatures/ties.ts";
import { planTowing, type Way } from "../../creatures/towing.ts";
import { isMovedByHand, isResize } from "../../creatures/walks.ts";
import { withPlaces } from "../../map/board.ts";
import {
  currentPlacement,
  isSamePlace,
  placementAt,
  pointOf,
  snapped,
  snappedToward,
  type Placed,
} from "../../map/geometry.ts";
import { isTeleport, isUnderWay, journeyOf, restOfWay, type Journey } from "../../map/journeys.ts";
import { placeToken } from "../../map/placing.ts";
import { restingPlaces } from "../../map/routes.ts";
import { isWalledOff, wallsOf } from "../../map/walls.ts";
import { election, isReferee } from "../../net/this-tab.ts";
import { outsideOf } from "../../scene/inside.ts";
import { holdsIn, isInHold } from "../../scene/state.ts";
import { requireToken, tokensOf, type SceneToken } from "../../scene/tokens.ts";
import { settleInsides } from "../changes/insides.ts";
import { asReferee } from "../queue.ts";
import { reactTo } from "../time/events.ts";
import { checkNow, checkSoon } from "./check.ts";
import { areAtRest, disturb, forgetDisturbance, type Disturbance } from "./torn.ts";
import { tow } from "./towed.ts";

type Leg = TokenDocument.MovementOperation;

/** The fields of a wall that decide what it blocks. */
const BLOCKING_FIELDS = ["c", "move", "door", "ds", "levels"];

/** Of several tokens that are dragged together, the one that each follower goes with. */
const leadersIn = new WeakMap<Journey["company"], Map<string, string>>();

/** A leg that is cut at a region's edge ends off the grid, so the follower goes by the nearest space. */
function wayOf(scene: Scene, token: SceneToken, { origin, passed, pending, chain }: Leg): Way {
  const start = placementAt(token, origin);
  const rest = passed.waypoints.filter((each) => !each.intermediate).map((each) => placementAt(token, each));
  return [
    chain.length > 0 ? snapped(scene, start) : start,
    ...rest.map((place) => (pending.waypoints.length > 0 ? snapped(scene, place) : place)),
  ];
}

async function bringAlong(
  scene: Scene,
  situation: Situation,
  token: SceneToken,
  leg: Leg,
  { company }: Journey,
): Promise<void> {
  const leaders = leadersIn.get(company) ?? new Map<string, string>();
  leadersIn.set(company, leaders);
  const companions = tokensOf(scene, [...company]).filter((each) => each !== token);
  const goesWithAnother = (follower: string): boolean => (leaders.get(follower) ?? token.id) !== token.id;
  const towings = planTowing(scene, situation, wayOf(scene, token, leg), companions, goesWithAnother);
  for (const { follower } of towings) leaders.set(follower, token.id);
  await tow(scene, towings);
}

/** The tokens whose holds have yet to be checked, and whether the rules must hear that they have moved. */
const unchecked = new Map<SceneToken, boolean>();

async function checkArrivals(): Promise<void> {
  const arrivals = [...unchecked].filter(([{ parent, id }]) => {
    const tangle = parent ? tokensOf(parent, tangleOf(holdsIn(parent), [id]).creatures) : [];
    return areAtRest(tangle);
  });
  for (const [token] of arrivals) {
    unchecked.delete(token);
    if (!isInHold(token)) forgetDisturbance(token);
  }
  const inHolds = arrivals.filter(([token]) => isInHold(token) && game.scenes.has(token.parent?.id ?? ""));
  for (const scene of new Set(inHolds.flatMap(([{ parent }]) => parent ?? []))) {
    const here = inHolds.filter(([{ parent }]) => parent === scene);
    await checkNow(scene, { creatures: here.map(([{ id }]) => id) });
    for (const [{ id }, hasWalked] of here)
      if (hasWalked && scene.tokens.has(id)) await reactTo(scene, id, "moved");
  }
}

/** A trap stops a token at its edge, between two spaces, and those behind walk on into it. */
async function settleStopped(token: SceneToken): Promise<void> {
  const scene = token.parent;
  if (!scene?.tokens.has(token.id) || token.movement.state !== "stopped") return;
  const others = tokensOf(scene, tangleOf(holdsIn(scene), [token.id]).creatures).filter(isUnderWay);
  const board = withPlaces(
    boardFor(scene, [token.id]),
    others.flatMap((each) => restOfWay(each).slice(-1)),
  );
  const stopped = currentPlacement(token);
  const goal = token.movement.pending.waypoints[0] ?? stopped.at;
  const [place] = restingPlaces(board, [snappedToward(scene, stopped, goal)]);
  if (place && !isSamePlace(place.at, stopped.at))
    await placeToken(token, { ...pointOf(place), action: "displace" });
}

export function onTokenStopped(stopped: TokenDocument): void {
  const { updateOptions, user } = stopped.movement;
  if (isOwnWrite(updateOptions, user.id ?? "")) asReferee(() => settleStopped(stopped as SceneToken));
  if (unchecked.size > 0) asReferee(checkArrivals);
}

function tokensInside(scene: Scene, monster: SceneToken): string[] {
  const held = holdsIn(scene).flatMap((hold) => (hold.holder === monster.id ? [hold.held] : []));
  return tokensOf(scene, held).flatMap((token) => (outsideOf(token) ? [token.id] : []));
}

export function onTokenMoved(token: SceneToken, leg: Leg, operation: object, user: User): void {
  const scene = token.parent;
  const isOwn = isOwnWrite(operation, user.id ?? "");
  if (!scene || (!isOwn && !isInHold(token))) return;
  const hasGone = isMovedByHand(token, leg, operation, user);
  const isByHand = hasGone || (!isOwn && isResize(leg));
  const journey = isByHand ? journeyOf(token, leg) : null;
  const follow = async (disturbance: Disturbance): Promise<void> => {
    try {
      unchecked.set(token, hasGone || unchecked.get(token) === true);
      if (journey && !(hasGone && isTeleport(leg)) && scene.tokens.has(token.id)) {
        const situation = await loadSituation(scene, [token.id]);
        if (!hasGone || !restraintOn(situation.ruleset, situation.snapshot, token.id))
          await bringAlong(scene, situation, token, leg, journey);
      }
      await settleInsides(scene, tokensInside(scene, token));
    } finally {
      disturbance.legsToFollow--;
    }
    await checkArrivals();
  };
  // The leg is noted outside the queue, so that no job ahead of its own judges it before the tangle has followed.
  const note = (): void => {
    // Clinch lifts a token only to a place that it has judged already, as an undo does.
    const stood = placementAt(token, isOwn && isTeleport(leg) ? leg.destination : leg.origin);
    const disturbance = disturb(token, stood);
    disturbance.isMovedByHand ||= isByHand;
    disturbance.legsToFollow++;
    asReferee(() => follow(disturbance));
  };
  if (isReferee()) note();
  else election?.ifElected(note);
}

/** A door that closes, or a wall that is drawn or moved, may come between the two in a hold. */
export function onWallCreated({ parent: scene, id }: WallDocument): void {
  if (!scene || !id || holdsIn(scene).length === 0) return;
  asReferee(() => {
    const walls = wallsOf(scene);
    const placeOf = (creature: string): Placed => currentPlacement(requireToken(scene, creature));
    const parted = holdsIn(scene).filter(({ holder, held }) =>
      isWalledOff(walls, placeOf(holder), placeOf(held)),
    );
    const creatures = parted.map(({ held }) => held);
    for (const token of tokensOf(scene, creatures)) disturb(token).newWalls.add(id);
    if (creatures.length > 0) checkSoon(scene, { creatures });
    return Promise.resolve();
  });
}

export function onWallUpdated(wall: WallDocument, changed: object): void {
  if (BLOCKING_FIELDS.some((field) => field in changed)) onWallCreated(wall);
}
