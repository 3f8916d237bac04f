/** Chooses the move that a creature tries on its turn in sparring. */
import type { Move } from "../contract/move.ts";
import type { Refusal } from "../contract/refusal.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { refusalOf } from "../play/refusal-of.ts";
import { wayOutFor } from "../play/stages.ts";
import { findMove, NO_SWITCHES, prepareMove } from "../play/start.ts";
import { holdBetween } from "../state/holds.ts";
import { worldOf, type Attempt, type Snapshot } from "../state/world.ts";

export type Intent = "escape" | "open" | "press";

export interface Turn {
  readonly ruleset: Ruleset;
  readonly snapshot: Snapshot;
  /** The members of the side who have yet to act. */
  readonly idle: readonly string[];
  readonly foes: readonly string[];
}

/** A held creature tries to get out, a holder presses, and anybody else would take hold. */
export function intentOf({ holds }: Snapshot, creature: string): Intent {
  if (holds.some(({ held }) => held === creature)) return "escape";
  return holds.some(({ holder }) => holder === creature) ? "press" : "open";
}

/** Returns the attempt, with its remedy switched on if it needs that, or else its refusal. */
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
  if (extra.length === 0) return null;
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
  if (intent === "open") return [ruleset.opening];
  const world = worldOf(snapshot);
  const creature = world.creature(actor);
  return (ruleset.presses ?? []).filter((id) => findMove(ruleset, id)?.isListed?.(creature, world) !== false);
}

function targetsFor({ snapshot, foes }: Turn, actor: string, intent: Intent): string[] {
  if (intent === "open") return [...foes];
  return foes.filter((foe) => {
    const hold = holdBetween(snapshot.holds, actor, foe);
    return (intent === "escape" ? hold?.held : hold?.holder) === actor;
  });
}

function withAllies(turn: Turn, alone: Attempt, intent: Intent): Attempt {
  if (intent === "escape" || turn.idle.length === 1) return alone;
  const allies = turn.idle.filter(
    (ally) => !alone.by.includes(ally) && intentOf(turn.snapshot, ally) === intent,
  );
  const { move, by, on } = alone;
  return widest(turn, allies, (some) => ({ move, by: [...by, ...some], on, with: {} })) ?? alone;
}

/** Returns the attempt with the switches that the move asks for in sparring, if those are allowed too. */
function pressed(turn: Turn, found: Move, attempt: Attempt): Attempt {
  const switches = found.pressWith?.(prepareMove(turn.ruleset, turn.snapshot, attempt)[1]);
  if (!switches || Object.keys(switches).length === 0) return attempt;
  const { move, by, on } = attempt;
  const tried = judge(turn, { move, by, on, with: switches });
  return "move" in tried ? tried : attempt;
}

/** The first move that the rules allow, on as many foes and with as many allies as they allow. */
export function planFor(turn: Turn, actor: string, intent: Intent): Attempt | null {
  const targets = targetsFor(turn, actor, intent);
  for (const move of movesFor(turn, actor, intent)) {
    const found = findMove(turn.ruleset, move);
    const isSelf = found?.aim === "self";
    const alone =
      found &&
      widest(turn, targets, (on) => ({ move, by: [actor], on: isSelf ? [] : on, with: NO_SWITCHES }));
    if (!alone) continue;
    const attempt = found.asSide === false ? alone : withAllies(turn, alone, intent);
    return intent === "press" ? pressed(turn, found, attempt) : attempt;
  }
  return null;
}
