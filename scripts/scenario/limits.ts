/** Keeps a small file from asking for a vast amount of work. Each limit is far above any real fight. */
import type { Snapshot } from "../../src/engine/index.ts";

const MAX_CREATURES = 500;
/** A name is printed several times at every step. */
const MAX_NAME_LENGTH = 100;
/** Each step reports on every creature and hold, so the work and the output grow with those times the steps. */
const MAX_TIMES_STEPS = 200_000;
/** The most holds, or memos, at any one time, and the most outcomes in one step. */
export const MAX_ENTRIES = 1000;
const MAX_HOLDS_A_PAIR = 10;
/** As many rolls and choices as the exact odds of one move may weigh. */
const MAX_WEIGHED = 1_000_000;

function requireAtMost(what: string, count: number, most: number): void {
  if (count > most) throw new Error(`${what}: there are ${count}, and the limit is ${most}`);
}

function requireFewEnoughSteps(steps: number, count: number, what: string): void {
  if (count * steps <= MAX_TIMES_STEPS) return;
  const most = Math.floor(MAX_TIMES_STEPS / count);
  throw new Error(`steps: there are ${steps}, and with ${count} ${what} the limit is ${most}`);
}

export function checkCast(names: readonly string[], steps: number): void {
  requireAtMost("creatures", names.length, MAX_CREATURES);
  requireFewEnoughSteps(steps, names.length, "creatures");
  const long = names.find(({ length }) => length > MAX_NAME_LENGTH);
  if (long) requireAtMost(`letters in the name "${long.slice(0, 20)}…"`, long.length, MAX_NAME_LENGTH);
}

/** Steps can add holds and memos, so call this for the start and after each step. */
export function checkStanding({ holds, memos = [] }: Snapshot, steps: number): void {
  for (const [what, { length }] of Object.entries({ holds, memos })) {
    requireAtMost(what, length, MAX_ENTRIES);
    requireFewEnoughSteps(steps, length, what);
  }
  const counts = new Map<string, number>();
  for (const { holder, held } of holds) {
    const pair = `holds of "${holder}" on "${held}"`;
    counts.set(pair, (counts.get(pair) ?? 0) + 1);
  }
  for (const [pair, count] of counts) requireAtMost(pair, count, MAX_HOLDS_A_PAIR);
}

/** Call before a step's odds, with the work that the odds of earlier steps took. */
export function checkWeighed(questions: number): void {
  if (questions > MAX_WEIGHED)
    throw new Error(`odds: earlier steps weighed over ${MAX_WEIGHED} rolls and choices, which is the limit`);
}
