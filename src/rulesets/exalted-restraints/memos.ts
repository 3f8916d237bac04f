import type { Values } from "../../engine/index.ts";
import type { Fighter, RulesWorld } from "./declarations.ts";

/**
 * What lingers on one creature. `crash` counts its turns in Crash, and `recovery` the rounds in which crashing it again
 * gives no Break. `exposure` is the Defense that it has lost until its next turn. `line` is a tethered weapon's end that
 * it has yet to reel in.
 */
export type MemoKind = "crash" | "recovery" | "exposure" | "line";

export function memoOn({ memos }: RulesWorld, { id }: Fighter, kind: MemoKind): Values | null {
  return memos.find((memo) => memo.kind === kind && memo.on === id)?.data ?? null;
}
