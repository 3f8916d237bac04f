import type { Ruleset } from "../contract/ruleset.ts";
import { holdsAfter } from "../state/apply-outcomes.ts";
import type { GameEvent } from "../state/clock.ts";
import { memosAfter } from "../state/memos.ts";
import type { Snapshot } from "../state/world.ts";
import { play } from "./play.ts";
import { startReaction } from "./start.ts";

/** Plays an event on trial, and returns whether the rules would ask, say or change anything. */
export function wouldReactTo(ruleset: Ruleset, snapshot: Snapshot, event: GameEvent, by: string[]): boolean {
  const { report, outcomes } = play(startReaction(ruleset, snapshot, event, by), () => undefined);
  if (!outcomes || report.summary.length > 0) return true;
  if (outcomes.some(({ type }) => type !== "hold" && type !== "memo")) return true;
  const { holds, memos = [] } = snapshot;
  const after = [
    holdsAfter(holds, outcomes, { ruleset: ruleset.id, exchange: "" }),
    memosAfter(memos, outcomes, ruleset.id),
  ];
  return JSON.stringify(after) !== JSON.stringify([holds, memos]);
}
