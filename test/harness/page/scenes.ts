import { gridFor } from "./grid.ts";
import { collectionOf, defineDocument, Document, world, wrap } from "./document.ts";
import { Hooks } from "./hooks.ts";
import { isV14 } from "./session.ts";
import { strict } from "./strict.ts";

const ANIMATION_MS = 150;
const PLACE = ["x", "y", "elevation", ...(isV14 ? ["level"] : [])];

const placeIn = (data) =>
  Object.fromEntries(PLACE.filter((key) => key in data).map((key) => [key, data[key]]));

export class Scene extends Document {
  tokens = collectionOf("Token", this);
  walls = collectionOf("Wall", this);

  get grid() {
    return gridFor(this._source.grid);
  }
  get dimensions() {
    return strict("dimensions", {
      sceneX: 0,
      sceneY: 0,
      sceneWidth: this._source.width,
      sceneHeight: this._source.height,
    });
  }
}
defineDocument("Scene", Scene);

// Foundry activates a new scene whenever no other is active.
Hooks.on(
  "preCreateScene",
  (_scene, data) => void (data.active ||= !world.Scene.some(({ active }) => active)),
);

class Wall extends Document {}
if (isV14) {
  Object.defineProperty(Wall.prototype, "levels", {
    get() {
      return new Set(this._source.levels);
    },
  });
}
defineDocument("Wall", Wall);

export class TokenDocument extends Document {
  /** Where it was, while it is animating. Foundry's `x` and `y` lag like this too. */
  lagging = null;

  get x() {
    return (this.lagging ?? this._source).x;
  }
  get y() {
    return (this.lagging ?? this._source).y;
  }
  get actor() {
    const base = world.Actor.get(this._source.actorId) ?? null;
    return !base || this._source.actorLink ? base : wrap("Actor", this._source.delta, this);
  }
  get isOwner() {
    return globalThis.game.user.isGM || (this.actor?.isOwner ?? false);
  }
  /** Only the scene that a client is viewing has placeables. */
  get object() {
    return globalThis.canvas.scene === this.parent ? globalThis.canvas.tokens.get(this.id) : null;
  }
  getSize() {
    const { sizeX, sizeY } = this.parent.grid;
    return { width: this._source.width * sizeX, height: this._source.height * sizeY };
  }

  async move(waypoint, options = {}) {
    return Boolean(await this.update(placeIn(waypoint), { ...options, action: waypoint.action }));
  }
  beforeUpdate() {
    return placeIn(this._source);
  }
  afterUpdate(origin, options, byUser: string) {
    const destination = placeIn(this._source);
    if (PLACE.every((key) => origin[key] === destination[key])) return;
    const lagging = (this.lagging = origin);
    setTimeout(() => (this.lagging = this.lagging === lagging ? null : this.lagging), ANIMATION_MS);
    Hooks.callAll(
      "moveToken",
      this,
      movementOf(origin, destination, options),
      options,
      world.User.get(byUser),
    );
  }
}
defineDocument("Token", TokenDocument);

function movementOf(origin, destination, { method = "api", action = "walk" }) {
  return strict("movement", {
    origin,
    destination,
    method,
    passed: { waypoints: [{ ...destination, action }] },
  });
}

Hooks.on("preUpdateToken", (token, changed, options) => {
  const origin = placeIn(token._source);
  if (Object.keys(placeIn(changed)).length === 0) return true;
  return Hooks.call(
    "preMoveToken",
    token,
    movementOf(origin, { ...origin, ...placeIn(changed) }, options),
    options,
  );
});
