/** Reads and writes the data that this ruleset stores on holds and memos. */
import { dataReader, setHold } from "../../engine/index.ts";
import type { DataOf, Hold, HoldWriter, Outcome, Value } from "../../engine/index.ts";
import { LASSO_BINDS, numberOr, WEIGHTS, type Fighter, type RulesWorld } from "./declarations.ts";

const numberOrNull = (stored?: Value): number | null => numberOr(stored, null);

const KEYS = {
  /** A clinch's rounds of control, or null if no control roll made it. */
  rounds: numberOrNull,
  /** A pin is `coming` until the victim's turn starts, and `now` until that turn ends. */
  pin: (stored?: Value) => (stored === "now" ? "now" : stored ? "coming" : null),
  /** The holder of a slipping clinch has had its one savage. */
  spent: Boolean,
  /** A binding's Escape Restraint penalty. */
  penalty: (stored?: Value) => numberOr(stored, 0),
  weight: (stored?: Value) => WEIGHTS.find((weight) => weight === stored) ?? "light",
  hooked: Boolean,
  bind: (stored?: Value) => LASSO_BINDS.find((bind) => bind === stored) ?? "legs",
  oneHanded: Boolean,
  slack: Boolean,
  cut: Boolean,
  /** The feet between a rope's two ends, when they were last measured. */
  span: numberOrNull,
  /** The dice that a dragged creature must beat. */
  haul: numberOrNull,
};

export type HoldData = DataOf<typeof KEYS>;
export const readData = dataReader(KEYS);
export const writeHold: HoldWriter<HoldData> = setHold;

/** Changes some of a hold's data, and keeps the rest. */
export function amendHold(hold: Hold, changes: HoldData): Outcome {
  return setHold(hold, hold.stage, Object.assign({}, hold.data, changes));
}

export const EXPOSURES = ["flurry", "action", "smash", "onslaught"] as const;
export type Exposure = (typeof EXPOSURES)[number];

/**
 * The memos on one creature. `crash` counts its `turns` in Crash, and `recovery` the `rounds` in which crashing it again
 * gives no Break. `exposure` is the Defense that it has lost until its next turn. `line` is a tethered weapon's end that
 * it has yet to reel in.
 */
export type MemoKind = "crash" | "recovery" | "exposure" | "line";
type Count = "turns" | "rounds" | Exposure;
export type MemoData = Partial<Record<Count | "weapon", Value>>;

export function memoOn({ memos }: RulesWorld, { id }: Fighter, kind: MemoKind): MemoData | null {
  return memos.find((memo) => memo.kind === kind && memo.on === id)?.data ?? null;
}

/** Reads one of a memo's counts, which is 0 where there is no memo. */
export function countIn(memo: MemoData | null, key: Count): number {
  return numberOr(memo?.[key], 0);
}
