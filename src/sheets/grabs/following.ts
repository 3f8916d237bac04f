/** Says which of a monster's grabs, or its swallow, may follow an attack that hit or a save that was failed. */
import { GRAB, type DescribedGrab, type DescribedHold, type DescribedSwallow } from "../../engine/index.ts";
import type { Strike } from "../system-part.ts";

export interface FollowingMove {
  readonly move: string;
  /** The sheet ties the move to this very attack or save, and asks for nothing more. */
  readonly isTied: boolean;
}

/** A hold that names no item, as when a GM has set it by hand or a biography tells of it, may follow any attack. */
export function movesAfter(
  { type, source }: Pick<Strike, "type" | "source">,
  grabs: readonly DescribedGrab[],
  swallow: DescribedSwallow | null,
): FollowingMove[] {
  const isSave = type === "save";
  // Activities on different items may share an id. A grab that allows a save follows that save, and no other.
  const follows = ({ itemId, activityId, save }: DescribedHold): boolean =>
    itemId !== undefined &&
    source.includes(itemId) &&
    (isSave ? save !== undefined : !activityId || source.includes(activityId));
  const index = grabs.findIndex(follows);
  const grab = grabs[index];
  const isSwallowed = swallow && (follows(swallow) || (!isSave && !grab && !swallow.itemId));
  const moves = isSwallowed ? [{ move: swallow.kind, isTied: isSave }] : [];
  if (grab) {
    const isTied = (isSave || !grab.save) && !grab.isConditional;
    return [{ move: index === 0 ? GRAB : `${GRAB}${index + 1}`, isTied }, ...moves];
  }
  return isSave || grabs.some(({ itemId }) => itemId) ? moves : [{ move: GRAB, isTied: false }, ...moves];
}
