/** What this client's user has selected, targeted and can see. */
import { allTokens, owns, type Token } from "../foundry/creatures.ts";
import { spacesBetween, standing } from "../foundry/map/geometry.ts";
import { conditionsOf } from "../foundry/statuses.ts";

function documentsIn(scene: Scene, placeables: Iterable<foundry.canvas.placeables.Token>): Token[] {
  return [...placeables].map(({ document }) => document as Token).filter(({ parent }) => parent === scene);
}

export function selectedIn(scene: Scene): Token[] {
  return documentsIn(scene, canvas.tokens?.controlled ?? []);
}

export function targetedIn(scene: Scene): Token[] {
  return documentsIn(scene, game.user.targets);
}

export function idsOf(tokens: readonly Token[]): string[] {
  return tokens.map(({ id }) => id);
}

export function ownCreaturesIn(scene: Scene): Token[] {
  return allTokens(scene).filter((token) => owns(game.user, token) && token.actor);
}

export interface Nearby {
  readonly token: Token;
  readonly spaces: number;
}

/** The living creatures that the user can see, nearest to `from` first. */
export function creaturesAround(scene: Scene, from: Token): Nearby[] {
  return allTokens(scene)
    .filter((token) => token !== from && (game.user.isGM || (!token.hidden && token.object?.isVisible)))
    .filter(({ actor }) => actor && !conditionsOf(actor).includes("dead"))
    .map((token) => ({ token, spaces: spacesBetween(scene, standing(from), standing(token)) }))
    .sort((a, b) => a.spaces - b.spaces);
}
