/** Keeps a tangle together when its tokens are moved by hand. */
import { holdsOf, partnerIn, restraintOn, type Hold, type Offset } from "../../../engine/index.ts";
import type { Movement } from "../../core/foundry-types.ts";
import { levelOf, onLevel } from "../../core/versions.ts";
import { loadSituation, type Situation } from "../../creatures/situation.ts";
import { concernsHolds, isLoose, walkOf } from "../../creatures/walks.ts";
import { arrangeAround } from "../../map/formation.ts";
import {
  currentPlacement,
  isWithin,
  minus,
  shifted,
  spacesBetween,
  type Placed,
} from "../../map/geometry.ts";
import { boundFor, isUnderWay, journeyOf, type Journey } from "../../map/journeys.ts";
import { placeToken, planTravel, toward } from "../../map/travel.ts";
import { holdsIn } from "../../scene/state.ts";
import { requireToken, tokensOf, type SceneToken } from "../../scene/tokens.ts";
import { endHolds } from "../exchanges/rulings.ts";
import { asReferee } from "../queue.ts";
import { reactTo } from "../time/events.ts";

/** Undoing a walk teleports the token back, and should take its tangle back too. */
function isTeleport({ method, passed }: Movement): boolean {
  const { actions } = CONFIG.Token.movement;
  return method !== "undo" && passed.waypoints.some(({ action }) => actions[action]?.teleport);
}

/** Whether a creature that moves takes the other of this hold along. */
function takesAlong(situation: Situation, hold: Hold, creature: string): boolean {
  return !isLoose(situation, hold) && ["leads", "stuck"].includes(walkOf(situation, hold, creature));
}

/** At arm's length a follower takes its partner's step. On a rope it is pulled only as far as it must be. */
function stepOf(
  scene: Scene,
  { length }: Hold,
  follower: Placed,
  partner: Placed,
  partnersStep: Offset,
): Offset {
  if (!length) return partnersStep;
  const { offset, blocked } = planTravel(scene, [follower], toward(scene, partner, length), Infinity);
  return blocked ? partnersStep : offset;
}

async function bringAlong(
  scene: Scene,
  situation: Situation,
  token: SceneToken,
  movement: Movement,
  { company }: Journey,
): Promise<void> {
  const { origin, destination } = movement;
  const leader: Placed = { token, at: { x: destination.x, y: destination.y } };
  const settled = new Map([[token.id, { place: leader, step: minus(destination, origin) }]]);
  // A Map's iterator also visits what is added meanwhile, so this spreads along the holds.
  for (const [id, { place, step }] of settled) {
    const wanted = holdsOf(situation.snapshot.holds, id).flatMap((hold) => {
      if (!takesAlong(situation, hold, id)) return [];
      const follower = boundFor(requireToken(scene, partnerIn(hold, id)));
      if (settled.has(follower.token.id) || company.has(follower.token)) return [];
      return [shifted(follower, stepOf(scene, hold, follower, place, step))];
    });
    for (const each of arrangeAround(scene, place, wanted)) {
      settled.set(each.token.id, { place: each, step: minus(each.at, boundFor(each.token).at) });
    }
  }
  settled.delete(token.id);
  const climb = destination.elevation - origin.elevation;
  const moving = [...settled.values()].filter(
    ({ place, step }) => step.x || step.y || climb || levelOf(place.token) !== levelOf(token),
  );
  await Promise.all(
    moving.map(({ place }) =>
      placeToken(place.token, {
        ...place.at,
        elevation: place.token._source.elevation + climb,
        ...onLevel(levelOf(token)),
      }),
    ),
  );
}

/** A hold that was made at a distance is ended only by widening the gap. */
async function endHoldsOutOfReach(
  scene: Scene,
  situation: Situation,
  token: SceneToken,
  { company }: Journey,
): Promise<void> {
  const atStart = (each: SceneToken): Placed => ({
    token: each,
    at: company.get(each) ?? currentPlacement(each).at,
  });
  const torn = holdsOf(situation.snapshot.holds, token.id).filter((hold) => {
    if (isLoose(situation, hold) || (!hold.length && !takesAlong(situation, hold, token.id))) return false;
    const partner = currentPlacement(requireToken(scene, partnerIn(hold, token.id)));
    const before = spacesBetween(scene, atStart(token), atStart(partner.token));
    const now = spacesBetween(scene, currentPlacement(token), partner);
    // Only places on the map are kept from the start, so for a lone mover an equal gap may be one of height.
    const isNoWider = company.has(partner.token) ? now <= before : now < before;
    const reach = Math.max(hold.length ?? 0, hold.grab?.reach ?? 0);
    return !isNoWider && !isWithin(scene, currentPlacement(token), partner, reach);
  });
  await endHolds(
    scene,
    torn,
    { key: "said.outOfReach", with: { who: [token.id] } },
    { [token.id]: atStart(token).at },
  );
}

/** The journeys whose ends have yet to be judged, and whether the token went without its tangle. */
const unjudged = new Map<SceneToken, { journey: Journey; leftTangle: boolean }>();

function isAtRest(scene: Scene, token: SceneToken): boolean {
  const partners = holdsOf(holdsIn(scene), token.id).map((hold) => partnerIn(hold, token.id));
  return ![token, ...tokensOf(scene, partners)].some(isUnderWay);
}

/** Between legs two tokens that travel together can be far apart, so nothing is judged until both have stopped. */
async function judgeArrivals(): Promise<void> {
  for (const [token, { journey, leftTangle }] of unjudged) {
    const scene = token.parent;
    const isThere = scene && game.scenes.has(scene.id ?? "") && scene.tokens.has(token.id);
    if (isThere && !isAtRest(scene, token)) continue;
    unjudged.delete(token);
    if (!isThere) continue;
    if (leftTangle) await endHoldsOutOfReach(scene, await loadSituation(scene, [token.id]), token, journey);
    await reactTo(scene, token.id, "moved");
  }
}

export function onTokenStopped(): void {
  if (unjudged.size > 0) asReferee(judgeArrivals);
}

export function onTokenMoved(token: SceneToken, movement: Movement, operation: object, user: User): void {
  const scene = token.parent;
  if (!scene || !concernsHolds(token, movement, operation, user)) {
    // The last leg of a follower may be what a partner was waiting for.
    onTokenStopped();
    return;
  }
  const journey = journeyOf(token, movement);
  asReferee(async () => {
    if (!scene.tokens.has(token.id)) return;
    const situation = await loadSituation(scene, [token.id]);
    const earlier = unjudged.get(token);
    const leftTangle =
      earlier?.leftTangle === true ||
      isTeleport(movement) ||
      restraintOn(situation.ruleset, situation.snapshot, token.id) !== undefined;
    unjudged.set(token, { journey: earlier?.journey ?? journey, leftTangle });
    if (!leftTangle) await bringAlong(scene, situation, token, movement, journey);
    await judgeArrivals();
  });
}
