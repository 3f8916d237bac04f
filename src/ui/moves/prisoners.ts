import { tangleOf } from "../../engine/index.ts";
import { rulesetIdFor } from "../../foundry/creatures/situation.ts";
import { hitPointsOf } from "../../foundry/creatures/stats.ts";
import { conditionsOf } from "../../foundry/effects/statuses.ts";
import { currentPlacement } from "../../foundry/map/geometry.ts";
import { isWalledOff, wallsOf } from "../../foundry/map/walls.ts";
import { creaturesInPlay, holdsIn } from "../../foundry/scene/state.ts";
import type { SceneToken } from "../../foundry/scene/tokens.ts";
import { creaturesAround } from "./selection.ts";

function mayBeHelpless(scene: Scene, token: SceneToken): boolean {
  const conditions = token.actor ? conditionsOf(token.actor) : [];
  return (
    creaturesInPlay(scene).includes(token.id) ||
    conditions.includes("unconscious") ||
    conditions.includes("stunned") ||
    (hitPointsOf(token) ?? 1) <= 0
  );
}

/**
 * Returns the neighbours that a token might tie, free or take along with no need to target them. One in a hold under
 * another ruleset is left out, since that ruleset would take over the whole palette.
 */
export function prisonersBeside(scene: Scene, from: SceneToken): string[] {
  const ruleset = rulesetIdFor(scene, [from.id]);
  return creaturesAround(scene, from)
    .filter(({ token, spaces }) => spaces === 0 && mayBeHelpless(scene, token))
    .filter(({ token }) =>
      tangleOf(holdsIn(scene), [token.id]).holds.every((hold) => hold.ruleset === ruleset),
    )
    .filter(({ token }) => !isWalledOff(wallsOf(scene), currentPlacement(from), currentPlacement(token)))
    .map(({ token }) => token.id);
}
