import { setBonds, text } from "../../../engine/index.ts";
import { bondsIn } from "../../scene/bonds.ts";
import { applyOutcomes } from "../changes/apply.ts";
import { draftRuling } from "./ending-card.ts";

/** Ends the bonds of creatures whose Bound status was taken off by hand. A linked actor's other tokens need no card. */
export async function untie(scene: Scene, creatures: readonly string[]): Promise<void> {
  for (const id of creatures) {
    if (!scene.tokens.has(id) || !bondsIn(scene, id)) continue;
    const card = await draftRuling(scene, [], [text("said.untied", { who: { id } })], [], [id]);
    await applyOutcomes(card, [setBonds(id, null)]);
  }
}
