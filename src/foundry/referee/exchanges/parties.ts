/** Checks the creatures that a client names, since a player's client can name any token. */
import { holdFrom, type Attempt, type Hold, type Move } from "../../../engine/index.ts";
import { Declined, declined } from "../../core/notices.ts";
import type { Situation } from "../../creatures/situation.ts";
import { currentPlacement, isWithin } from "../../map/geometry.ts";
import { isWalledOff, wallsOf } from "../../map/walls.ts";
import { owns, requireToken, type SceneToken } from "../../scene/tokens.ts";

/** A side is those who hold the same creature. */
function areOneSide(holds: readonly Hold[], members: readonly string[], on: readonly string[]): boolean {
  return on.length > 0 && members.every((member) => on.every((held) => holdFrom(holds, member, held)));
}

/** The sender must own all who act. Where a side moves as one, a member's owner may start it for the rest. */
export function requireRightToAct(
  sender: User,
  scene: Scene,
  holds: readonly Hold[],
  move: Move,
  { by, on }: Attempt,
): void {
  if (move.forScene && !sender.isGM) throw declined("gmOnly");
  // A move on oneself would otherwise draw any named creature into the exchange.
  if (move.aim === "self" && on.length > 0) throw declined("badRequest");
  const [leader = ""] = by;
  for (const id of by) {
    const token = requireToken(scene, id);
    const isBroughtAlong = id !== leader && move.asSide && areOneSide(holds, [leader, id], on);
    if (!isBroughtAlong && !owns(sender, token)) throw declined("notYours", { who: token });
  }
}

/**
 * A player can put any status on their own actor, with any origin. So they may name as its holder only a creature of
 * their own or the GM's that could really have grabbed them.
 */
export function requireRightToAdopt(
  sender: User,
  scene: Scene,
  { snapshot }: Situation,
  holder: SceneToken,
  held: SceneToken,
): void {
  if (!owns(sender, held)) throw declined("notYours", { who: held });
  if (sender.isGM) return;
  const refuse = (key: string): Declined =>
    new Declined({ key, with: { holder: [holder.id], held: [held.id] } });
  if (holder.actor?.hasPlayerOwner && !owns(sender, holder)) throw refuse("notices.adoptOthers");
  const reach = Number(snapshot.creatures.find(({ id }) => id === holder.id)?.stats.grabReach ?? 0);
  const [from, to] = [currentPlacement(holder), currentPlacement(held)];
  if (!isWithin(scene, from, to, reach) || isWalledOff(wallsOf(scene), from, to))
    throw refuse("notices.adoptFar");
}
