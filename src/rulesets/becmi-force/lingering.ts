/** The memos that outlast a move. Most last to the end of the next turn of the memo's `by`. */
import { endMemo } from "../../engine/index.ts";
import type { Hold, Memo, Outcome, Text } from "../../engine/index.ts";
import { words, type Fighter, type MoveContext, type RulesWorld } from "./declarations.ts";
import { amendMemo, readData, type MemoKind, type StoredData } from "./stored.ts";

export type Beat = "turnStart" | "turnEnd" | "roundEnd";

export function memosOn({ id }: Fighter, kind: MemoKind, { memos }: RulesWorld): Memo[] {
  return memos.filter((memo) => memo.on === id && memo.kind === kind);
}

export function isBraced(creature: Fighter, world: RulesWorld): boolean {
  return memosOn(creature, "brace", world).length > 0;
}

/** Returns whether a polearm has stopped this creature's charge, which ends its movement for the turn. */
export function isHalted(creature: Fighter, world: RulesWorld): boolean {
  return memosOn(creature, "halted", world).length > 0;
}

export function isStunned(creature: Fighter, world: RulesWorld): boolean {
  return memosOn(creature, "stun", world).length > 0;
}

/** Taking the Disarmed status off by hand frees the weapon too. */
export function stuckWeaponOf(creature: Fighter, world: RulesWorld): Memo | undefined {
  return creature.conditions.includes("disarmed") ? memosOn(creature, "stuck", world).at(-1) : undefined;
}

/** Returns a creature's height in feet over the `ground` that it was lifted from. */
export function heightOver({ place }: Fighter, lifted: Hold | Memo): number {
  return place ? Math.max(0, Math.round(place.elevation - (readData(lifted, "ground") ?? 0))) : 0;
}

function isHeld({ id }: Fighter, { holds }: RulesWorld): boolean {
  return holds.some(({ held }) => held === id);
}

/** Returns the height at which a creature has been left, if it was lifted and nothing holds it any more. */
export function strandedHeightOf(creature: Fighter, world: RulesWorld): number {
  const [lifted] = memosOn(creature, "lifted", world);
  return lifted && !isHeld(creature, world) ? heightOver(creature, lifted) : 0;
}

/** Feints do not add up. */
export function feintDropOn(creature: Fighter, world: RulesWorld): number {
  return memosOn(creature, "feint", world).reduce(
    (worst, memo) => Math.max(worst, readData(memo, "drop")),
    0,
  );
}

/** The mark that each beat leaves, in counting down to the end of a creature's next turn. */
export const COUNTDOWN: Record<Beat, StoredData | null> = {
  turnStart: { lastTurn: true },
  turnEnd: null,
  roundEnd: { lastRound: true },
};

/** Returns whether that turn has ended. Where only rounds are counted, it has ended by the second round's end. */
export function hasLapsed(event: Beat, counted: Hold | Memo): boolean {
  return event !== "turnStart" && readData(counted, event === "turnEnd" ? "lastTurn" : "lastRound");
}

export function agedMemos(event: Beat, context: MoveContext): Outcome[] {
  if (context.memos.length === 0) return [];
  return context.memos.flatMap((memo) => {
    const owner = context.by.find(({ id }) => id === memo.by);
    if (!owner || memo.kind === "stuck") return [];
    if (memo.kind === "lifted")
      return isHeld(owner, context) || heightOver(owner, memo) > 0 ? [] : endMemo(memo);
    if (hasLapsed(event, memo)) return endMemo(memo);
    const mark = COUNTDOWN[event];
    return mark ? amendMemo(memo, mark) : [];
  });
}

export function standing(creature: Fighter, world: RulesWorld): { text: Text }[] {
  const drop = feintDropOn(creature, world);
  const feet = strandedHeightOf(creature, world);
  return Object.entries({
    stranded: feet,
    feinted: drop,
    braced: isBraced(creature, world),
    halted: isHalted(creature, world),
    stuck: stuckWeaponOf(creature, world),
  })
    .filter(([, applies]) => applies)
    .map(([key]) => ({ text: words(`standing.${key}`, { drop, feet }) }));
}
