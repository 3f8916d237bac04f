import type { Move } from "../contract/move.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Exchange } from "../questions/shapes.ts";
import { snapshotAfter } from "../state/apply-outcomes.ts";
import type { GameEvent } from "../state/clock.ts";
import type { Hold } from "../state/holds.ts";
import { isImmuneToHolds } from "../state/immunity.ts";
import type { Outcome } from "../state/outcomes.ts";
import { contextOf, type Attempt, type Context, type Snapshot } from "../state/world.ts";
import { readFields, type Values } from "../values/fields.ts";
import { immuneTargetsOf, sparingImmune } from "./immune-targets.ts";
import { tellingAfter } from "./sequence.ts";

export function findMove(ruleset: Ruleset, id: string): Move | undefined {
  return Object.hasOwn(ruleset.moves, id) ? ruleset.moves[id] : undefined;
}

/** For the attempts of sparring, which are too many to be searched for switches. */
export const NO_SWITCHES: Values = Object.freeze({});

const defaultSwitches = new WeakMap<Move, Values>();

function switchesOf(move: Move, given: Values): Values {
  if (given !== NO_SWITCHES && Object.keys(given).length > 0)
    return readFields(move.switches ?? {}, given).values;
  let defaults = defaultSwitches.get(move);
  if (!defaults) defaultSwitches.set(move, (defaults = readFields(move.switches ?? {}, {}).values));
  return defaults;
}

/** A move and its context, with defaults for the switches that were not given. */
export function prepareMove(ruleset: Ruleset, snapshot: Snapshot, attempt: Attempt): [Move, Context] {
  const move = findMove(ruleset, attempt.move);
  if (!move) throw new Error(`unknown move "${attempt.move}"`);
  return [move, contextOf(snapshot, attempt, switchesOf(move, attempt.with))];
}

// eslint-disable-next-line require-yield -- an exchange is a generator, and this one asks nothing
function* unasked(outcomes: Outcome[]): Exchange {
  return outcomes;
}

export function asExchange(run: Exchange | Outcome[]): Exchange {
  return Array.isArray(run) ? unasked(run) : run;
}

/** Starts a move that is allowed, or whose refusal the GM has overridden. */
export function startMove(ruleset: Ruleset, snapshot: Snapshot, attempt: Attempt): Exchange {
  const [move, context] = prepareMove(ruleset, snapshot, attempt);
  const exchange = asExchange(move.run(context));
  if (!snapshot.creatures.some(isImmuneToHolds)) return exchange;
  return sparingImmune(exchange, context, immuneTargetsOf(ruleset, attempt.move, move, context));
}

function hasTurnRiders({ grab }: Hold): boolean {
  return (grab?.damage ?? grab?.inside?.threshold) !== undefined;
}

/** Returns whether anything could come of an event among these holds. */
export function reactsAmong(ruleset: Ruleset, holds: readonly Hold[]): boolean {
  return ruleset.react !== undefined || holds.some(hasTurnRiders);
}

/** Riders act on the world that the ruleset's own reaction leaves, in which their hold may have ended. */
function* thenRiders(
  ruleset: Ruleset,
  snapshot: Snapshot,
  event: GameEvent,
  by: string[],
  own: Exchange,
): Exchange {
  const first = yield* tellingAfter([], own);
  const after = snapshotAfter(snapshot, first.outcomes, { ruleset: ruleset.id, exchange: "" });
  // A hold that has just been made has no id yet.
  const holds = after.holds.filter(({ id }) => snapshot.holds.some((hold) => hold.id === id));
  const context = contextOf({ ...after, holds }, { move: event, by, on: [], with: {} });
  const second = yield* tellingAfter(first.said, asExchange(ruleset.grab?.riders?.(event, context) ?? []));
  return [...first.outcomes, ...second.outcomes];
}

export function startReaction(
  ruleset: Ruleset,
  snapshot: Snapshot,
  event: GameEvent,
  by: string[],
): Exchange {
  const context = contextOf(snapshot, { move: event, by, on: [], with: {} });
  const own = asExchange(ruleset.react?.(event, context) ?? []);
  const exchange = snapshot.holds.some(hasTurnRiders) ? thenRiders(ruleset, snapshot, event, by, own) : own;
  return snapshot.creatures.some(isImmuneToHolds) ? sparingImmune(exchange, context, []) : exchange;
}
