import type { Place } from "../../engine/index.ts";
import type { Token } from "../creatures.ts";
import { centreOf, spacesBetween, standing, unitsAFoot } from "./geometry.ts";

export function areFoes(one: Token, other: Token): boolean {
  const { HOSTILE, SECRET } = CONST.TOKEN_DISPOSITIONS;
  const isHostile = ({ disposition }: Token): boolean => disposition === HOSTILE || disposition === SECRET;
  return isHostile(one) !== isHostile(other);
}

/** A rough test on stored numbers, which spares the exact one for nearly all of a large scene. */
function mayTouch({ grid }: Scene, { _source: one }: Token, { _source: other }: Token): boolean {
  const within = (Math.max(one.width, one.height, other.width, other.height) + 1) * grid.size;
  return Math.abs(one.x - other.x) <= within && Math.abs(one.y - other.y) <= within;
}

/** Hidden tokens are not counted, since the count would give them away. */
export function placeOf(scene: Scene, token: Token): Place {
  const beside = (scene.tokens.contents as Token[]).filter(
    (other) =>
      other !== token &&
      mayTouch(scene, token, other) &&
      !other.hidden &&
      spacesBetween(scene, standing(token), standing(other)) === 0 &&
      other.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) === false,
  );
  const foes = beside.filter((other) => areFoes(token, other)).length;
  const space = scene.grid.distance / unitsAFoot(scene);
  const inFeet = (pixels: number): number => Math.round((10 * pixels * space) / scene.grid.size) / 10;
  const { x, y } = centreOf(standing(token));
  return {
    x: inFeet(x),
    y: inFeet(y),
    elevation: token._source.elevation / unitsAFoot(scene),
    width: token._source.width * space,
    space,
    allies: beside.length - foes,
    foes,
  };
}
