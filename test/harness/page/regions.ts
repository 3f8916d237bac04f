/** Regions made of rectangles, whose one behaviour is a script that runs when a token moves in. */
import { CONFIG } from "./config.ts";
import { defineDocument, Document } from "./document.ts";

const AsyncFunction = (async () => {}).constructor;

class Region extends Document {
  get scripts() {
    return this._source.behaviors.filter(
      ({ type, disabled, system }) =>
        type === "executeScript" && !disabled && system.events.includes("tokenMoveIn"),
    );
  }
  /** A token is inside when its centre is. */
  holds(position): boolean {
    const { sizeX, sizeY } = this.parent.grid;
    const centre = {
      x: position.x + (position.width * sizeX) / 2,
      y: position.y + (position.height * sizeY) / 2,
    };
    return this._source.shapes.some(
      ({ x, y, width, height }) =>
        centre.x >= x && centre.x <= x + width && centre.y >= y && centre.y <= y + height,
    );
  }
}
defineDocument("Region", Region);

const entered = ({ regions }, from, to) =>
  regions.filter((region) => region.scripts.length > 0 && !region.holds(from) && region.holds(to));

/** The first pixel of a straight walk that is in a new region, which is seldom on the grid. */
function firstEntry(scene, from, to) {
  if (scene.regions.size === 0 || CONFIG.Token.movement.actions[to.action].teleport) return null;
  const pixels = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  for (let pixel = 1; pixel < pixels; pixel++) {
    const [x, y] = ["x", "y"].map((axis) =>
      Math.round(from[axis] + ((to[axis] - from[axis]) * pixel) / pixels),
    );
    const point = { ...to, x, y, snapped: false, explicit: false, checkpoint: true };
    if (entered(scene, from, point).length > 0) return point;
  }
  return null;
}

export function withRegionCheckpoints({ parent: scene }, origin, waypoints) {
  return waypoints.flatMap((to, index) => {
    const from = waypoints[index - 1] ?? origin;
    const entry = firstEntry(scene, from, to);
    return entry ? [entry, to] : { ...to, checkpoint: to.checkpoint || entered(scene, from, to).length > 0 };
  });
}

/** On every client, as Foundry runs them. */
export function runRegions(token, movement, user): void {
  const scene = token.parent;
  for (const region of entered(scene, movement.origin, movement.destination)) {
    const event = { name: "tokenMoveIn", data: { token, movement }, region, user };
    for (const { system } of region.scripts)
      AsyncFunction("scene", "region", "event", system.source)(scene, region, event).catch(console.error);
  }
}
