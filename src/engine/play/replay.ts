import type { Ruleset } from "../contract/ruleset.ts";
import { play, type Played, type Recording } from "./play.ts";
import { startMove, startReaction } from "./start.ts";

export function replay(ruleset: Ruleset, { snapshot, attempt, event, answers }: Recording): Played {
  const byNumber = new Map(answers.map(({ number, answer }) => [number, answer]));
  const exchange = event
    ? startReaction(ruleset, snapshot, event.name, event.by)
    : startMove(ruleset, snapshot, attempt);
  return play(exchange, ({ number }) => byNumber.get(number));
}
