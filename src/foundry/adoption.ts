/** A grapple status that a game system or another module applied, which Clinch can take over as a hold. */
import type { Hold } from "../engine/index.ts";
import { allTokens, tokenIn, type Token } from "./creatures.ts";
import { adapter } from "./game-system.ts";
import { holdsIn } from "./hold-store.ts";
import { spacesBetween, standing } from "./map/geometry.ts";
import { isManaged, marksOn, removeMarks, type Mark } from "./marks.ts";
import { marksShowing } from "./statuses.ts";

export function adoptableEffect(scene: Scene, token: Token): Mark | undefined {
  if (holdsIn(scene).some(({ held }) => held === token.id)) return undefined;
  return token.actor ? marksShowing(token.actor, "grappled").find((mark) => !isManaged(mark)) : undefined;
}

/** The origin is the UUID of a token, an actor, or something inside one. An actor stands for its nearest token. */
export function holderOf(scene: Scene, held: Token, mark: Mark): Token | undefined {
  const origin = mark.documentName === "ActiveEffect" ? mark.origin : null;
  const tokenId = /(?:^|\.)Token\.(\w+)/.exec(origin ?? "")?.[1];
  const actorId = /^Actor\.(\w+)/.exec(origin ?? "")?.[1];
  const distance = (token: Token): number => spacesBetween(scene, standing(held), standing(token));
  return allTokens(scene)
    .filter((token) => token !== held && (tokenId ? token.id === tokenId : token.actorId === actorId))
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** A system that has rules of its own for Grappling has put that on the holder. */
async function removeAdoptedGrappling(scene: Scene, holder: string): Promise<void> {
  const actor = tokenIn(scene, holder)?.actor;
  if (!actor || !adapter().builtIn?.grappling || holdsIn(scene).some((hold) => hold.holder === holder))
    return;
  await removeMarks(
    actor,
    marksShowing(actor, "grappling").filter((mark) => !isManaged(mark)),
  );
}

/** When an adopted hold ends, the statuses that it came from go too. */
export async function removeAdoptedEffects(scene: Scene, ended: readonly Hold[]): Promise<void> {
  for (const { holder, held, adopted } of ended.filter((hold) => hold.adopted)) {
    const actor = tokenIn(scene, held)?.actor;
    if (actor)
      await removeMarks(
        actor,
        marksOn(actor).filter(({ id }) => id === adopted),
      );
    await removeAdoptedGrappling(scene, holder);
  }
}
