import { isBonds, memosAbout, rulesets } from "../../../engine/index.ts";
import { MODULE_ID } from "../../core/module.ts";
import { confirmed } from "../../core/writes.ts";
import { tallyAfter } from "../../creatures/resources.ts";
import { combatOf, orderIn, restartsOf, scenesOf } from "../../scene/combat.ts";
import { changeState } from "../../scene/state-writes.ts";
import { holdsIn, memosIn, stateOf, stateProblem } from "../../scene/state.ts";
import { reconcileCreatures } from "../changes/reconcile.ts";
import { asReferee } from "../queue.ts";

/** The tally does not say under which ruleset a stat was spent, and the GM may have changed ruleset since. */
async function statsOfOneFight(): Promise<string[]> {
  const loaded = await Promise.allSettled(rulesets.ids.map((id) => rulesets.load(id)));
  return loaded
    .flatMap((result) => (result.status === "fulfilled" ? Object.entries(result.value.stats) : []))
    .flatMap(([stat, { lastsOneFight }]) => (lastsOneFight ? stat : []));
}

/** Creatures that are still in a hold fight on, with or without a tracker. */
async function forgetFight(scene: Scene, combatants: readonly string[]): Promise<void> {
  const holds = holdsIn(scene);
  const done = combatants.filter((id) => !holds.some(({ holder, held }) => holder === id || held === id));
  const fleeting = done.some((id) => id in stateOf(scene).resources) ? await statsOfOneFight() : [];
  const refunds = done.flatMap((creature) =>
    Object.keys(stateOf(scene).resources[creature] ?? {})
      .filter((stat) => fleeting.includes(stat))
      .map((stat) => ({ creature, stat, to: 0 })),
  );
  const memos = memosIn(scene);
  const ended = memosAbout(memos, done).filter((memo) => !isBonds(memo));
  await changeState(scene, {
    memos: memos.filter((memo) => !ended.includes(memo)),
    resources: tallyAfter(scene, refunds),
  });
  await reconcileCreatures(scene, [
    ...refunds.map(({ creature }) => creature),
    ...ended.map(({ on }) => on),
    ...combatants.filter((id) => !done.includes(id)),
  ]);
}

export function onCombatDeleted(combat: Combat): void {
  for (const scene of scenesOf(combat).filter((each) => !stateProblem(each))) {
    const combatants = orderIn(combat, scene);
    asReferee(() => forgetFight(scene, combatants));
  }
}

/** The fight is over for a creature that is taken out of the tracker. */
export function onCombatantDeleted({ token }: Combatant): void {
  const [scene, id] = [token?.parent, token?.id];
  if (scene && id && !stateProblem(scene) && !combatOf(scene, [id]))
    asReferee(() => forgetFight(scene, [id]));
}

/** A combat that is taken back to before its first round begins afresh. */
export function onCombatReset(combat: Combat): void {
  asReferee(async () => {
    if (!game.combats.has(combat.id ?? "")) return;
    const changes: Record<string, number> = { [`flags.${MODULE_ID}.restarts`]: restartsOf(combat) + 1 };
    await confirmed(combat.update(changes));
    for (const scene of scenesOf(combat).filter((each) => !stateProblem(each))) {
      const clocks = Object.entries(stateOf(scene).clocks).filter(([key]) => key !== combat.id);
      await changeState(scene, { clocks: Object.fromEntries(clocks) });
    }
  });
}
