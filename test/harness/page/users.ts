import { ASSISTANT } from "../common/world.ts";
import { defineDocument, Document, world } from "./document.ts";
import { Hooks } from "./hooks.ts";
import { onServer, session, socket, userId } from "./session.ts";

export class User extends Document {
  targets = new Set();
  viewedScene: string | null = null;

  get isGM() {
    return this._source.role >= ASSISTANT;
  }
  get active() {
    return session.active.includes(this.id);
  }
  get isSelf() {
    return this.id === userId;
  }
  get isActiveGM() {
    return activeGM()?.id === this.id;
  }
  /** Only for the permissions that players have by default. */
  can(permission: "MACRO_SCRIPT") {
    if (permission !== "MACRO_SCRIPT") throw new Error(`The stand-in has no permission ${permission}.`);
    return this._source.permissions?.[permission] ?? true;
  }
  assignHotbarMacro(macro, slot: number) {
    return this.update({ [`hotbar.${slot}`]: macro.id });
  }
}
defineDocument("User", User);

function activeGM() {
  const candidates = world.User.filter((user) => user.isGM && user.active);
  return candidates.sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
}
Object.defineProperty(world.User, "activeGM", { get: activeGM });

export const me = world.User.get(userId);

function noteViewedScene({ user, sceneId }): void {
  world.User.get(user).viewedScene = sceneId;
}

/** Foundry tells everyone which scene a user is looking at, as part of that user's activity. */
Hooks.on("canvasReady", ({ scene }) => {
  if (!scene) return;
  me.viewedScene = scene.id;
  socket.emit("activity", scene.id);
});
session.activities.forEach(noteViewedScene);
onServer("activity", noteViewedScene);

onServer("active", (active: string[]) => {
  const changed = world.User.filter((user) => user.active !== active.includes(user.id));
  session.active = active;
  for (const user of changed) Hooks.callAll("userConnected", user, user.active);
});
