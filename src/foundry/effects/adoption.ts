/** A grapple status that a game system or another module applied, which Clinch can take over as a hold. */
import { holdFrom, type Hold } from "../../engine/index.ts";
import { adapter } from "../core/game-system.ts";
import { nearestNamedBy } from "../map/nearest.ts";
import { holdsIn } from "../scene/state.ts";
import { tokenIn, type SceneToken } from "../scene/tokens.ts";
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
  const origin =
    effect.documentName === "ActiveEffect" ? effect.origin : adapter().itemStatuses?.grapplerOf?.(effect);
  return nearestNamedBy(scene, origin ?? "", held);
}

/** The items that another module has added for a grapple which is a hold too. They would not follow that hold's changes. */
export function rivalEffects(scene: Scene, token: SceneToken): EffectDocument[] {
  if (!token.actor || !adapter().itemStatuses?.grapplerOf) return [];
  return effectsOn(token.actor).filter((effect) => {
    const holder = effect.documentName === "Item" ? holderOf(scene, token, effect) : undefined;
    return holder && holdFrom(holdsIn(scene), holder.id, token.id);
  });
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

/** The effects that something else put on the held creature in the holder's name, as an item's own card does. */
function effectsFromHolder(scene: Scene, { holder, held, grab }: Hold): EffectDocument[] {
  const [from, token] = [tokenIn(scene, holder), tokenIn(scene, held)];
  const next = holdFrom(holdsIn(scene), holder, held);
  // A creature that is swallowed is no longer Grappled, and one that comes out no longer has cover.
  if (!from || !token?.actor || (next && Boolean(next.grab?.inside) === Boolean(grab?.inside))) return [];
  return effectsShowing(token.actor, grab?.inside ? "covered" : "grappled").filter(
    (effect) => !isManaged(effect) && holderOf(scene, token, effect) === from,
  );
}

/** When a hold ends, the statuses that it was adopted from go too, and so do those that stood in for Clinch's own. */
export async function removeAdoptedEffects(scene: Scene, ended: readonly Hold[]): Promise<void> {
  for (const hold of ended) {
    const actor = tokenIn(scene, hold.held)?.actor;
    const standIns = effectsFromHolder(scene, hold).map(({ id }) => id);
    if (actor && (hold.adopted || standIns.length > 0))
      await removeEffects(
        actor,
        effectsOn(actor).filter(({ id }) => id === hold.adopted || standIns.includes(id)),
      );
    if (hold.adopted) await removeAdoptedGrappling(scene, hold.holder);
  }
}
