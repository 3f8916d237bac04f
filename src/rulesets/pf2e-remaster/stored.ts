/** Reads and writes the data that this ruleset stores on holds and memos. */
import { dataReader, setHold, setMemo } from "../../engine/index.ts";
import type { DataOf, Hold, HoldWriter, Memo, Outcome, Value } from "../../engine/index.ts";
import type { Fighter, RulesWorld } from "./declarations.ts";

const count = (stored: Value | undefined): number => (typeof stored === "number" ? stored : 0);
const isSet = (stored: Value | undefined): boolean => stored === true;

export type Grip = "hand" | "weapon" | "grab";

const KEYS = {
  /** On a hold: it runs out as the turn that is under way ends. */
  due: isSet,
  /** On a hold: `hand`, `weapon`, or `grab` for a monster's body part. A hold that the GM set has none. */
  grip: (stored: Value | undefined) => (typeof stored === "string" ? (stored as Grip) : null),
  /** On a swallowed creature's hold: the actions spent on cutting the corpse open. */
  cuts: count,
  /** On bonds: a fumbled Force Open has made them harder to force. */
  jammed: isSet,
  /** On a `turn` memo: what the creature has done this turn, and whether it has lost its tries at Escape. */
  attacks: count,
  actions: count,
  cannotEscape: isSet,
  /** On a `turn` memo: the other creature in whose turn those were done. */
  during: (stored: Value | undefined) => (typeof stored === "string" ? stored : null),
  /** On a `hardened` memo: the rounds for which Greater Constrict cannot knock the creature out. */
  rounds: count,
};

export type StoredData = DataOf<typeof KEYS>;
export const readData = dataReader(KEYS);
export const writeHold: HoldWriter<StoredData> = setHold;
export const writeMemo: (memo: Pick<Memo, "kind" | "by" | "on">, data: StoredData) => Outcome = setMemo;

/** Changes some of a hold's data, and keeps the rest. */
export function amendHold(hold: Hold, changes: StoredData): Outcome {
  // Two spreads are much slower, and sparring amends a hold every turn.
  return setHold(hold, hold.stage, Object.assign({}, hold.data, changes));
}

type MemoKind = "turn" | "hardened";

export function memoKey(kind: MemoKind, { id }: Fighter): Pick<Memo, "kind" | "by" | "on"> {
  return { kind, by: id, on: id };
}

/** Only turns end these memos, so they count only in a combat. */
export function memoOn(kind: MemoKind, { id }: Fighter, { memos, inCombat }: RulesWorld): Memo | undefined {
  return inCombat ? memos.find((memo) => memo.kind === kind && memo.on === id) : undefined;
}
