import * as v from "valibot";
import { ValuesSchema } from "../values/fields.ts";

/** The kind of memo that holds a creature's bonds. The memo is by and on the prisoner, so it needs no holder. */
export const BONDS = "clinch:bonds";

/** Returns the ruleset under which a kind of memo is stored. Bonds count under all of them. */
function ownerOf(kind: string, ruleset: string): string {
  return kind === BONDS ? "*" : ruleset;
}

export function countsUnder(memo: Memo, ruleset: string): boolean {
  return memo.kind === BONDS || memo.ruleset === ruleset;
}

const Identity = { kind: v.string(), by: v.string(), on: v.string() };

/**
 * Something that lingers outside any hold, such as a feint or a brace. `by` and `on` may be one creature. Turn events
 * reach both, but a snapshot may hold only one of them, so whatever is needed of the other belongs in `data`.
 */
export const MemoSchema = v.object({ ruleset: v.string(), ...Identity, data: ValuesSchema });
export type Memo = v.InferOutput<typeof MemoSchema>;
export type MemoIdentity = Pick<Memo, keyof typeof Identity>;

/** Null data ends the memo. */
export const MemoChangeSchema = v.object({
  type: v.literal("memo"),
  ...Identity,
  data: v.nullable(ValuesSchema),
});
export type MemoChange = v.InferOutput<typeof MemoChangeSchema>;

export function isSameMemo(one: MemoIdentity, other: MemoIdentity): boolean {
  return one.kind === other.kind && one.by === other.by && one.on === other.on;
}

export function memosAbout(memos: readonly Memo[], creatures: readonly string[]): Memo[] {
  return memos.filter(({ by, on }) => creatures.includes(by) || creatures.includes(on));
}

/** Makes a memo, or replaces the one of that kind between the same creatures. */
export function setMemo({ kind, by, on }: MemoIdentity, data: Memo["data"] = {}): MemoChange {
  return { type: "memo", kind, by, on, data };
}

export function endMemo({ kind, by, on }: MemoIdentity): MemoChange {
  return { type: "memo", kind, by, on, data: null };
}

export function memosAfter(
  memos: readonly Memo[],
  outcomes: readonly (MemoChange | { readonly type: string })[],
  ruleset: string,
): Memo[] {
  let after = memos.slice();
  for (const outcome of outcomes) {
    if (outcome.type !== "memo") continue;
    const change = outcome as MemoChange;
    const { kind, by, on, data } = change;
    after = after.filter((memo) => !isSameMemo(memo, change) || !countsUnder(memo, ruleset));
    if (data) after.push({ ruleset: ownerOf(kind, ruleset), kind, by, on, data });
  }
  return after;
}
