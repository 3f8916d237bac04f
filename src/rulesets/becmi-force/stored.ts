/** Reads and writes the data that this ruleset stores on holds and memos. */
import { dataReader, setHold, setMemo } from "../../engine/index.ts";
import type { DataOf, Hold, HoldWriter, Memo, Outcome, Value } from "../../engine/index.ts";
import type { Fighter } from "./declarations.ts";
import type { Manoeuvre } from "./tables.ts";

export type MemoKind = "feint" | "brace" | "halted" | "shoved-off" | "stun" | "stuck" | "lifted";

const KEYS = {
  /** A hold's latest manoeuvre. */
  manoeuvre: (stored?: Value) => (stored ? (String(stored) as Manoeuvre | "shield-pin") : null),
  /** The elevation that a snatched creature left, on its hold and on its `lifted` memo. */
  ground: (stored?: Value) => (typeof stored === "number" ? stored : null),
  /** The amount that a `feint` memo takes off its victim's defence. */
  drop: (stored?: Value) => Number(stored ?? 0),
  /** The figure to beat in freeing a `stuck` weapon. */
  resist: (stored?: Value) => Number(stored ?? 0),
  /** The memo or shield pin ends with this turn. */
  lastTurn: Boolean,
  /** The memo or shield pin ends with this round. */
  lastRound: Boolean,
};

export type StoredData = DataOf<typeof KEYS>;
export const readData = dataReader(KEYS);
export const writeHold: HoldWriter<StoredData> = setHold;

/** Changes some of a hold's data, and keeps the rest. */
export function amendHold(hold: Hold, changes: StoredData, stage = hold.stage): Outcome {
  return setHold(hold, stage, { ...hold.data, ...changes });
}

export function remember(kind: MemoKind, by: Fighter, on: Fighter, data?: StoredData): Outcome {
  return setMemo({ kind, by: by.id, on: on.id }, data);
}

/** Changes some of a memo's data, and keeps the rest. */
export function amendMemo(memo: Memo, changes: StoredData): Outcome {
  return setMemo(memo, { ...memo.data, ...changes });
}
