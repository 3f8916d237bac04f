import { holdsOf, stageOf, worldOf, type Hold } from "../../../engine/index.ts";
import { adapter, host } from "../../core/game-system.ts";
import { situationOf } from "../../creatures/situation.ts";
import { hitPointsOf } from "../../creatures/stats.ts";
import { conditionsOf } from "../../effects/statuses.ts";
import { holdsIn } from "../../scene/state.ts";
import type { SceneToken } from "../../scene/tokens.ts";
import { endHolds } from "../exchanges/rulings.ts";

/** The dead neither hold nor are held, and the unconscious let go. No hold can be played without a sheet. */
export function holdsLostBy(token: SceneToken, holds: readonly Hold[], isDefeated = false): Hold[] {
  if (!token.actor) return holdsOf(holds, token.id);
  const conditions = conditionsOf(token.actor);
  const isOnlySubdued = adapter().deadAtZero?.(host) && (hitPointsOf(token) ?? 1) <= 0;
  const isDead = !isOnlySubdued && (isDefeated || conditions.includes("dead"));
  const situation = token.parent && situationOf(token.parent, [token.id]);
  const letsGo =
    isDead ||
    conditions.includes("unconscious") ||
    situation?.ruleset.letsGo?.(worldOf(situation.snapshot).creature(token.id));
  const stays = (hold: Hold): boolean =>
    Boolean(situation && stageOf(situation.ruleset, hold).outlastsHolder);
  return holdsOf(holds, token.id).filter((hold) =>
    hold.held === token.id ? isDead : letsGo && !stays(hold),
  );
}

export async function endHoldsOfFallen(scene: Scene, token: SceneToken, isDefeated = false): Promise<void> {
  const holds = holdsLostBy(token, holdsIn(scene), isDefeated);
  const fall = holds.some(({ held }) => held === token.id) ? "said.fell" : "said.lostGrip";
  const key = token.actor ? fall : "said.sheetGone";
  await endHolds(scene, holds, { key, with: { who: [token.id] } });
}
