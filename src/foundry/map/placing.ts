/** Moves token documents along the routes that have been planned for them. */
import { asOwnWrite } from "../core/module.ts";
import { unlessDeleted } from "../scene/deleted.ts";
import { tokenIn, type SceneToken } from "../scene/tokens.ts";
import { boardOf, withPlaces, without, type Board } from "./board.ts";
import {
  currentPlacement,
  minus,
  pixelsBetween,
  placementAt,
  pointOf,
  type Placed,
  type Point,
} from "./geometry.ts";
import { unlessHeldUp } from "./journeys.ts";
import { cornersOf, ontoGrid, restingPlaces, routeTo } from "./routes.ts";

type Destination = Point & { width?: number; height?: number; action?: "displace" };

/** One token's move, as a card records it. */
export interface Relocation {
  readonly creature: string;
  readonly from: Point;
  readonly to: Point;
}

/** Rideable moves the tokens that it carries, and two modules moving one token would fight. */
export function isCarried({ flags }: SceneToken): boolean {
  return (
    game.modules.get("Rideable")?.active === true &&
    (flags as { Rideable?: { RidingFlag?: unknown } }).Rideable?.RidingFlag === true
  );
}

/**
 * Walls have been tested already, and a system's own token blocking would stop a tangle on itself.
 * v14's `move` waits out a pause, which a trap can make as long as it likes, so this does not wait for the arrival.
 */
export async function placeToken(token: SceneToken, ...way: Destination[]): Promise<void> {
  if (isCarried(token) || way.length === 0) return;
  const constrainOptions = { ignoreWalls: true, ignoreCost: true, ignoreTokens: true };
  const options = { constrainOptions, autoRotate: false, showRuler: false, ...asOwnWrite() };
  const waypoints = way.map((to) => ({ ...to, x: Math.round(to.x), y: Math.round(to.y) }));
  const [only] = waypoints.length === 1 ? waypoints : [];
  await unlessHeldUp(token, unlessDeleted(token, token.move(only ?? waypoints, options)));
}

/** The route begins where the token stands. */
export function walkToken(token: SceneToken, route: readonly Placed[]): Promise<void> {
  return placeToken(token, ...cornersOf(route).map(pointOf));
}

export function endsOf(scene: Scene, moves: readonly Relocation[]): Placed[] {
  return moves.flatMap(({ creature, to }) => {
    const token = tokenIn(scene, creature);
    return token ? [placementAt(token, to)] : [];
  });
}

/** The moves, with each ending on a free place. */
export function withRoomToRest(
  board: Board,
  moves: readonly Relocation[],
  ends: readonly Placed[],
): Relocation[] {
  const places = restingPlaces(board, ends);
  return moves.flatMap((move) => {
    const place = places.find(({ id }) => id === move.creature);
    return place ? [{ ...move, to: pointOf(place) }] : [];
  });
}

/** `withRoomToRest`, for moves that may have begun off the grid. */
export function withRoomOnGrid(scene: Scene, board: Board, moves: readonly Relocation[]): Relocation[] {
  return withRoomToRest(
    board,
    moves,
    endsOf(scene, moves).map((end) => ontoGrid(board, end)),
  );
}

/** Takes a token round whatever is in its way. With no way there it is lifted across, and crosses nothing. */
export function carryOut(
  scene: Scene,
  token: SceneToken,
  move: Relocation,
  all: readonly Relocation[],
): Promise<void> {
  const stepOf = ({ from, to }: Relocation): Point => minus(to, from);
  const abreast = all.filter((other) => pixelsBetween(stepOf(other), stepOf(move)) < 1);
  const board = without(withPlaces(boardOf(scene), endsOf(scene, all)), endsOf(scene, abreast));
  const route = routeTo(board, currentPlacement(token), placementAt(token, move.to));
  return route ? walkToken(token, route) : placeToken(token, { ...move.to, action: "displace" });
}
