import { holdsOf, worldOf, type Hold } from "../../engine/index.ts";
import { hitPointsOf, situationOf, type Token } from "../creatures.ts";
import { adapter, host } from "../game-system.ts";
import { holdsIn } from "../hold-store.ts";
import { conditionsOf } from "../statuses.ts";
import { endHolds } from "./rulings.ts";

function letsGoByTheRules({ id, parent }: Token): boolean {
  const situation = parent && situationOf(parent, [id]);
  return situation?.ruleset.letsGo?.(worldOf(situation.snapshot).creature(id)) ?? false;
}

/** The dead neither hold nor are held, and the unconscious let go. */
export function holdsLostBy(token: Token, holds: readonly Hold[], isDefeated = false): Hold[] {
  const conditions = token.actor ? conditionsOf(token.actor) : [];
  const isOnlySubdued = adapter().deadAtZero?.(host) && (hitPointsOf(token) ?? 1) <= 0;
  const isDead = !isOnlySubdued && (isDefeated || conditions.includes("dead"));
  const letsGo = (): boolean => conditions.includes("unconscious") || letsGoByTheRules(token);
  return holdsOf(holds, token.id).filter(({ holder }) => isDead || (holder === token.id && letsGo()));
}

export async function endHoldsOfFallen(scene: Scene, token: Token, isDefeated = false): Promise<void> {
  const holds = holdsLostBy(token, holdsIn(scene), isDefeated);
  await endHolds(scene, holds, { key: "said.fell", with: { who: [token.id] } });
}
