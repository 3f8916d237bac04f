import { release } from "../engine/shared/common-moves.ts";
import { withGrab } from "../engine/shared/grab.ts";
import type { Ruleset } from "../engine/index.ts";

/** Gives another module's ruleset the moves that every ruleset has. */
export function withCommonMoves(ruleset: Ruleset): Ruleset {
  return withGrab({ ...ruleset, moves: { ...ruleset.moves, release: ruleset.moves.release ?? release } });
}
