/** Written from the rules: each prisoner has one escort, no line is a ring, and bonds name a token that is there. */
import { isBonds, isEscort } from "../../src/engine/index.ts";

export function prisonerViolations({ state, tokens }): string[] {
  const escorts = Object.values(state.holds).filter(isEscort);
  const leaders = new Map(escorts.map(({ holder, held }) => [held, holder]));
  const isInRing = (start: string) => {
    let at = start;
    return escorts.some(() => (at = leaders.get(at)) === start);
  };
  const bonds = (state.memos ?? []).filter(isBonds).map(({ on }) => on);
  return [
    leaders.size < escorts.length && "a prisoner has two escorts",
    [...leaders.keys()].some(isInRing) && "a roped line is a ring",
    new Set(bonds).size < bonds.length && "a creature is bound twice",
    bonds.some((on) => !tokens.some(({ id }) => id === on)) && "bonds name a token that is gone",
  ].filter(Boolean);
}
