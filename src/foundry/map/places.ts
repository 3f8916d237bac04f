import type { Place } from "../../engine/index.ts";
import type { SceneToken } from "../scene/tokens.ts";
import { takesUpRoom } from "./board.ts";
import { centreOf, currentPlacement, feetASpace, shifted, spacesBetween, unitsAFoot } from "./geometry.ts";
import { meetsWall, wallsAround, wallsOf } from "./walls.ts";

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
  const place = currentPlacement(token);
  const near = wallsAround(wallsOf(scene), [place], size);
  if (near.length === 0) return [];
  return HEADINGS.filter((heading) => {
    const angle = (heading * Math.PI) / 4;
    const step = { x: Math.round(Math.cos(angle)) * size, y: Math.round(Math.sin(angle)) * size };
    return meetsWall(near, place, shifted(place, step));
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
  const space = feetASpace(scene);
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
