/** A card keeps only the options that differ from the defaults, since a ruleset may have hundreds. */
import { changedOptions, filledOptions, rulesets, type Recording, type Ruleset } from "../../engine/index.ts";
import type { Card } from "./record.ts";

/** The card's exchange, ready to replay. Null where no move was played. */
export function recordingOf(ruleset: Ruleset, { recording, attempt }: Card): Recording | null {
  if (!recording) return null;
  const { snapshot } = recording;
  return {
    ...recording,
    attempt,
    snapshot: { ...snapshot, options: filledOptions(ruleset, snapshot.options) },
  };
}

export function compacted(card: Card): Card {
  const { recording } = card;
  const ruleset = rulesets.ids.includes(card.ruleset) && rulesets.loaded(card.ruleset);
  if (!recording || !ruleset) return card;
  const options = changedOptions(ruleset, filledOptions(ruleset, recording.snapshot.options));
  return { ...card, recording: { ...recording, snapshot: { ...recording.snapshot, options } } };
}
