/** Bonds and escorts. Both are stored among memos and holds, and both are kept out of what a ruleset reads as its own. */
import type { Hold } from "./holds.ts";
import { BONDS, type Memo, type MemoChange } from "./memos.ts";

/** The stages of an escort: a hold by which a prisoner is taken along. */
export const LED = "prisoner-led";
export const CARRIED = "prisoner-carried";
/** The stage that a card shows for bonds alone. No hold is at this stage. */
export const TIED = "prisoner-tied";

export interface Captivity {
  readonly bonds: readonly Memo[];
  readonly escorts: readonly Hold[];
}

interface HasCaptivity {
  readonly captivity?: Captivity | undefined;
}

export function isBonds({ kind }: Pick<Memo, "kind">): boolean {
  return kind === BONDS;
}

export function isEscort({ stage }: Pick<Hold, "stage">): boolean {
  return stage === LED || stage === CARRIED;
}

/** Returns a creature's bonds, or undefined if it is not Bound. */
export function bondsOn({ captivity }: HasCaptivity, creature: string): { difficulty: number } | undefined {
  const memo = captivity?.bonds.find(({ on }) => on === creature);
  return memo && { difficulty: Number(memo.data.difficulty) || 0 };
}

/** Returns the escort by which a creature is carried or led. */
export function escortOf({ captivity }: HasCaptivity, creature: string): Hold | undefined {
  return captivity?.escorts.find(({ held }) => held === creature);
}

/** Binds a creature, or with null unties it. */
export function setBonds(creature: string, difficulty: number | null): MemoChange {
  const data = difficulty === null ? null : { difficulty };
  return { type: "memo", kind: BONDS, by: creature, on: creature, data };
}
