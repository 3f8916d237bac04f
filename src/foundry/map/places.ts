import type { Place } from "../../engine/index.ts";
import type { SceneToken } from "../scene/tokens.ts";
import { centreOf, currentPlacement, spacesBetween, unitsAFoot } from "./geometry.ts";
import { meetsWall, takesUpRoom } from "./obstacles.ts";

export function areFoes(one: SceneToken, other: SceneToken): boolean {
  const { HOSTILE, SECRET } = CONST.TOKEN_DISPOSITIONS;
  const isHostile = ({ disposition }: SceneToken): boolean =>
    disposition === HOSTILE || disposition === SECRET;
  return isHostile(one) !== isHostile(other);
}

/** A rough test on stored numbers, which spares the exact one for nearly all of a large scene. */
function mayTouch({ grid }: Scene, { _source: one }: SceneToken, { _source: other }: SceneToken): boolean {
  const within = (Math.max(one.width, one.height, other.width, other.height) + 1) * grid.size;
  return Math.abs(one.x - other.x) <= within && Math.abs(one.y - other.y) <= within;
}

const HEADINGS = [0, 1, 2, 3, 4, 5, 6, 7];

function wallsBeside(scene: Scene, token: SceneToken): number[] {
  const { size } = scene.grid;
  const { x, y } = centreOf(currentPlacement(token));
  const within = (Math.max(token._source.width, token._source.height) / 2 + 1) * size;
  const spans = (from: number, to: number, middle: number): boolean =>
    Math.min(from, to) <= middle + within && Math.max(from, to) >= middle - within;
  const near = scene.walls.contents.filter(({ c }) => spans(c[0], c[2], x) && spans(c[1], c[3], y));
  if (near.length === 0) return [];
  return HEADINGS.filter((heading) => {
    const angle = (heading * Math.PI) / 4;
    const step = { x: Math.round(Math.cos(angle)) * size, y: Math.round(Math.sin(angle)) * size };
    return meetsWall(scene, currentPlacement(token), step, near);
  });
}

export function placeOf(scene: Scene, token: SceneToken): Place {
  const beside = (scene.tokens.contents as SceneToken[]).filter(
    (other) =>
      other !== token &&
      mayTouch(scene, token, other) &&
      spacesBetween(scene, currentPlacement(token), currentPlacement(other)) === 0 &&
      takesUpRoom(other),
  );
  const foes = beside.filter((other) => areFoes(token, other)).length;
  const space = scene.grid.distance / unitsAFoot(scene);
  const inFeet = (pixels: number): number => Math.round((10 * pixels * space) / scene.grid.size) / 10;
  const { x, y } = centreOf(currentPlacement(token));
  return {
    x: inFeet(x),
    y: inFeet(y),
    elevation: token._source.elevation / unitsAFoot(scene),
    width: token._source.width * space,
    space,
    allies: beside.length - foes,
    foes,
    walls: wallsBeside(scene, token),
  };
}
