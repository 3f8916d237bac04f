import { allTokens, type SceneToken } from "./tokens.ts";

/** The scene's tokens that a UUID may stand for. The UUID is of a token, an actor, or something inside one. */
export function tokensNamedBy(scene: Scene, uuid: string): SceneToken[] {
  const idOf = (pattern: RegExp): string | undefined => pattern.exec(uuid)?.[1];
  const [tokenId, actorId] = [idOf(/(?:^|\.)Token\.(\w+)/), idOf(/^Actor\.(\w+)/)];
  return allTokens(scene).filter((token) => (tokenId ? token.id === tokenId : token.actorId === actorId));
}
