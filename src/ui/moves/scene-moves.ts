import { MAX_SIDE, type Ruleset } from "../../engine/index.ts";
import { rulesetString } from "../../foundry/core/i18n.ts";
import { stateOf } from "../../foundry/scene/state.ts";
import type { Button, Buttons } from "../view/buttons.ts";
import { launch } from "./launch.ts";

/** The GM's moves for the whole scene. They are offered once anybody has spent a resource. */
export function sceneMoveButtons(scene: Scene, ruleset: Ruleset, buttons: Buttons): Button[] {
  const spenders = (): string[] => Object.keys(stateOf(scene).resources).filter((id) => scene.tokens.has(id));
  if (!game.user.isGM || spenders().length === 0) return [];
  return Object.entries(ruleset.moves)
    .filter(([, { forScene }]) => forScene)
    .map(([move, { icon }]) => {
      const [label, hint] = [
        rulesetString(ruleset.id, `moves.${move}.label`),
        rulesetString(ruleset.id, `moves.${move}.hint`),
      ];
      return buttons.add({ key: `scene:${move}`, icon, label, hint }, async () => {
        const all = spenders();
        for (let start = 0; start < all.length; start += MAX_SIDE) {
          await launch(
            scene,
            { move, by: all.slice(start, start + MAX_SIDE), on: [], with: {} },
            { configure: false },
          );
        }
      });
    });
}
