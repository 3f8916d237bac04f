/** The tokens that this client's user has selected, has targeted or can see. */
import { t } from "../../foundry/core/i18n.ts";
import { conditionsOf } from "../../foundry/effects/statuses.ts";
import { currentPlacement, spacesBetween } from "../../foundry/map/geometry.ts";
import { areFoes } from "../../foundry/map/places.ts";
import { allTokens, isPlayers, owns, type SceneToken } from "../../foundry/scene/tokens.ts";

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

/** A box drawn round a mob takes in its victim too, so targets are left out unless nobody else is selected. */
export function actingIn(scene: Scene): SceneToken[] {
  const [selected, targets] = [selectedIn(scene), targetedIn(scene)];
  const others = selected.filter((token) => !targets.includes(token));
  const side = others.length > 0 ? others : selected;
  const mob = side.filter((token) => !isPlayers(token));
  // The victim's friends are no more part of the GM's mob than the victim is.
  const isBystander = (token: SceneToken): boolean =>
    isPlayers(token) &&
    mob.length > 1 &&
    mob.every((member) => areFoes(member, token)) &&
    !targets.some((target) => areFoes(target, token));
  return side.filter((token) => !isBystander(token));
}

/** Those who act with a token, itself first. A token that is not among the acting goes alone. */
export function sideWith(scene: Scene, creature: string): string[] {
  const acting = idsOf(actingIn(scene));
  return [...new Set([creature, ...(acting.includes(creature) ? acting : [])])];
}

export function idsOf(tokens: readonly SceneToken[]): string[] {
  return tokens.map(({ id }) => id);
}

export function ownCreaturesIn(scene: Scene): SceneToken[] {
  return allTokens(scene).filter((token) => owns(game.user, token) && token.actor);
}

/** The acting tokens, or with nothing selected the user's only creature. */
export function inHand(scene: Scene): SceneToken[] {
  const [acting, own] = [actingIn(scene), ownCreaturesIn(scene)];
  return acting.length === 0 && own.length === 1 ? own : acting;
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
