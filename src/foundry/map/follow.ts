/** Keeps a tangle together when its tokens are moved by hand. */
import { holdsOf, stageOf, tangleOf, worldOf, type Hold } from "../../engine/index.ts";
import { loadSituation, situationOf, tokensOf, type Situation, type Token } from "../creatures.ts";
import { holdsIn } from "../hold-store.ts";
import { asReferee } from "../referee/queue.ts";
import { arrangeAround } from "./formation.ts";
import { minus, shifted, standing } from "./geometry.ts";
import { isOwnMove, placeToken } from "./travel.ts";

type Movement = Pick<TokenDocument.PreMovementOptions, "origin" | "destination">;

function isInHold(token: Token): boolean {
  return token.parent !== null && holdsOf(holdsIn(token.parent), token.id).length > 0;
}

function changesPlace({ origin, destination }: Movement): boolean {
  return (
    origin.x !== destination.x || origin.y !== destination.y || origin.elevation !== destination.elevation
  );
}

/** The first hold that does not let the creature lead. */
function restraintOn(creature: string, { ruleset, snapshot }: Situation): Hold | undefined {
  const world = worldOf(snapshot);
  return holdsOf(snapshot.holds, creature).find(
    (hold) => stageOf(ruleset, hold).leader(hold, world) !== creature,
  );
}

/** The hold that stops this user moving the token, if there is one. The GM may put any token anywhere. */
export function holdBlocking(token: Token, movement: Movement, operation: object): Hold | undefined {
  if (game.user.isGM || !token.parent || !isInHold(token) || isOwnMove(operation) || !changesPlace(movement))
    return undefined;
  const situation = situationOf(token.parent, [token.id]);
  return situation ? restraintOn(token.id, situation) : undefined;
}

async function bringAlong(
  scene: Scene,
  token: Token,
  movement: Movement,
  movedToo: ReadonlySet<Token>,
): Promise<void> {
  if (restraintOn(token.id, await loadSituation(scene, [token.id]))) return;
  const step = minus(movement.destination, movement.origin);
  const climb = movement.destination.elevation - movement.origin.elevation;
  const followers = tokensOf(scene, tangleOf(holdsIn(scene), [token.id]).creatures).filter(
    (each) => !movedToo.has(each),
  );
  const wanted = followers.map((follower) => shifted(standing(follower), step));
  await Promise.all(
    arrangeAround(scene, { token, at: movement.destination }, wanted).map((place) =>
      placeToken(place.token, { ...place.at, elevation: place.token._source.elevation + climb }),
    ),
  );
}

/** Tokens dragged together are reported in the same tick, and must not be moved a second time. */
let batch: Set<Token> | null = null;

export function onTokenMoved(token: Token, movement: Movement, operation: object): void {
  const scene = token.parent;
  if (!scene || !isInHold(token) || isOwnMove(operation) || !changesPlace(movement)) return;
  if (!batch) setTimeout(() => (batch = null));
  const movedToo = (batch ??= new Set()).add(token);
  asReferee(() => bringAlong(scene, token, movement, movedToo));
}
