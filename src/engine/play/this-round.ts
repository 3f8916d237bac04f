import type { Ruleset } from "../contract/ruleset.ts";
import type { Attempt } from "../state/world.ts";

/** Whether an attempt is told of a move made earlier in its round: one by its own actors or, in a shared round, about anybody in it. */
export function bearsOn({ sharedRound }: Ruleset, earlier: Attempt, attempt: Attempt): boolean {
  const parties = ({ by, on }: Attempt): string[] => (sharedRound ? by.concat(on) : by);
  const present = parties(attempt);
  return parties(earlier).some((id) => present.includes(id));
}
