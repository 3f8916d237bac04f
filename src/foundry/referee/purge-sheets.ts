/** Puts right the numbers on sheets that only Clinch would ever have changed back. */
import { play, refusalOf, rulesets, startMove, sum, worldOf, type Ruleset } from "../../engine/index.ts";
import { numberAt } from "../../sheets/index.ts";
import { cardsAbout } from "../cards/store.ts";
import { adapter } from "../core/game-system.ts";
import { asOwnWrite } from "../core/module.ts";
import { confirmed } from "../core/writes.ts";
import { locateResource, payOutsideTally, readResource, tallyAfter } from "../creatures/resources.ts";
import { loadSituation, snapshotOf } from "../creatures/situation.ts";
import { changeState } from "../scene/state-writes.ts";
import { isInHold, stateOf } from "../scene/state.ts";
import { allTokens, tokensOf, type SceneToken } from "../scene/tokens.ts";

/** How far the ruleset's moves for a whole scene, such as its end, would change each of a creature's resources. */
function changesAtSceneEnd(ruleset: Ruleset, scene: Scene, { id }: SceneToken): Map<string, number> {
  const snapshot = snapshotOf(ruleset, scene, [id]);
  const changes = Object.entries(ruleset.moves)
    .filter(([, { forScene }]) => forScene)
    .map(([move]) => ({ move, by: [id], on: [], with: {} }))
    .filter((attempt) => !refusalOf(ruleset, snapshot, attempt))
    .flatMap((attempt) => play(startMove(ruleset, snapshot, attempt), () => undefined).outcomes ?? [])
    .flatMap((outcome) => (outcome.type === "resource" && outcome.creature === id ? [outcome] : []));
  const totalOf = (stat: string): number =>
    sum(changes.filter((each) => each.stat === stat).map(({ change }) => change));
  return new Map(changes.map(({ stat }) => [stat, totalOf(stat)]));
}

/** The cards are asked first, because the mapping may have changed since the field was spent. */
function fieldSpent(ruleset: Ruleset, scene: Scene, token: SceneToken, stat: string): string | undefined {
  const payment = cardsAbout(scene.id ?? "", [token.id])
    .flatMap(({ changes }) => changes?.resources ?? [])
    .find((each) => each.creature === token.id && each.stat === stat && each.path);
  return (payment ?? locateResource(ruleset, scene, token, stat)).path;
}

async function giveBack(ruleset: Ruleset, scene: Scene, token: SceneToken): Promise<void> {
  const changes = [...changesAtSceneEnd(ruleset, scene, token)];
  const refunds = changes.flatMap(([stat, change]) => {
    const location = { creature: token.id, stat, path: fieldSpent(ruleset, scene, token, stat) };
    // The part that the tally stands for never left the sheet.
    const owed = change + readResource(scene, { creature: token.id, stat });
    return location.path && owed > 0 ? [{ ...location, to: readResource(scene, location) + owed }] : [];
  });
  if (refunds.length === 0) return;
  await payOutsideTally(token, refunds);
  const settled = changes.map(([stat]) => ({ creature: token.id, stat, to: 0 }));
  await changeState(scene, { resources: tallyAfter(scene, settled) });
}

export async function giveBackResources(): Promise<void> {
  for (const scene of game.scenes) {
    for (const token of tokensOf(scene, Object.keys(stateOf(scene).resources))) {
      // The tally does not say which ruleset spent it.
      for (const id of rulesets.ids) await giveBack(await rulesets.load(id), scene, token);
    }
  }
}

async function clearCountersOf(scene: Scene, token: SceneToken): Promise<void> {
  const { ruleset, snapshot } = await loadSituation(scene, [token.id]);
  // The counter of a grapple that the system made by itself is the system's.
  if (snapshot.holds.some(({ holder, adopted }) => holder === token.id && adopted)) return;
  const [held, free] = [snapshot.holds, []].map((holds) => {
    const world = worldOf({ ...snapshot, holds });
    return ruleset.values?.(world.creature(token.id), world) ?? {};
  });
  const cleared = Object.entries(adapter().counters ?? {}).flatMap(([name, path]) =>
    held?.[name] !== free?.[name] && numberAt(token.actor?.system, path) !== null
      ? [[`system.${path}`, free?.[name] ?? 0] as const]
      : [],
  );
  if (token.actor && cleared.length > 0)
    await confirmed(token.actor.update(Object.fromEntries(cleared), asOwnWrite()));
}

export async function clearCounters(): Promise<void> {
  if (!adapter().counters) return;
  for (const scene of game.scenes)
    for (const token of allTokens(scene).filter(isInHold)) await clearCountersOf(scene, token);
}
