import { headingOf, type Offset } from "../../engine/index.ts";

/** Clockwise from the east, as Foundry measures angles. */
export const DIRECTIONS = [
  "RIGHT",
  "DOWN_RIGHT",
  "DOWN",
  "DOWN_LEFT",
  "LEFT",
  "UP_LEFT",
  "UP",
  "UP_RIGHT",
] as const;
export type Direction = (typeof DIRECTIONS)[number];

export function degreesOf(direction: Direction): number {
  return DIRECTIONS.indexOf(direction) * 45;
}

export function directionOf({ x, y }: Offset, eighthsClockwise = 0): Direction {
  return DIRECTIONS.at((headingOf(x, y) + eighthsClockwise) % DIRECTIONS.length) ?? "RIGHT";
}
