import type { Token } from "../foundry/creatures.ts";
import { blockOn, type Movement } from "../foundry/map/walks.ts";
import { explainBlockedMove } from "./held-token.ts";

/** Whether this user's movement of a token may go ahead. If not, they are told why. */
export function mayWalk(token: TokenDocument, movement: Movement, operation: object): boolean {
  const block = blockOn(token as Token, movement, operation);
  if (block) explainBlockedMove(token as Token, block);
  return !block;
}
