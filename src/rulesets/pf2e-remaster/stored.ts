import { dataReader, type Memo, type Value } from "../../engine/index.ts";
import type { Fighter, RulesWorld } from "./declarations.ts";

const count = (stored: Value | undefined): number => (typeof stored === "number" ? stored : 0);
const isSet = (stored: Value | undefined): boolean => stored === true;

export const readData = dataReader({
  /** On a hold: it runs out as the turn that is under way ends. */
  due: isSet,
  /** On a hold: `hand`, `weapon`, or `grab` for a monster's body part. A hold that the GM set has none. */
  grip: (stored) => (typeof stored === "string" ? stored : null),
  /** On a swallowed creature's hold: the actions spent on cutting the corpse open. */
  cuts: count,
  /** On bonds: a fumbled Force Open has made them harder to force. */
  jammed: isSet,
  /** On a `turn` memo: what the creature has done this turn, and whether it has lost its tries at Escape. */
  attacks: count,
  actions: count,
  cannotEscape: isSet,
  /** On a `hardened` memo: the rounds for which Greater Constrict cannot knock the creature out. */
  rounds: count,
});

export type Grip = "hand" | "weapon" | "grab";
type MemoKind = "turn" | "hardened";

export function memoKey(kind: MemoKind, { id }: Fighter): Pick<Memo, "kind" | "by" | "on"> {
  return { kind, by: id, on: id };
}

/** Only turns end these memos, so they count only in a combat. */
export function memoOn(kind: MemoKind, { id }: Fighter, { memos, inCombat }: RulesWorld): Memo | undefined {
  return inCombat ? memos.find((memo) => memo.kind === kind && memo.on === id) : undefined;
}
