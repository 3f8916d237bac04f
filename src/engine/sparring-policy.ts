/** What a creature tries on its turn in sparring. */
import { holdBetween } from "./holds.ts";
import { refusalOf } from "./refusals.ts";
import type { Refusal, Ruleset } from "./ruleset.ts";
import { wayOutFor } from "./stages.ts";
import { findMove } from "./starting.ts";
import type { Attempt, Snapshot } from "./world.ts";

export type Intent = "escape" | "open" | "press";

export interface Turn {
  readonly ruleset: Ruleset;
  readonly snapshot: Snapshot;
  /** Those of the side who have yet to act. */
  readonly idle: readonly string[];
  readonly foes: readonly string[];
}

/** A held creature tries to get out, a holder presses, and anybody else would take hold. */
export function intentOf({ holds }: Snapshot, creature: string): Intent {
  if (holds.some(({ held }) => held === creature)) return "escape";
  return holds.some(({ holder }) => holder === creature) ? "press" : "open";
}

/** The attempt, with its remedy switched on if it needs that, or else why it is refused. */
export function judge(
  { ruleset, snapshot }: Pick<Turn, "ruleset" | "snapshot">,
  attempt: Attempt,
): Attempt | Refusal {
  const refusal = refusalOf(ruleset, snapshot, attempt);
  if (refusal?.remedy === undefined) return refusal ?? attempt;
  const remedied = { ...attempt, with: { [refusal.remedy]: true } };
  return refusalOf(ruleset, snapshot, remedied) ?? remedied;
}

/** The allowed attempt that takes in the most of `extra`: all if it can, and else each in turn that still fits. */
function widest(turn: Turn, extra: string[], attemptWith: (some: string[]) => Attempt): Attempt | null {
  const whole = judge(turn, attemptWith(extra));
  if ("move" in whole) return whole;
  if (extra.length === 1) return null;
  const taken: string[] = [];
  let best: Attempt | null = null;
  for (const next of extra) {
    const tried = judge(turn, attemptWith([...taken, next]));
    if (!("move" in tried)) continue;
    taken.push(next);
    best = tried;
  }
  return best;
}

function movesFor({ ruleset, snapshot }: Turn, actor: string, intent: Intent): readonly string[] {
  if (intent === "escape") return [wayOutFor(ruleset, snapshot, actor)];
  return intent === "open" ? [ruleset.opening] : (ruleset.presses ?? []);
}

function targetsFor({ snapshot, foes }: Turn, actor: string, intent: Intent): string[] {
  if (intent === "open") return [...foes];
  return foes.filter((foe) => {
    const hold = holdBetween(snapshot.holds, actor, foe);
    return (intent === "escape" ? hold?.held : hold?.holder) === actor;
  });
}

/** The first move that the rules allow, on as many foes, or else with as many allies, as they allow. */
export function planFor(turn: Turn, actor: string, intent: Intent): Attempt | null {
  const targets = targetsFor(turn, actor, intent);
  if (targets.length === 0) return null;
  for (const move of movesFor(turn, actor, intent)) {
    const found = findMove(turn.ruleset, move);
    if (!found) continue;
    const aimed = (on: string[]): Attempt => ({
      move,
      by: [actor],
      on: found.aim === "self" ? [] : on,
      with: {},
    });
    const alone = widest(turn, targets, aimed);
    if (!alone) continue;
    if (intent === "escape" || found.asSide === false || turn.idle.length === 1) return alone;
    const allies = turn.idle.filter((ally) => ally !== actor && intentOf(turn.snapshot, ally) === intent);
    const joined = (some: string[]): Attempt => ({ ...alone, by: [actor, ...some], with: {} });
    return (allies.length > 0 ? widest(turn, allies, joined) : null) ?? alone;
  }
  return null;
}
