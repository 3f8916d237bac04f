import { Hooks } from "../hooks.ts";
import { strict } from "../strict.ts";
import { me } from "../users.ts";

export const controlled = new Set<Token>();
const placeables = new WeakMap();

class Token {
  constructor(readonly document) {}

  get id() {
    return this.document.id;
  }
  get center() {
    const { width, height } = this.document.getSize();
    return { x: this.document._source.x + width / 2, y: this.document._source.y + height / 2 };
  }
  /** The stand-in has no vision or lighting. */
  get isVisible() {
    return me.isGM || !this.document.hidden;
  }
  control({ releaseOthers = true } = {}) {
    if (!this.document.isOwner) return false;
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    controlled.add(this);
    Hooks.callAll("controlToken", this, true);
    return true;
  }
  release() {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
  }
  setTarget(targeted = true, { releaseOthers = true } = {}) {
    if (releaseOthers)
      for (const other of me.targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    me.targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", me, this, targeted);
  }
}

export function placeableOf(document): Token {
  if (!placeables.has(document)) placeables.set(document, strict("Token", new Token(document)));
  return placeables.get(document);
}

export function toggleTarget(token: Token, { shiftKey }): void {
  token.setTarget(!me.targets.has(token), { releaseOthers: !shiftKey });
}

Hooks.on("deleteToken", (document) => {
  placeableOf(document).release();
  me.targets.delete(placeableOf(document));
});
