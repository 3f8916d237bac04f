import type { Token } from "../foundry/creatures.ts";
import { holdBlocking } from "../foundry/map/follow.ts";
import { explainBlockedMove } from "./held-token.ts";

/** Whether this user's movement of a token may go ahead. If not, they are told why. */
export function mayWalk(
  token: TokenDocument,
  movement: TokenDocument.PreMovementOptions,
  operation: object,
): boolean {
  const hold = holdBlocking(token as Token, movement, operation);
  if (hold) explainBlockedMove(token as Token, hold);
  return !hold;
}
