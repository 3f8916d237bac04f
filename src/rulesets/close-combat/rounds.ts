/** The effects of passing time, and of having just left a fight. */
import {
  endHold,
  endMemo,
  isDown,
  say,
  setMemo,
  unique,
  type Exchange,
  type GameEvent,
  type Hold,
  type Outcome,
} from "../../engine/index.ts";
import { words, type Fighter, type MoveContext, type RulesWorld } from "./declarations.ts";
import { readData, writeHold, type HoldData } from "./stored.ts";

const BROKE_FREE = "broke-free";

/** Outside combat nothing would end the round, so the creature is not kept in its place. */
export function keepInPlace({ id }: Fighter, { inCombat }: RulesWorld): Outcome[] {
  return inCombat ? [setMemo({ kind: BROKE_FREE, by: id, on: id })] : [];
}

export function hasJustBrokenFree({ id }: Fighter, { memos, inCombat }: RulesWorld): boolean {
  return inCombat && memos.some(({ kind, on }) => kind === BROKE_FREE && on === id);
}

/** Counts the rounds that have begun under a pin. */
function roundsBegun(hold: Hold): number {
  return readData(hold, "wholeRound") ? readData(hold, "rounds") : 0;
}

/** A side loses its fallen, a pin that has lasted enough whole rounds becomes Held, and the freed may move again. */
export function* react(event: GameEvent, { by, holds, memos, creature, options }: MoveContext): Exchange {
  if (event === "moved") return [];
  const isConcerned = (id: string): boolean => by.some((each) => each.id === id);
  const fallen = holds.filter(({ holder }) => isConcerned(holder) && isDown(creature(holder)));
  const opensRound = event === "roundEnd" || event === "combatStart";
  const lapsed = opensRound ? memos.filter(({ on }) => isConcerned(on)).map(endMemo) : [];
  const pins = holds.filter((hold) => opensRound && hold.stage === "pinned" && !fallen.includes(hold));
  if (fallen.length + pins.length === 0) return lapsed;
  const longest = pins.filter((hold) => event === "roundEnd" && roundsBegun(hold) >= options.roundsToHeld);
  const ripe = pins.filter(({ held }) => longest.some((hold) => hold.held === held));
  const aged = (hold: Hold): HoldData => ({
    wholeRound: true,
    rounds: event === "roundEnd" ? roundsBegun(hold) + 1 : Math.max(1, roundsBegun(hold)),
  });
  const names = (ids: string[]): Fighter[] => unique(ids).map(creature);
  yield* say(
    ...(fallen.length > 0 ? [words("said.fell", { who: names(fallen.map(({ holder }) => holder)) })] : []),
    ...(ripe.length > 0 ? [words("said.held", { who: names(ripe.map(({ held }) => held)) })] : []),
  );
  return [
    ...lapsed,
    ...fallen.map(endHold),
    ...pins.map((hold) =>
      ripe.includes(hold) ? writeHold(hold, "held") : writeHold(hold, "pinned", aged(hold)),
    ),
  ];
}
