/** Keeps each swallowed token inside its monster's, and brings out those that are free. Safe to repeat. */
import { isInside, unique, worldOf, type Hold } from "../../../engine/index.ts";
import { asOwnWrite, MODULE_ID, rawFlag } from "../../core/module.ts";
import { deletion } from "../../core/versions.ts";
import { confirmed } from "../../core/writes.ts";
import { boardOf } from "../../map/board.ts";
import {
  currentPlacement,
  isSamePlace,
  placementAt,
  pointOf,
  positionOf,
  type Placed,
} from "../../map/geometry.ts";
import { isCarried, placeToken } from "../../map/placing.ts";
import { placeOutside, seatIn } from "../../map/seats.ts";
import { unlessDeleted } from "../../scene/deleted.ts";
import { GULLET_FLAG, OUTSIDE_FLAG, outsideOf, type Outside } from "../../scene/inside.ts";
import { isInHold, stateProblem } from "../../scene/state.ts";
import { allTokens, requireToken, tokenIn, tokensOf, type SceneToken } from "../../scene/tokens.ts";
import { tangleReader, type TangleReader } from "./tangles.ts";

/** The most that a token inside another covers, in spaces. */
const SHRUNK = 0.5;

function displace(token: SceneToken, place: Placed): Promise<void> {
  const size = { width: place.spaces.columns, height: place.spaces.rows };
  return placeToken(token, { ...pointOf(place), ...size, action: "displace" });
}

function shrunk(token: SceneToken): Placed {
  const side = Math.min(SHRUNK, token._source.width);
  return placementAt(token, { ...positionOf(token), width: side, height: side });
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
  const [seat, now] = [seatIn(currentPlacement(monster), shrunk(token), index), currentPlacement(token)];
  const isSeated = isSamePlace(pointOf(seat), pointOf(now));
  if (!isSeated || seat.spaces.columns !== now.spaces.columns) await displace(token, seat);
}

async function bringOut(scene: Scene, token: SceneToken): Promise<void> {
  const outside = outsideOf(token);
  if (!outside) return;
  const { width, height, sort } = outside;
  const sizes = {
    shrunk: currentPlacement(token),
    grown: placementAt(token, { ...positionOf(token), width, height }),
  };
  const monster = tokenIn(scene, outside.monster);
  await displace(token, placeOutside(boardOf(scene), sizes, monster && currentPlacement(monster), outside));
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
  const monster = requireToken(scene, own.holder);
  return () => putInside(token, monster, fellows.indexOf(own));
}

async function markGullets(scene: Scene, tokens: readonly SceneToken[]): Promise<void> {
  const full = new Set(allTokens(scene).map((token) => outsideOf(token)?.monster));
  for (const token of tokens) {
    const mark = full.has(token.id) ? token.uuid : undefined;
    if (rawFlag(token, GULLET_FLAG) === mark) continue;
    const change = mark
      ? { [`flags.${MODULE_ID}.${GULLET_FLAG}`]: mark }
      : deletion(`flags.${MODULE_ID}`, GULLET_FLAG);
    await unlessDeleted(token, confirmed(token.update(change, asOwnWrite())));
  }
}

/** Tokens are moved one at a time, since each must see where the last came out. */
export async function settleInsides(
  scene: Scene,
  creatures: readonly string[],
  tangleAround: TangleReader = tangleReader(),
): Promise<void> {
  if (stateProblem(scene)) return;
  const plans = tokensOf(scene, unique(creatures)).map((token) => ({
    token,
    plan: planFor(scene, token, tangleAround),
  }));
  for (const { token, plan } of plans) if (plan) await unlessDeleted(token, plan());
  await markGullets(scene, tokensOf(scene, unique(creatures)));
}

export async function bringAllOut(): Promise<void> {
  for (const scene of game.scenes) for (const token of allTokens(scene)) await bringOut(scene, token);
}
