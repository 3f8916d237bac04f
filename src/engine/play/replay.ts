import type { Ruleset } from "../contract/ruleset.ts";
import type { Exchange } from "../questions/shapes.ts";
import { play, type Played, type Recording } from "./play.ts";
import { startMove, startReaction } from "./start.ts";

export function exchangeOf(ruleset: Ruleset, { snapshot, attempt, event }: Recording): Exchange {
  return event
    ? startReaction(ruleset, snapshot, event.name, event.by)
    : startMove(ruleset, snapshot, attempt);
}

export function replay(ruleset: Ruleset, recording: Recording): Played {
  const byNumber = new Map(recording.answers.map(({ number, answer }) => [number, answer]));
  return play(exchangeOf(ruleset, recording), ({ number }) => byNumber.get(number));
}
