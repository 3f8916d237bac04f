/** Judges an attempt. This is apart from `refusals.ts`, which every world fetches at start-up with its ruleset. */
import type { Refusal } from "../contract/refusal.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { holdBetween } from "../state/holds.ts";
import { isImmuneToHolds } from "../state/immunity.ts";
import type { Attempt, Snapshot } from "../state/world.ts";
import { text } from "../values/text.ts";
import { immuneTargetsOf } from "./immune-targets.ts";
import { MAX_SIDE, sharedRefusal } from "./refusals.ts";
import { prepareMove } from "./start.ts";

function namesAnyTwice(by: readonly string[], on: readonly string[]): boolean {
  if (by.length === 1 && on.length <= 1) return by[0] === on[0];
  return new Set([...by, ...on]).size < by.length + on.length;
}

/** Returns the reason why a move may not be tried, or null if it may. */
export function refusalOf(ruleset: Ruleset, snapshot: Snapshot, attempt: Attempt): Refusal | null {
  const { by, on } = attempt;
  if (by.length > MAX_SIDE || on.length > MAX_SIDE) return sharedRefusal("too-many", { max: MAX_SIDE });
  if (by.length === 0) return sharedRefusal("no-actor");
  if (namesAnyTwice(by, on)) return sharedRefusal("own-target");

  const [move, context] = prepareMove(ruleset, snapshot, attempt);
  if (move.option !== undefined && !context.options[move.option]) return sharedRefusal("rule-off");
  if (move.aim !== "self" && on.length === 0)
    return sharedRefusal(move.aim === "hold" ? "no-hold" : "no-target");
  if (
    move.aim === "hold" &&
    !by.every((one) => on.every((other) => holdBetween(context.holds, one, other)))
  ) {
    return sharedRefusal("no-hold");
  }
  for (const name in attempt.with) {
    const option = move.switches?.[name]?.option;
    if (option !== undefined && context.with[name] && !context.options[option])
      return sharedRefusal("rule-off");
  }
  const own = move.refusal(context);
  if (own?.impossible || !snapshot.creatures.some(isImmuneToHolds)) return own;
  // Immunity comes first, so that a GM who overrides a refusal has seen that it is set aside.
  const [who] = immuneTargetsOf(ruleset, attempt.move, move, context);
  return who ? { code: "immune", reason: text("refusals.immune", { who }) } : own;
}
