/** Keeps each swallowed token inside its monster's, and brings out those that are free. Safe to repeat. */
import { isInside, unique, worldOf, type Hold } from "../../../engine/index.ts";
import { asOwnWrite, MODULE_ID } from "../../core/module.ts";
import { deletion, onLevel } from "../../core/versions.ts";
import { confirmed } from "../../core/writes.ts";
import { boardOf } from "../../map/board.ts";
import {
  centreOf,
  currentPlacement,
  isSamePlace,
  isWithin,
  minus,
  overlaps,
  placementAt,
  plus,
  pointOf,
  positionOf,
  snapped,
  type Placed,
} from "../../map/geometry.ts";
import { isCarried, placeToken } from "../../map/placing.ts";
import { nearestFreePlace } from "../../map/routes.ts";
import { isWalledOff } from "../../map/walls.ts";
import { OUTSIDE_FLAG, outsideOf, type Outside } from "../../scene/inside.ts";
import { isInHold, stateProblem } from "../../scene/state.ts";
import { allTokens, requireToken, tokenIn, tokensOf, type SceneToken } from "../../scene/tokens.ts";
import { tangleReader, type TangleReader } from "./tangles.ts";

/** The most that a token inside another covers, in spaces. */
const SHRUNK = 0.5;
/** Seats, in quarters of the monster from its middle. The middle is left clear, so that the monster can be clicked. */
const SEATS = [
  [-1, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
] as const;

function displace(token: SceneToken, place: Placed): Promise<void> {
  const size = { width: place.spaces.columns, height: place.spaces.rows };
  return placeToken(token, { ...pointOf(place), ...size, ...onLevel(place.level), action: "displace" });
}

function seatIn(monster: Placed, token: SceneToken, index: number): Placed {
  const side = Math.min(SHRUNK, token._source.width);
  const small = placementAt(token, { x: 0, y: 0, width: side, height: side });
  const [[across, down], middle] = [SEATS[index % SEATS.length] ?? SEATS[0], centreOf(monster)];
  const at = {
    x: Math.round(middle.x + (across * monster.pixels.width) / 4 - small.pixels.width / 2),
    y: Math.round(middle.y + (down * monster.pixels.height) / 4 - small.pixels.height / 2),
  };
  return { ...small, at, elevation: monster.elevation, level: monster.level };
}

/** The token's own size is stored before it is changed, so a referee that is cut short loses nothing. */
async function putInside(token: SceneToken, monster: SceneToken, index: number): Promise<void> {
  if (isCarried(token)) return;
  const { width, height, sort } = token._source;
  const known = outsideOf(token);
  if (known?.monster !== monster.id) {
    const where = { at: positionOf(token), monsterAt: positionOf(monster), monster: monster.id };
    const outside: Outside = { width, height, sort, ...known, ...where };
    const change = {
      sort: Math.max(sort, monster._source.sort + 1),
      [`flags.${MODULE_ID}.${OUTSIDE_FLAG}`]: outside,
    };
    await confirmed(token.update(change, asOwnWrite()));
  }
  const [seat, now] = [seatIn(currentPlacement(monster), token, index), currentPlacement(token)];
  const isSeated = isSamePlace(pointOf(seat), pointOf(now)) && seat.level === now.level;
  if (!isSeated || seat.spaces.columns !== now.spaces.columns) await displace(token, seat);
}

/** A token comes out on the side from which it went in. One that an undo or a GM has moved out stays where it is. */
function placeOutside(scene: Scene, token: SceneToken, outside: Outside): Placed {
  const board = boardOf(scene);
  const size = { width: outside.width, height: outside.height };
  const here = placementAt(token, { ...positionOf(token), ...size });
  if (isSamePlace(positionOf(token), outside.at)) return here;
  const monsterToken = tokenIn(scene, outside.monster);
  const monster = monsterToken && currentPlacement(monsterToken);
  const start = snapped(scene, here);
  if (!monster || !overlaps(scene, currentPlacement(token), monster))
    return nearestFreePlace(board, start) ?? start;

  const asBefore = { ...here, at: plus(monster.at, minus(outside.at, outside.monsterAt)) };
  const { x, y } = centreOf(asBefore);
  const { sceneX, sceneY, sceneWidth, sceneHeight } = board.bounds;
  const isOnMap = x > sceneX && x < sceneX + sceneWidth && y > sceneY && y < sceneY + sceneHeight;
  const isAtHand =
    isOnMap && isWithin(scene, monster, asBefore, 0) && !isWalledOff(board.walls, monster, asBefore);
  // A corpse takes up no room, and yet nobody comes out on top of it.
  return (
    nearestFreePlace(board, isAtHand ? asBefore : start, (place) => !overlaps(scene, place, monster)) ?? start
  );
}

async function bringOut(scene: Scene, token: SceneToken): Promise<void> {
  const outside = outsideOf(token);
  if (!outside) return;
  await displace(token, placeOutside(scene, token, outside));
  const { width, height, sort } = outside;
  const change = { width, height, sort, ...deletion(`flags.${MODULE_ID}`, OUTSIDE_FLAG) };
  await confirmed(token.update(change, asOwnWrite()));
}

/** Returns the write that puts a token where its holds say, or null until its ruleset has been fetched. */
function planFor(scene: Scene, token: SceneToken, tangleAround: TangleReader): (() => Promise<void>) | null {
  if (!isInHold(token)) return () => bringOut(scene, token);
  const situation = tangleAround(scene, token.id);
  if (!situation) return null;
  const { ruleset, snapshot } = situation;
  const encloses = (hold: Hold): boolean => isInside(ruleset, worldOf(snapshot), hold);
  const own = snapshot.holds.find((hold) => hold.held === token.id && encloses(hold));
  if (!own) return () => bringOut(scene, token);
  const fellows = snapshot.holds.filter((hold) => hold.holder === own.holder && encloses(hold));
  return () => putInside(token, requireToken(scene, own.holder), fellows.indexOf(own));
}

/** Tokens are moved one at a time, since each must see where the last came out. */
export async function settleInsides(
  scene: Scene,
  creatures: readonly string[],
  tangleAround: TangleReader = tangleReader(),
): Promise<void> {
  if (stateProblem(scene)) return;
  const plans = tokensOf(scene, unique(creatures)).map((token) => planFor(scene, token, tangleAround));
  for (const plan of plans) await plan?.();
}

export async function bringAllOut(): Promise<void> {
  for (const scene of game.scenes) for (const token of allTokens(scene)) await bringOut(scene, token);
}
