import type { Area } from "../../engine/index.ts";
import type { Token } from "../creatures.ts";
import { centreOf, footprintOf, isWithin, minus, standing, wallBetween, type Point } from "./geometry.ts";
import { degreesOf, type Direction } from "./travel.ts";

/** A cone is a quarter circle, edges included, so that on a grid it takes whole rows of squares. */
const HALF_CONE = Math.cos(Math.PI / 4) - 1e-6;

function isAhead(origin: Point, point: Point, direction: Direction): boolean {
  const { x, y } = minus(point, origin);
  const angle = (degreesOf(direction) * Math.PI) / 180;
  return x * Math.cos(angle) + y * Math.sin(angle) >= HALF_CONE * Math.hypot(x, y);
}

/** Whether any part of a token is in the area around `source`, and not behind a wall. */
export function isInArea(scene: Scene, source: Token, area: Area, facing: Direction, token: Token): boolean {
  const origin = centreOf(standing(source));
  return (
    isWithin(scene, standing(source), standing(token), area.feet) &&
    footprintOf(standing(token)).some(
      (point) =>
        (area.shape === "burst" || isAhead(origin, point, facing)) &&
        !wallBetween(scene, source, origin, point),
    )
  );
}
