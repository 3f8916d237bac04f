import type { Refusal } from "../contract/refusal.ts";
import { rulesetText, text, type TextValues } from "../values/text.ts";

/** The most creatures that may act, or be acted on, in one exchange. */
export const MAX_SIDE = 30;

/** A refusal that is the same under every ruleset. */
export function sharedRefusal(code: string, values?: TextValues): Refusal<never> {
  return { code, reason: text(`refusals.${code}`, values), impossible: true };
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
