/** Keeps a tangle together when its tokens are moved by hand. */
import { holdsOf, partnerIn, restraintOn, type Hold, type Offset } from "../../engine/index.ts";
import { loadSituation, requireToken, type Situation, type Token } from "../creatures.ts";
import { reactTo } from "../referee/events.ts";
import { asReferee } from "../referee/queue.ts";
import { endHolds } from "../referee/rulings.ts";
import { levelOf, onLevel } from "../versions.ts";
import { arrangeAround } from "./formation.ts";
import { isWithin, minus, shifted, spacesBetween, standing, type Placed } from "./geometry.ts";
import { placeToken, planTravel, toward } from "./travel.ts";
import { concernsHolds, isLoose, walkOf, type Movement } from "./walks.ts";

/** Undoing a walk teleports the token back, and should take its tangle back too. */
function isTeleport({ method, passed }: Movement): boolean {
  return (
    method !== "undo" && passed.waypoints.some(({ action }) => action === "displace" || action === "blink")
  );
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
  token: Token,
  movement: Movement,
  movedToo: ReadonlySet<Token>,
): Promise<void> {
  const { origin, destination } = movement;
  const leader: Placed = { token, at: { x: destination.x, y: destination.y } };
  const settled = new Map([[token.id, { place: leader, step: minus(destination, origin) }]]);
  // A Map's iterator also visits what is added meanwhile, so this spreads along the holds.
  for (const [id, { place, step }] of settled) {
    const wanted = holdsOf(situation.snapshot.holds, id).flatMap((hold) => {
      if (!takesAlong(situation, hold, id)) return [];
      const follower = standing(requireToken(scene, partnerIn(hold, id)));
      if (settled.has(follower.token.id) || movedToo.has(follower.token)) return [];
      return [shifted(follower, stepOf(scene, hold, follower, place, step))];
    });
    for (const each of arrangeAround(scene, place, wanted)) {
      settled.set(each.token.id, { place: each, step: minus(each.at, standing(each.token).at) });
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

/** A hold that was made at a distance is not ended by bringing its creatures closer. */
async function endHoldsOutOfReach(
  scene: Scene,
  situation: Situation,
  token: Token,
  { origin }: Movement,
): Promise<void> {
  const torn = holdsOf(situation.snapshot.holds, token.id).filter((hold) => {
    if (isLoose(situation, hold) || (!hold.length && !takesAlong(situation, hold, token.id))) return false;
    const partner = standing(requireToken(scene, partnerIn(hold, token.id)));
    const cameCloser =
      spacesBetween(scene, standing(token), partner) < spacesBetween(scene, { token, at: origin }, partner);
    const reach = Math.max(hold.length ?? 0, hold.grab?.reach ?? 0);
    return !cameCloser && !isWithin(scene, standing(token), partner, reach);
  });
  await endHolds(
    scene,
    torn,
    { key: "said.outOfReach", with: { who: [token.id] } },
    { [token.id]: { x: origin.x, y: origin.y } },
  );
}

/** Tokens dragged together are reported in the same tick, and must not be moved a second time. */
let batch: Set<Token> | null = null;

export function onTokenMoved(token: Token, movement: Movement, operation: object): void {
  const scene = token.parent;
  if (!scene || !concernsHolds(token, movement, operation)) return;
  if (!batch) setTimeout(() => (batch = null));
  const movedToo = (batch ??= new Set()).add(token);
  asReferee(async () => {
    if (!scene.tokens.has(token.id)) return;
    const situation = await loadSituation(scene, [token.id]);
    const leads = !restraintOn(situation.ruleset, situation.snapshot, token.id) && !isTeleport(movement);
    await (leads
      ? bringAlong(scene, situation, token, movement, movedToo)
      : endHoldsOutOfReach(scene, situation, token, movement));
    await reactTo(scene, token.id, "moved");
  });
}
