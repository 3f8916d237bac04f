import { holdsOf, type Hold } from "../../engine/index.ts";
import { hitPointsOf, type Token } from "../creatures.ts";
import { adapter, host } from "../game-system.ts";
import { holdsIn } from "../hold-store.ts";
import { conditionsOf } from "../statuses.ts";
import { endHolds } from "./rulings.ts";

/** The dead neither hold nor are held, and the unconscious let go. */
export function holdsLostBy(token: Token, holds: readonly Hold[], isDefeated = false): Hold[] {
  const conditions = token.actor ? conditionsOf(token.actor) : [];
  const isOnlySubdued = adapter().deadAtZero?.(host) && (hitPointsOf(token) ?? 1) <= 0;
  const isDead = !isOnlySubdued && (isDefeated || conditions.includes("dead"));
  return holdsOf(holds, token.id).filter(
    ({ holder }) => isDead || (holder === token.id && conditions.includes("unconscious")),
  );
}

export async function endHoldsOfFallen(scene: Scene, token: Token, isDefeated = false): Promise<void> {
  const holds = holdsLostBy(token, holdsIn(scene), isDefeated);
  await endHolds(scene, holds, { key: "said.fell", with: { who: [token.id] } });
}
