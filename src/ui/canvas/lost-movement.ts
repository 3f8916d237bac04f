/** Stops the walk of a creature whose movement the rules have taken for a cause other than a hold, such as a brace. */
import { text, worldOf } from "../../engine/index.ts";
import type { Movement } from "../../foundry/core/foundry-types.ts";
import { localize } from "../../foundry/core/i18n.ts";
import { notify } from "../../foundry/core/notices.ts";
import { situationOf } from "../../foundry/creatures/situation.ts";
import { isMovedByHand } from "../../foundry/creatures/walks.ts";
import { visibleNamesIn } from "../../foundry/scene/secrecy.ts";
import { creaturesInPlay } from "../../foundry/scene/state.ts";
import type { SceneToken } from "../../foundry/scene/tokens.ts";

/** Returns whether the walk is stopped, and if so tells the user why. The GM may put any token anywhere. */
export function stopForLostMovement(token: SceneToken, movement: Movement, operation: object): boolean {
  const scene = token.parent;
  if (game.user.isGM || !scene || !creaturesInPlay(scene).includes(token.id)) return false;
  const situation = isMovedByHand(token, movement, operation, game.user) && situationOf(scene, [token.id]);
  if (!situation) return false;
  const { ruleset, snapshot } = situation;
  const world = worldOf(snapshot);
  const creature = world.creature(token.id);
  if (!ruleset.modifiersOf?.(creature, world).immobile) return false;
  const reasons = (ruleset.standing?.(creature, world) ?? []).filter(({ secret }) => !secret);
  const lines = [text("notices.noMovement", { who: token }), ...reasons.map((line) => line.text)];
  notify("warn", lines.map((line) => localize(line, visibleNamesIn(scene))).join(" "));
  return true;
}
