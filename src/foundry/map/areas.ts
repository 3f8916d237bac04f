import type { Area } from "../../engine/index.ts";
import type { SceneToken } from "../scene/tokens.ts";
import { degreesOf, type Direction } from "./directions.ts";
import { centreOf, currentPlacement, footprintOf, isWithin, minus, type Point } from "./geometry.ts";
import { wallBetween, wallsOf } from "./walls.ts";

/** A cone is a quarter circle, edges included, so that on a grid it takes whole rows of squares. */
const HALF_CONE = Math.cos(Math.PI / 4) - 1e-6;

function isAhead(origin: Point, point: Point, direction: Direction): boolean {
  const { x, y } = minus(point, origin);
  const angle = (degreesOf(direction) * Math.PI) / 180;
  return x * Math.cos(angle) + y * Math.sin(angle) >= HALF_CONE * Math.hypot(x, y);
}

/** Whether any part of a token is in the area around `source`, and not behind a wall. */
export function isInArea(
  scene: Scene,
  source: SceneToken,
  area: Area,
  facing: Direction,
  token: SceneToken,
): boolean {
  const from = currentPlacement(source);
  const origin = centreOf(from);
  return (
    isWithin(scene, from, currentPlacement(token), area.feet) &&
    footprintOf(currentPlacement(token)).some(
      (point) =>
        (area.shape === "burst" || isAhead(origin, point, facing)) &&
        !wallBetween(wallsOf(scene), from.level, origin, point),
    )
  );
}
