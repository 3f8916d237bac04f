/** A scene as plain data. Every path, resting place and reach is worked out on one of these. */
import { outsideOf } from "../scene/inside.ts";
import { allTokens, tokenIn, type SceneToken } from "../scene/tokens.ts";
import { currentPlacement, gapOnMap, type Gridded, type Placed } from "./geometry.ts";
import type { Tie } from "./ties.ts";
import { wallsAround, wallsOf, type Wall } from "./walls.ts";

export interface Board extends Gridded {
  readonly bounds: Pick<Scene["dimensions"], "sceneX" | "sceneY" | "sceneWidth" | "sceneHeight">;
  readonly walls: readonly Wall[];
  readonly tokens: readonly Placed[];
  readonly ties: readonly Tie[];
  /** Asked last, because reading an actor is slow. */
  readonly takesUpRoom: (id: string) => boolean;
}

/** Corpses are walked over, and counting a hidden token would give it away. */
export function takesUpRoom(token: SceneToken | undefined): boolean {
  if (token && outsideOf(token)) return false;
  return token?.hidden === false && token.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) === false;
}

export function boardOf(scene: Scene, ties: readonly Tie[] = []): Board {
  return {
    grid: scene.grid,
    bounds: scene.dimensions,
    walls: wallsOf(scene),
    tokens: allTokens(scene).map(currentPlacement),
    ties,
    takesUpRoom: (id) => takesUpRoom(tokenIn(scene, id)),
  };
}

export function placeOn({ tokens }: Board, id: string): Placed | undefined {
  return tokens.find((each) => each.id === id);
}

export function without(board: Board, absent: readonly Pick<Placed, "id">[]): Board {
  const ids = new Set(absent.map(({ id }) => id));
  return { ...board, tokens: board.tokens.filter(({ id }) => !ids.has(id)) };
}

/** The board with some tokens put in other places. */
export function withPlaces(board: Board, places: readonly Placed[]): Board {
  return { ...board, tokens: [...without(board, places).tokens, ...places] };
}

/** The part of the board within some spaces of a place, which keeps a search quick on a large scene. */
export function around(board: Board, place: Placed, spaces: number): Board {
  return {
    ...board,
    walls: wallsAround(board.walls, [place], spaces * board.grid.size),
    tokens: board.tokens.filter((other) => gapOnMap(board, place, other) <= spaces),
  };
}
