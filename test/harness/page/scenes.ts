import { gridFor } from "./grid.ts";
import { collectionOf, defineDocument, Document, world, wrap } from "./document.ts";
import { Hooks } from "./hooks.ts";
import * as movements from "./movement.ts";
import { isV14 } from "./session.ts";
import { strict } from "./strict.ts";

export class Scene extends Document {
  tokens = collectionOf("Token", this);
  walls = collectionOf("Wall", this);
  regions = collectionOf("Region", this);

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
  movement = movements.atRest(this);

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

  move(waypoints, options = {}) {
    return movements.move(this, waypoints, options);
  }
  pauseMovement(key?: string) {
    return movements.pauseMovement(this, key);
  }
  resumeMovement(id: string, key: string) {
    movements.resumeMovement(this, id, key);
  }
  stopMovement() {
    return movements.stopMovement(this);
  }

  mayUpdate(changes, options) {
    return movements.planLeg(this, changes, options);
  }
  afterUpdate(_earlier, options, byUser: string) {
    const leg = options._movement?.[this.id];
    if (!leg) return;
    const lagging = (this.lagging = leg.origin);
    setTimeout(() => (this.lagging = this.lagging === lagging ? null : this.lagging), movements.ANIMATION_MS);
    movements.onLeg(this, leg, options, byUser);
  }
}
defineDocument("Token", TokenDocument);
