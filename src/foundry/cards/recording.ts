/** A card keeps only the options and stats that differ from the defaults, since a ruleset may have hundreds. */
import {
  changedOptions,
  filledOptions,
  readFields,
  rulesets,
  type Recording,
  type Ruleset,
  type Snapshot,
  type Values,
} from "../../engine/index.ts";
import type { Card } from "./record.ts";

function withValues(snapshot: Snapshot, options: Values, change: (stats: Values) => Values): Snapshot {
  const creatures = snapshot.creatures.map((creature) => ({ ...creature, stats: change(creature.stats) }));
  return { ...snapshot, options, creatures };
}

/** The card's exchange, ready to replay. Null where no move was played. */
export function recordingOf(ruleset: Ruleset, { recording, attempt }: Card): Recording | null {
  if (!recording) return null;
  const options = filledOptions(ruleset, recording.snapshot.options);
  const defaults = readFields(ruleset.stats, {}).values;
  const snapshot = withValues(recording.snapshot, options, (stats) => ({ ...defaults, ...stats }));
  return { ...recording, attempt, snapshot };
}

export function compacted(card: Card): Card {
  const { recording } = card;
  const ruleset = rulesets.ids.includes(card.ruleset) && rulesets.loaded(card.ruleset);
  if (!recording || !ruleset) return card;
  const options = changedOptions(ruleset, filledOptions(ruleset, recording.snapshot.options));
  const snapshot = withValues(recording.snapshot, options, (stats) =>
    Object.fromEntries(
      Object.entries(stats).filter(([name, value]) => {
        const stat = ruleset.stats[name];
        return value !== stat?.default && stat?.onlyFor?.includes(card.attempt.move) !== false;
      }),
    ),
  );
  return { ...card, recording: { ...recording, snapshot } };
}
