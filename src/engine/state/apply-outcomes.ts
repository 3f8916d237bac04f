/** Works out the world after some outcomes. This is apart from `outcomes.ts`, which every world fetches at start-up. */
import type { Hold } from "./holds.ts";
import { memosAfter } from "./memos.ts";
import type { Outcome } from "./outcomes.ts";
import type { Snapshot } from "./world.ts";

type HoldChange = Extract<Outcome, { type: "hold" }>;

/** The source of some outcomes. New holds take their ids from it, so applying the outcomes twice adds nothing. */
export interface Origin {
  readonly ruleset: string;
  readonly exchange: string;
}

function holdAfter(id: string, before: Hold | undefined, outcome: HoldChange, ruleset: string): Hold {
  const { holder, held, stage, data } = outcome;
  const { length = before?.length, adopted = before?.adopted, grab = before?.grab } = outcome;
  const { despiteImmunityOf = before?.despiteImmunityOf } = outcome;
  // A grab is its maker's own, so it does not pass to whoever turns the hold round.
  const isLetOut = (before?.grab?.inside ?? before?.grab?.kind) !== undefined && before?.stage !== stage;
  const keepsGrab = grab && !isLetOut && (!before || before.holder === holder);
  const hold: Hold = { id, holder, held, ruleset, stage, data };
  if (length) hold.length = length;
  if (adopted) hold.adopted = adopted;
  if (keepsGrab) hold.grab = grab;
  if (despiteImmunityOf) hold.despiteImmunityOf = despiteImmunityOf;
  return hold;
}

export function holdsAfter(holds: readonly Hold[], outcomes: readonly Outcome[], origin: Origin): Hold[] {
  let after = holds.slice();
  outcomes.forEach((outcome, index) => {
    if (outcome.type === "end-hold") after = after.filter(({ id }) => id !== outcome.id);
    if (outcome.type !== "hold") return;
    const id = outcome.id ?? `${origin.exchange}n${index}`;
    const found = after.findIndex((hold) => hold.id === id);
    const place = found < 0 ? after.length : found;
    after[place] = holdAfter(id, after[place], outcome, origin.ruleset);
  });
  return after;
}

type StoredCreature = Snapshot["creatures"][number];

function changeStat(creature: StoredCreature, stat: string, change: number): StoredCreature {
  const value = creature.stats[stat];
  if (typeof value !== "number") return creature;
  const after = { ...creature };
  after.stats = { ...creature.stats };
  after.stats[stat] = value + change;
  return after;
}

function creatureAfter(
  creature: StoredCreature,
  outcome: Extract<Outcome, { creature: string }>,
): StoredCreature {
  if (outcome.type === "damage")
    return outcome.spared ? creature : changeStat(creature, "hp", -outcome.amount);
  if (outcome.type === "resource") return changeStat(creature, outcome.stat, outcome.change);
  const others = creature.conditions.filter((condition) => condition !== outcome.condition);
  return { ...creature, conditions: outcome.on ? [...others, outcome.condition] : others };
}

/** The world after an exchange, where there are no sheets to write to. */
export function snapshotAfter(snapshot: Snapshot, outcomes: readonly Outcome[], origin: Origin): Snapshot {
  const { inCombat, acting, options, thisRound } = snapshot;
  let { creatures, holds, memos = [] } = snapshot;
  let [changesHolds, changesMemos] = [false, false];
  for (const outcome of outcomes) {
    if (outcome.type === "hold" || outcome.type === "end-hold") changesHolds = true;
    else if (outcome.type === "memo") changesMemos = true;
    else if (outcome.type !== "move")
      creatures = creatures.map((each) =>
        each.id === outcome.creature ? creatureAfter(each, outcome) : each,
      );
  }
  if (changesHolds) holds = holdsAfter(holds, outcomes, origin);
  if (changesMemos) memos = memosAfter(memos, outcomes, origin.ruleset);
  return { creatures, holds, memos, inCombat, acting, options, thisRound };
}
