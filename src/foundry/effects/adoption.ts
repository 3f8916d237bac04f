/** A grapple status that a game system or another module applied, which Clinch can take over as a hold. */
import type { Hold } from "../../engine/index.ts";
import { adapter } from "../core/game-system.ts";
import { currentPlacement, spacesBetween } from "../map/geometry.ts";
import { holdsIn } from "../scene/state.ts";
import { allTokens, tokenIn, type SceneToken } from "../scene/tokens.ts";
import { effectsOn, isManaged, removeEffects, type EffectDocument } from "./documents.ts";
import { effectsShowing } from "./statuses.ts";

export function adoptableEffect(scene: Scene, token: SceneToken): EffectDocument | undefined {
  if (holdsIn(scene).some(({ held }) => held === token.id)) return undefined;
  return token.actor
    ? effectsShowing(token.actor, "grappled").find((effect) => !isManaged(effect))
    : undefined;
}

/** The origin is the UUID of a token, an actor, or something inside one. An actor stands for its nearest token. */
export function holderOf(scene: Scene, held: SceneToken, effect: EffectDocument): SceneToken | undefined {
  const origin = effect.documentName === "ActiveEffect" ? effect.origin : null;
  const tokenId = /(?:^|\.)Token\.(\w+)/.exec(origin ?? "")?.[1];
  const actorId = /^Actor\.(\w+)/.exec(origin ?? "")?.[1];
  const distance = (token: SceneToken): number =>
    spacesBetween(scene, currentPlacement(held), currentPlacement(token));
  return allTokens(scene)
    .filter((token) => token !== held && (tokenId ? token.id === tokenId : token.actorId === actorId))
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** A system that has rules of its own for Grappling has put that on the holder. */
async function removeAdoptedGrappling(scene: Scene, holder: string): Promise<void> {
  const actor = tokenIn(scene, holder)?.actor;
  if (!actor || !adapter().builtIn?.grappling || holdsIn(scene).some((hold) => hold.holder === holder))
    return;
  await removeEffects(
    actor,
    effectsShowing(actor, "grappling").filter((effect) => !isManaged(effect)),
  );
}

/** When an adopted hold ends, the statuses that it came from go too. */
export async function removeAdoptedEffects(scene: Scene, ended: readonly Hold[]): Promise<void> {
  for (const { holder, held, adopted } of ended.filter((hold) => hold.adopted)) {
    const actor = tokenIn(scene, held)?.actor;
    if (actor)
      await removeEffects(
        actor,
        effectsOn(actor).filter(({ id }) => id === adopted),
      );
    await removeAdoptedGrappling(scene, holder);
  }
}
