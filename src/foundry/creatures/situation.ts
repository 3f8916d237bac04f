import {
  countsUnder,
  memosAbout,
  rulesets,
  tangleOf,
  type Ruleset,
  type Snapshot,
} from "../../engine/index.ts";
import { activeRulesetId, optionsOf } from "../core/settings.ts";
import { conditionsOf } from "../effects/statuses.ts";
import { placeOf } from "../map/places.ts";
import { actingIn, combatOf } from "../scene/combat.ts";
import { holdsIn, memosIn, stateOf } from "../scene/state.ts";
import { tokensOf } from "../scene/tokens.ts";
import { withResources } from "./resources.ts";
import { statsOf } from "./stats.ts";

/** A hold keeps the ruleset that it began under, and whoever joins it plays by the same one. */
export function rulesetIdFor(scene: Scene, creatures: readonly string[]): string {
  return tangleOf(holdsIn(scene), creatures).holds[0]?.ruleset ?? activeRulesetId();
}

/** The given creatures and all that are tangled with them, as they are now. */
export function snapshotOf(ruleset: Ruleset, scene: Scene, seeds: readonly string[]): Snapshot {
  const { creatures, holds } = tangleOf(holdsIn(scene), seeds);
  const combat = combatOf(scene, creatures);
  return {
    // Copies, so that a ruleset that writes to what it is given cannot reach the scene's own state.
    holds: structuredClone(holds),
    memos: structuredClone(
      memosAbout(memosIn(scene), creatures).filter((memo) => countsUnder(memo, ruleset.id)),
    ),
    inCombat: combat !== undefined,
    ...(combat?.combatant ? { acting: actingIn(combat, scene, combat.combatant.id) } : {}),
    options: optionsOf(ruleset),
    creatures: tokensOf(scene, creatures).map((token) => ({
      id: token.id,
      stats: withResources(ruleset, scene, token, statsOf(ruleset, token)),
      conditions: token.actor ? conditionsOf(token.actor) : [],
      ...(ruleset.readsMap ? { place: placeOf(scene, token) } : {}),
    })),
  };
}

export interface Situation {
  readonly ruleset: Ruleset;
  readonly snapshot: Snapshot;
}

export async function loadSituation(scene: Scene, seeds: readonly string[]): Promise<Situation> {
  const ruleset = await rulesets.load(rulesetIdFor(scene, seeds));
  return { ruleset, snapshot: snapshotOf(ruleset, scene, seeds) };
}

/** For drawing, which cannot wait. Null until the ruleset has been fetched. */
export function situationOf(scene: Scene, seeds: readonly string[]): Situation | null {
  const ruleset = rulesets.loaded(rulesetIdFor(scene, seeds));
  return ruleset ? { ruleset, snapshot: snapshotOf(ruleset, scene, seeds) } : null;
}

export function rulesetsInUse(): string[] {
  const held = game.scenes.contents.flatMap((scene) => stateOf(scene).holds.map(({ ruleset }) => ruleset));
  return [...new Set([activeRulesetId(), ...held])];
}

export async function loadRulesetsInUse(): Promise<void> {
  await Promise.all(rulesetsInUse().map((id) => rulesets.load(id)));
}
