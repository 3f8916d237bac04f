/** What outlasts a move without being a hold. All but a stuck weapon last to the end of the next turn of the memo's `by`. */
import { endMemo, setMemo } from "../../engine/index.ts";
import type { Memo, Outcome, Text, Values } from "../../engine/index.ts";
import { words, type ForceContext, type Ring, type Wrestler } from "./declarations.ts";

export type Beat = "turnStart" | "turnEnd" | "roundEnd";
type Kind = "feint" | "brace" | "shoved-off" | "stun" | "stuck";

export function remember(kind: Kind, by: Wrestler, on: Wrestler, data?: Values): Outcome {
  return setMemo({ kind, by: by.id, on: on.id }, data);
}

export function memosOn({ id }: Wrestler, kind: Kind, { memos }: Ring): Memo[] {
  return memos.filter((memo) => memo.on === id && memo.kind === kind);
}

export function isBraced(creature: Wrestler, ring: Ring): boolean {
  return memosOn(creature, "brace", ring).length > 0;
}

export function isStunned(creature: Wrestler, ring: Ring): boolean {
  return memosOn(creature, "stun", ring).length > 0;
}

/** Taking the Disarmed status off by hand frees the weapon too. */
export function stuckWeaponOf(creature: Wrestler, ring: Ring): Memo | undefined {
  return creature.conditions.includes("disarmed") ? memosOn(creature, "stuck", ring).at(-1) : undefined;
}

/** Feints do not add up. */
export function feintDropOn(creature: Wrestler, ring: Ring): number {
  return memosOn(creature, "feint", ring).reduce((worst, { data }) => Math.max(worst, Number(data.drop)), 0);
}

/**
 * Counts down to the end of a creature's next turn, and gives null once that has come. Where only rounds are counted,
 * it has come by the second round's end.
 */
export function countDown(event: Beat, data: Values): Values | null {
  if (event === "turnStart") return { ...data, lastTurn: true };
  if (event === "turnEnd") return data.lastTurn ? null : data;
  return data.lastRound ? null : { ...data, lastRound: true };
}

export function agedMemos(event: Beat, { by, memos }: ForceContext): Outcome[] {
  if (memos.length === 0) return [];
  return memos
    .filter((memo) => memo.kind !== "stuck" && by.some(({ id }) => id === memo.by))
    .flatMap((memo) => {
      const data = countDown(event, memo.data);
      return data === memo.data ? [] : data ? setMemo(memo, data) : endMemo(memo);
    });
}

export function standing(creature: Wrestler, ring: Ring): { text: Text }[] {
  const drop = feintDropOn(creature, ring);
  return Object.entries({
    feinted: drop,
    braced: isBraced(creature, ring),
    stuck: stuckWeaponOf(creature, ring),
  })
    .filter(([, applies]) => applies)
    .map(([key]) => ({ text: words(`standing.${key}`, { drop }) }));
}
