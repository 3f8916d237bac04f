import { memosAbout, rulesets } from "../../../engine/index.ts";
import { tallyAfter } from "../../creatures/resources.ts";
import { rulesetIdFor } from "../../creatures/situation.ts";
import { orderIn, scenesOf } from "../../scene/combat.ts";
import { changeState, holdsIn, memosIn, stateOf, stateProblem } from "../../scene/state.ts";
import { reconcileCreatures } from "../changes/reconcile.ts";
import { asReferee } from "../queue.ts";

/** Creatures that are still in a hold fight on, with or without a tracker. */
async function forgetFight(scene: Scene, combatants: readonly string[]): Promise<void> {
  const holds = holdsIn(scene);
  const done = combatants.filter((id) => !holds.some(({ holder, held }) => holder === id || held === id));
  const { stats } = await rulesets.load(rulesetIdFor(scene, done));
  const refunds = done.flatMap((creature) =>
    Object.keys(stateOf(scene).resources[creature] ?? {})
      .filter((stat) => stats[stat]?.lastsOneFight)
      .map((stat) => ({ creature, stat, to: 0 })),
  );
  const memos = memosIn(scene);
  const ended = memosAbout(memos, done);
  await changeState(scene, {
    memos: memos.filter((memo) => !ended.includes(memo)),
    resources: tallyAfter(scene, refunds),
  });
  await reconcileCreatures(scene, [...refunds.map(({ creature }) => creature), ...ended.map(({ on }) => on)]);
}

export function onCombatDeleted(combat: Combat): void {
  for (const scene of scenesOf(combat).filter((each) => !stateProblem(each))) {
    const combatants = orderIn(combat, scene);
    asReferee(() => forgetFight(scene, combatants));
  }
}
