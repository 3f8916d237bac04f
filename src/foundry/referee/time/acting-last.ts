/** Gives the last turn of the round to creatures whose hold says that they act last. */
import * as v from "valibot";
import { rulesets, stageOf } from "../../../engine/index.ts";
import { adapter } from "../../core/game-system.ts";
import { MODULE_ID, rawFlag } from "../../core/module.ts";
import { deletion } from "../../core/versions.ts";
import { confirmed } from "../../core/writes.ts";
import { actingIn } from "../../scene/combat.ts";
import { holdsIn, stateOf } from "../../scene/state.ts";

/** A combatant's own initiative, and the one that Clinch gave it. */
const Delay = v.object({ from: v.number(), to: v.number() });

const reordering = new WeakSet<Combat>();

function actsLast({ token }: Combatant): boolean {
  if (!token?.parent) return false;
  return holdsIn(token.parent).some((hold) => {
    const ruleset = hold.held === token.id && rulesets.loaded(hold.ruleset);
    return ruleset && stageOf(ruleset, hold).heldActsLast;
  });
}

function hasHadTurn(combat: Combat, { token }: Combatant): boolean {
  const clock = token?.parent && stateOf(token.parent).clocks[combat.id ?? ""];
  return clock?.round === combat.round && clock.started.includes(token?.id ?? "");
}

function contenders(combat: Combat): Combatant[] {
  return combat.turns.filter(({ initiative, defeated }) => initiative !== null && !defeated);
}

/** Initiative that is a group's, or is a resource, is not Clinch's to change. */
function tooEarly(combat: Combat): Combatant[] {
  if (adapter().spendsInitiative || combat.turn === null) return [];
  const able = contenders(combat);
  return able
    .slice(0, able.findLastIndex((each) => !actsLast(each)) + 1)
    .filter((each) => actsLast(each) && !each._source.group && !hasHadTurn(combat, each))
    .filter((each) => combat.turns.indexOf(each) >= (combat.turn ?? 0));
}

function noLongerWaiting(combat: Combat, isNewRound: boolean): Combatant[] {
  if (!isNewRound || combat.turn !== 0) return [];
  return combat.turns.filter((each) => rawFlag(each, "delay") !== undefined && !actsLast(each));
}

export function needsReordering(combat: Combat, isNewRound: boolean): boolean {
  return tooEarly(combat).length + noLongerWaiting(combat, isNewRound).length > 0;
}

/** The turn marker follows its combatant while the order is being changed, and so is not to be believed. */
export function isBeingReordered(combat: Combat): boolean {
  return reordering.has(combat);
}

/** An initiative that has been rolled or typed since the delay is the combatant's own. */
export function ownInitiative(combatant: Combatant): number | null {
  const delay = rawFlag(combatant, "delay");
  return v.is(Delay, delay) && delay.to === combatant.initiative ? delay.from : combatant.initiative;
}

function afterAllOthers(combat: Combat): number {
  const numbers = combat.turns.flatMap(({ initiative }) => initiative ?? []);
  const [first = 0, last = 0] = [numbers[0], numbers.at(-1)];
  // Some systems play the lowest initiative first.
  return first < last ? last + 1 : last - 1;
}

/** Moves those who must wait to the end of the tracker, and puts back those who need wait no more. */
export async function reorder(combat: Combat, isNewRound: boolean): Promise<void> {
  const { round, turn } = combat;
  const write = (combatant: Combatant, change: Record<string, unknown>): Promise<unknown> =>
    confirmed(combatant.update(change, { turnEvents: false }));
  const keepTurnNumber = async (): Promise<void> => {
    if (combat.round === round && combat.turn !== turn)
      await confirmed(combat.update({ turn }, { turnEvents: false }));
  };
  reordering.add(combat);
  try {
    for (const each of noLongerWaiting(combat, isNewRound))
      await write(each, { initiative: ownInitiative(each), ...deletion(`flags.${MODULE_ID}`, "delay") });
    await keepTurnNumber();
    for (const each of tooEarly(combat)) {
      const delay = { from: ownInitiative(each), to: afterAllOthers(combat) };
      await write(each, { initiative: delay.to, [`flags.${MODULE_ID}.delay`]: delay });
    }
    await keepTurnNumber();
  } finally {
    reordering.delete(combat);
  }
}

/** Returns who is handed their moves. A group's member cannot be moved, so it is handed them with the last turn. */
export function dueToAct(combat: Combat, scene: Scene, combatantId: string | null): string[] {
  const acting = actingIn(combat, scene, combatantId);
  const waiting = combat.turns
    .filter((each) => each.sceneId === scene.id && each._source.group && actsLast(each))
    .flatMap(({ tokenId }) => tokenId ?? []);
  const isLastTurn = acting.includes(contenders(combat).at(-1)?.tokenId ?? "");
  return [...acting.filter((id) => !waiting.includes(id)), ...(isLastTurn ? waiting : [])];
}
