/** The tokens that this client's user has selected, has targeted or can see. */
import { t } from "../../foundry/core/i18n.ts";
import { conditionsOf } from "../../foundry/effects/statuses.ts";
import { currentPlacement, spacesBetween } from "../../foundry/map/geometry.ts";
import { allTokens, owns, type SceneToken } from "../../foundry/scene/tokens.ts";

function documentsIn(scene: Scene, placeables: Iterable<foundry.canvas.placeables.Token>): SceneToken[] {
  return [...placeables]
    .map(({ document }) => document as SceneToken)
    .filter(({ parent }) => parent === scene);
}

export function selectedIn(scene: Scene): SceneToken[] {
  return documentsIn(scene, canvas.tokens?.controlled ?? []);
}

export function targetedIn(scene: Scene): SceneToken[] {
  return documentsIn(scene, game.user.targets);
}

export function idsOf(tokens: readonly SceneToken[]): string[] {
  return tokens.map(({ id }) => id);
}

export function ownCreaturesIn(scene: Scene): SceneToken[] {
  return allTokens(scene).filter((token) => owns(game.user, token) && token.actor);
}

export interface Nearby {
  readonly token: SceneToken;
  readonly spaces: number;
}

/** The living creatures that the user can see, nearest to `from` first. */
export function creaturesAround(scene: Scene, from: SceneToken): Nearby[] {
  return allTokens(scene)
    .filter((token) => token !== from && (game.user.isGM || (!token.hidden && token.object?.isVisible)))
    .filter(({ actor }) => actor && !conditionsOf(actor).includes("dead"))
    .map((token) => ({
      token,
      spaces: spacesBetween(scene, currentPlacement(from), currentPlacement(token)),
    }))
    .sort((a, b) => a.spaces - b.spaces);
}

export function distanceHint({ grid }: Scene, { spaces }: Nearby): string {
  if (spaces === 0) return t("pick.adjacent");
  const distance = Math.round((spaces + 1) * grid.distance);
  return Number.isFinite(distance) ? t("pick.away", { distance, units: grid.units }) : t("pick.otherLevel");
}
