import type { Offer, Ruleset } from "../engine/index.ts";
import { localize, rulesetString, type Namer } from "../foundry/words.ts";
import type { Button } from "./buttons.ts";

/** A move's button, with its one-line explanation or the reason why it is not allowed. */
export function moveButton(ruleset: Ruleset, { move, attempt, refusal }: Offer, nameOf: Namer): Button {
  return {
    key: `move:${attempt.move}:${attempt.by[0] ?? ""}`,
    icon: move.icon,
    label: rulesetString(ruleset.id, `moves.${attempt.move}.label`),
    hint: refusal
      ? localize(refusal.reason, nameOf)
      : rulesetString(ruleset.id, `moves.${attempt.move}.hint`),
    refused: refusal !== null,
  };
}
