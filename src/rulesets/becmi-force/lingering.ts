/** What outlasts a move without being a hold. Most last to the end of the next turn of the memo's `by`. */
import { endMemo, setMemo } from "../../engine/index.ts";
import type { Memo, Outcome, Text, Values } from "../../engine/index.ts";
import { words, type Fighter, type MoveContext, type RulesWorld } from "./declarations.ts";

export type Beat = "turnStart" | "turnEnd" | "roundEnd";
type Kind = "feint" | "brace" | "shoved-off" | "stun" | "stuck" | "lifted";

export function remember(kind: Kind, by: Fighter, on: Fighter, data?: Values): Outcome {
  return setMemo({ kind, by: by.id, on: on.id }, data);
}

export function memosOn({ id }: Fighter, kind: Kind, { memos }: RulesWorld): Memo[] {
  return memos.filter((memo) => memo.on === id && memo.kind === kind);
}

export function isBraced(creature: Fighter, world: RulesWorld): boolean {
  return memosOn(creature, "brace", world).length > 0;
}

export function isStunned(creature: Fighter, world: RulesWorld): boolean {
  return memosOn(creature, "stun", world).length > 0;
}

/** Taking the Disarmed status off by hand frees the weapon too. */
export function stuckWeaponOf(creature: Fighter, world: RulesWorld): Memo | undefined {
  return creature.conditions.includes("disarmed") ? memosOn(creature, "stuck", world).at(-1) : undefined;
}

/** In feet, over the `ground` that it was lifted from. */
export function heightOver({ place }: Fighter, { ground }: Values): number {
  return place ? Math.max(0, Math.round(place.elevation - Number(ground ?? 0))) : 0;
}

function isHeld({ id }: Fighter, { holds }: RulesWorld): boolean {
  return holds.some(({ held }) => held === id);
}

/** How far up a creature has been left, if it was lifted and nothing holds it any more. */
export function strandedHeightOf(creature: Fighter, world: RulesWorld): number {
  const [lifted] = memosOn(creature, "lifted", world);
  return lifted && !isHeld(creature, world) ? heightOver(creature, lifted.data) : 0;
}

/** Feints do not add up. */
export function feintDropOn(creature: Fighter, world: RulesWorld): number {
  return memosOn(creature, "feint", world).reduce((worst, { data }) => Math.max(worst, Number(data.drop)), 0);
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

function dataAfter(event: Beat, { kind, data }: Memo, owner: Fighter, world: RulesWorld): Values | null {
  if (kind === "stuck") return data;
  if (kind === "lifted") return isHeld(owner, world) || heightOver(owner, data) > 0 ? data : null;
  return countDown(event, data);
}

export function agedMemos(event: Beat, context: MoveContext): Outcome[] {
  if (context.memos.length === 0) return [];
  return context.memos.flatMap((memo) => {
    const owner = context.by.find(({ id }) => id === memo.by);
    const data = owner ? dataAfter(event, memo, owner, context) : memo.data;
    return data === memo.data ? [] : data ? setMemo(memo, data) : endMemo(memo);
  });
}

export function standing(creature: Fighter, world: RulesWorld): { text: Text }[] {
  const drop = feintDropOn(creature, world);
  const feet = strandedHeightOf(creature, world);
  return Object.entries({
    stranded: feet,
    feinted: drop,
    braced: isBraced(creature, world),
    stuck: stuckWeaponOf(creature, world),
  })
    .filter(([, applies]) => applies)
    .map(([key]) => ({ text: words(`standing.${key}`, { drop, feet }) }));
}
