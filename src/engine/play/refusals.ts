import type { Refusal } from "../contract/refusal.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { holdBetween } from "../state/holds.ts";
import type { Attempt, Snapshot } from "../state/world.ts";
import { rulesetText, text, type TextValues } from "../values/text.ts";
import { prepareMove } from "./start.ts";

/** The most creatures that may act, or be acted on, in one exchange. */
export const MAX_SIDE = 30;

/** A refusal that is the same under every ruleset. */
export function sharedRefusal(code: string, values?: TextValues): Refusal<never> {
  return { code, reason: text(`refusals.${code}`, values), impossible: true };
}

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
    !by.every((one) => on.every((other) => holdBetween(snapshot.holds, one, other)))
  ) {
    return sharedRefusal("no-hold");
  }
  for (const name in attempt.with) {
    const option = move.switches?.[name]?.option;
    if (option !== undefined && context.with[name] && !context.options[option])
      return sharedRefusal("rule-off");
  }
  return move.refusal(context);
}

type RefusalBuilder<SwitchName extends string> = (code: string, values?: TextValues) => Refusal<SwitchName>;

/**
 * Makes builders for a ruleset's own refusals. The GM can override a forbidden move, but not an impossible one.
 * `senseless` is another name for `impossible`, which the public API promises.
 */
export function rulesetRefusals<SwitchName extends string = string>(
  ruleset: string,
): Record<"forbidden" | "impossible" | "senseless", RefusalBuilder<SwitchName>> {
  const words = rulesetText(ruleset);
  const forbidden: RefusalBuilder<SwitchName> = (code, values) => ({
    code,
    reason: words(`refusals.${code}`, values),
  });
  const impossible: RefusalBuilder<SwitchName> = (code, values) => ({
    code,
    reason: words(`refusals.${code}`, values),
    impossible: true,
  });
  return { forbidden, impossible, senseless: impossible };
}
