/** Keeps a tangle together when its tokens are moved by hand, and has the holds checked after any change to the map. */
import { restraintOn, tangleOf } from "../../../engine/index.ts";
import { isOwnWrite } from "../../core/module.ts";
import { loadSituation, type Situation } from "../../creatures/situation.ts";
import { anchorOn, boardFor, tiesOf, towsOf } from "../../creatures/ties.ts";
import { isMovedByHand, isResize } from "../../creatures/walks.ts";
import { boardOf, withPlaces } from "../../map/board.ts";
import { planFollowing } from "../../map/following.ts";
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
import { isCarried, placeToken, walkToken } from "../../map/placing.ts";
import { restingPlaces } from "../../map/routes.ts";
import { isWalledOff, wallsOf } from "../../map/walls.ts";
import { isReferee } from "../../net/this-tab.ts";
import { outsideOf } from "../../scene/inside.ts";
import { holdsIn, isInHold } from "../../scene/state.ts";
import { requireToken, tokensOf, type SceneToken } from "../../scene/tokens.ts";
import { settleInsides } from "../changes/insides.ts";
import { asReferee } from "../queue.ts";
import { reactTo } from "../time/events.ts";
import { checkNow, checkSoon } from "./check.ts";
import { areAtRest, disturb, forgetDisturbance } from "./torn.ts";

type Leg = TokenDocument.MovementOperation;

/** The fields of a wall that decide what it blocks. */
const BLOCKING_FIELDS = ["c", "move", "door", "ds", "levels"];

/** Of several tokens that are dragged together, the one that each follower goes with. */
const leadersIn = new WeakMap<Journey["company"], Map<string, string>>();

/** A leg that is cut at a region's edge ends off the grid, so the follower goes by the nearest space. */
function wayOf(
  scene: Scene,
  token: SceneToken,
  { origin, passed, pending, chain }: Leg,
): [Placed, ...Placed[]] {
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
  const tows = towsOf(
    situation,
    token.id,
    (tow) =>
      company.has(tow.follower) ||
      (leaders.get(tow.follower) ?? token.id) !== token.id ||
      isCarried(requireToken(scene, tow.follower)) ||
      outsideOf(requireToken(scene, tow.follower)) !== undefined ||
      anchorOn(situation, tow) !== undefined,
  );
  for (const { follower } of tows) leaders.set(follower, token.id);
  const boundFor = (each: SceneToken): Placed => restOfWay(each).at(-1) ?? currentPlacement(each);
  const followers = tokensOf(
    scene,
    tows.map(({ follower }) => follower),
  );
  const board = withPlaces(boardOf(scene, tiesOf(situation)), followers.map(boundFor));
  const companions = tokensOf(scene, [...company]).filter((each) => each !== token);
  const routes = planFollowing(board, wayOf(scene, token, leg), tows, companions.map(boundFor));
  await Promise.all(
    followers.map((follower, index) =>
      walkToken(follower, [currentPlacement(follower), ...restOfWay(follower), ...(routes[index] ?? [])]),
    ),
  );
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
  const note = (): ReturnType<typeof disturb> => {
    // Clinch lifts a token only to a place that it has judged already, as an undo does.
    const disturbance = disturb(
      token,
      placementAt(token, isOwn && isTeleport(leg) ? leg.destination : leg.origin),
    );
    disturbance.isMovedByHand ||= isByHand;
    disturbance.legsToFollow++;
    return disturbance;
  };
  // A check that is already queued must not judge this leg before the tangle has followed it.
  const noted = isReferee() ? note() : undefined;
  asReferee(async () => {
    const disturbance = noted ?? note();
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
  });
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
