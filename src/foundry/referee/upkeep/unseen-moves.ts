/** Tokens may be moved or resized, and doors shut, while no tab is the referee. */
import type { Hold } from "../../../engine/index.ts";
import { creatureIds, type Card } from "../../cards/record.ts";
import { latestCardOf } from "../../cards/store.ts";
import { moduleVersion } from "../../core/module.ts";
import {
  currentPlacement,
  isResized,
  isSamePlace,
  placementAt,
  pointOf,
  type Placed,
} from "../../map/geometry.ts";
import { isWalledOff, wallsOf } from "../../map/walls.ts";
import { holdsIn } from "../../scene/state.ts";
import { requireToken, type SceneToken } from "../../scene/tokens.ts";
import { checkSoon } from "./check.ts";
import { disturb } from "./torn.ts";

/** With the later cards deleted, the latest may be older than the hold, and says nothing of how that stood. */
function knowsOf(card: Card, { id, holder }: Hold): boolean {
  if (!creatureIds(card).includes(holder)) return false;
  if (!card.changes) return true;
  const { outcomes, holdsBefore, holdsRestored = [] } = card.changes;
  return [...outcomes, ...holdsBefore, ...holdsRestored].some((each) => "id" in each && each.id === id);
}

function whereLeft({ creatures, changes }: Card, token: SceneToken): Placed {
  const shown = creatures.find(({ id }) => id === token.id);
  const at = changes?.moves.find(({ creature }) => creature === token.id)?.to ?? shown?.at;
  return at ? placementAt(token, { ...at, ...shown?.size }) : currentPlacement(token);
}

function hasChanged(token: SceneToken, left: Placed): boolean {
  const now = currentPlacement(token);
  return isResized(left, now) || !isSamePlace(pointOf(now), pointOf(left));
}

/** An undo may put the two on either side of a wall, and then says so. */
function allowsWall({ walledOff = [], notes }: Card, { holder, held }: Hold): boolean {
  return (
    walledOff.some((pair) => pair.includes(holder) && pair.includes(held)) ||
    notes.some(({ key }) => key === "card.wallBetween")
  );
}

/**
 * Has each hold judged against how its latest card left the two. The check is put off, so that a walk that is
 * queued behind this job is followed first.
 */
export function checkUnseenMoves(scene: Scene): void {
  const walls = wallsOf(scene);
  for (const hold of holdsIn(scene)) {
    const card = latestCardOf(scene.id ?? "", hold.held);
    // An earlier version let holds stand that this one would end, and they are kept.
    if (card?.version !== moduleVersion() || !knowsOf(card, hold)) continue;
    const [holder, held] = [requireToken(scene, hold.holder), requireToken(scene, hold.held)];
    const changed = [holder, held].filter((token) => hasChanged(token, whereLeft(card, token)));
    for (const token of changed) disturb(token, whereLeft(card, token));
    const isShutOff =
      !allowsWall(card, hold) && isWalledOff(walls, currentPlacement(holder), currentPlacement(held));
    if (isShutOff) for (const { id } of walls) disturb(held).newWalls.add(id);
    if (changed.length > 0 || isShutOff) checkSoon(scene, { creatures: [held.id] });
  }
}
