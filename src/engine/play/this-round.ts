import type { Ruleset } from "../contract/ruleset.ts";
import type { Attempt } from "../state/world.ts";

/** Whether an attempt is told of a move made earlier in its round: one by its own actors or, in a shared round, about anybody in it. */
export function bearsOn({ sharedRound }: Ruleset, earlier: Attempt, attempt: Attempt): boolean {
  if (!sharedRound) return earlier.by.some((id) => attempt.by.includes(id));
  const isPresent = (id: string): boolean => attempt.by.includes(id) || attempt.on.includes(id);
  return earlier.by.some(isPresent) || earlier.on.some(isPresent);
}
