/** Takes a swallowed token along when its monster's goes to another scene. */
import type { Hold } from "../../../engine/index.ts";
import { asOwnWrite } from "../../core/module.ts";
import { levelOf, onLevel } from "../../core/versions.ts";
import { confirmed } from "../../core/writes.ts";
import { positionOf } from "../../map/geometry.ts";
import { outsideOf } from "../../scene/inside.ts";
import { allTokens, tokensOf, type SceneToken } from "../../scene/tokens.ts";

export function passengersOf(from: Scene, monster: string, holds: readonly Hold[]): SceneToken[] {
  const held = holds.flatMap((hold) => (hold.holder === monster ? [hold.held] : []));
  return tokensOf(from, held).filter((token) => outsideOf(token)?.monster === monster);
}

/** Returns the victim's token on its monster's new scene. A linked actor that has one there gets no second. */
export async function tokenBeside(
  scene: Scene,
  monster: SceneToken,
  victim: SceneToken,
): Promise<SceneToken> {
  const own = allTokens(scene).find(
    ({ actorLink, actorId }) => victim.actorLink && actorLink && actorId === victim.actorId,
  );
  if (own) return own;
  const data = { ...victim.toObject(), ...positionOf(monster), ...onLevel(levelOf(monster)) };
  const [made] = (await confirmed(
    scene.createEmbeddedDocuments("Token", [data], asOwnWrite()),
  )) as SceneToken[];
  if (!made) throw new Error(`The token of ${victim.name} could not be made.`);
  return made;
}

export async function leaveFor(old: SceneToken, { uuid }: SceneToken): Promise<void> {
  const options: object = { replacements: { [old.id]: uuid }, ...asOwnWrite() };
  await confirmed(old.delete(options));
}
