/** Tokens may be moved while no tab is the referee, as just after a reload. */
import { latestCardOf } from "../../cards/store.ts";
import { moduleVersion } from "../../core/module.ts";
import { isSamePlace, placementAt, positionOf } from "../../map/geometry.ts";
import { holdsIn } from "../../scene/state.ts";
import { tokensOf } from "../../scene/tokens.ts";
import { checkSoon } from "./check.ts";
import { disturb } from "./torn.ts";

/**
 * Has each hold judged against where its latest card left the two. The check is put off, so that a walk that is
 * queued behind this job is followed first.
 */
export function checkUnseenMoves(scene: Scene): void {
  for (const { holder, held } of holdsIn(scene)) {
    const card = latestCardOf(scene.id ?? "", held);
    // An earlier version let holds stand that this one would end, and they are kept.
    if (card?.version !== moduleVersion()) continue;
    for (const token of tokensOf(scene, [holder, held])) {
      const left =
        card.changes?.moves.find(({ creature }) => creature === token.id)?.to ??
        card.creatures.find(({ id }) => id === token.id)?.at;
      if (!left || isSamePlace(left, positionOf(token))) continue;
      disturb(token, placementAt(token, left));
      checkSoon(scene, { creatures: [token.id] });
    }
  }
}
