import { declined } from "../core/notices.ts";

/** A token that stands in a scene, and so has an id. */
export type SceneToken = TokenDocument.Stored;

export function requireScene(id: string): Scene {
  const scene = game.scenes.get(id);
  if (!scene) throw declined("sceneGone");
  return scene;
}

export function tokenIn(scene: Scene | null | undefined, id: string): SceneToken | undefined {
  return scene?.tokens.get(id) as SceneToken | undefined;
}

export function allTokens(scene: Scene): SceneToken[] {
  return scene.tokens.contents as SceneToken[];
}

export function requireToken(scene: Scene, id: string): SceneToken {
  const token = tokenIn(scene, id);
  if (!token) throw declined("tokenGone");
  return token;
}

export function requireActor(token: SceneToken): Actor {
  if (!token.actor) throw declined("noActor", { who: token });
  return token.actor;
}

export function tokensOf(scene: Scene, ids: readonly string[]): SceneToken[] {
  return ids.flatMap((id) => tokenIn(scene, id) ?? []);
}

export function owns(user: User, token: SceneToken | undefined): boolean {
  return user.isGM || (token?.actor?.testUserPermission(user, "OWNER") ?? false);
}

export function isPlayers(token: SceneToken | undefined): boolean {
  return token?.actor?.hasPlayerOwner ?? false;
}
