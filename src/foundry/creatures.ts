import {
  memosAbout,
  readFields,
  rulesets,
  tangleOf,
  type Ruleset,
  type Snapshot,
  type Values,
} from "../engine/index.ts";
import { resolveStats, type Resolved } from "../sheets/index.ts";
import { combatOf } from "./combat.ts";
import { adapter, host } from "./game-system.ts";
import { holdsIn, memosIn, stateOf } from "./hold-store.ts";
import { placeOf } from "./map/places.ts";
import { declined } from "./notices.ts";
import { withResources } from "./resources.ts";
import { activeRulesetId, optionsOf } from "./settings.ts";
import { conditionsOf } from "./statuses.ts";
import { subjectOf } from "./subjects.ts";

/** A token that stands in a scene, and so has an id. */
export type Token = TokenDocument.Stored;

export function requireScene(id: string): Scene {
  const scene = game.scenes.get(id);
  if (!scene) throw declined("sceneGone");
  return scene;
}

export function tokenIn(scene: Scene | null | undefined, id: string): Token | undefined {
  return scene?.tokens.get(id) as Token | undefined;
}

export function allTokens(scene: Scene): Token[] {
  return scene.tokens.contents as Token[];
}

export function requireToken(scene: Scene, id: string): Token {
  const token = tokenIn(scene, id);
  if (!token) throw declined("tokenGone");
  return token;
}

export function requireActor(token: Token): Actor {
  if (!token.actor) throw declined("noActor", { who: token });
  return token.actor;
}

export function tokensOf(scene: Scene, ids: readonly string[]): Token[] {
  return ids.flatMap((id) => tokenIn(scene, id) ?? []);
}

export function owns(user: User, token: Token | undefined): boolean {
  return user.isGM || (token?.actor?.testUserPermission(user, "OWNER") ?? false);
}

export function isPlayers(token: Token | undefined): boolean {
  return token?.actor?.hasPlayerOwner ?? false;
}

export function hitPointsOf(token: Token | undefined): number | null {
  return token?.actor ? (adapter(token.actor).traits(token.actor, host).hp ?? null) : null;
}

/** Each stat, with where it came from. A token with no actor has none. */
export function resolvedStatsOf(ruleset: Ruleset, token: Token): Record<string, Resolved> {
  return token.actor ? resolveStats(ruleset, subjectOf(token.actor, token), optionsOf(ruleset)) : {};
}

function statsOf(ruleset: Ruleset, scene: Scene, token: Token): Values {
  const stats = readFields(ruleset.stats, {}).values;
  for (const [stat, { value }] of Object.entries(resolvedStatsOf(ruleset, token))) stats[stat] = value;
  return withResources(ruleset, scene, token, stats);
}

/** A hold keeps the ruleset that it began under, and whoever joins it plays by the same one. */
export function rulesetIdFor(scene: Scene, creatures: readonly string[]): string {
  return tangleOf(holdsIn(scene), creatures).holds[0]?.ruleset ?? activeRulesetId();
}

/** The given creatures and all that are tangled with them, as they are now. */
export function snapshotOf(ruleset: Ruleset, scene: Scene, seeds: readonly string[]): Snapshot {
  const { creatures, holds } = tangleOf(holdsIn(scene), seeds);
  return {
    // Copies, so that a ruleset that writes to what it is given cannot reach the scene's own state.
    holds: structuredClone(holds),
    memos: structuredClone(
      memosAbout(memosIn(scene), creatures).filter((memo) => memo.ruleset === ruleset.id),
    ),
    inCombat: combatOf(scene, creatures) !== undefined,
    options: optionsOf(ruleset),
    creatures: tokensOf(scene, creatures).map((token) => ({
      id: token.id,
      stats: statsOf(ruleset, scene, token),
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

export async function loadRulesetsInUse(): Promise<void> {
  const held = game.scenes.contents.flatMap((scene) => stateOf(scene).holds.map(({ ruleset }) => ruleset));
  await Promise.all([...new Set([activeRulesetId(), ...held])].map((id) => rulesets.load(id)));
}
