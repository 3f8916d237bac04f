/** Reads combats by their documents alone, since `game.combat` depends on what a client is viewing. */
import { rawFlag } from "../core/module.ts";

/** The token ids in turn order. */
export function orderIn(combat: { turns: readonly Combatant[] }, scene: Scene): string[] {
  return [
    ...new Set(
      combat.turns.flatMap(({ sceneId, tokenId }) => (sceneId === scene.id && tokenId ? [tokenId] : [])),
    ),
  ];
}

export function scenesOf(combat: Combat): Scene[] {
  return [...new Set(combat.turns.map(({ sceneId }) => sceneId))].flatMap(
    (id) => game.scenes.get(id ?? "") ?? [],
  );
}

/** The one combat whose rounds count for these creatures, though they may be in several. */
export function combatOf(scene: Scene, creatures: readonly string[]): Combat | undefined {
  return game.combats
    .filter((combat) => combat.started && orderIn(combat, scene).some((id) => creatures.includes(id)))
    .sort((a, b) => Number(b.active) - Number(a.active) || a.id.localeCompare(b.id))[0];
}

export function findCombatant(id: string): Combatant | undefined {
  return game.combats.contents.flatMap(({ combatants }) => combatants.get(id) ?? [])[0];
}

/** How many times the combat has been taken back to before its first round. */
export function restartsOf(combat: Combat): number {
  const restarts = rawFlag(combat, "restarts");
  return typeof restarts === "number" ? restarts : 0;
}

/** Names the round that these creatures are in. A combat that is begun again has new rounds. */
export function roundOf(scene: Scene, creatures: readonly string[]): string | null {
  const combat = combatOf(scene, creatures);
  if (!combat) return null;
  const restarts = restartsOf(combat);
  return [combat.id, combat.round, ...(restarts > 0 ? [restarts] : [])].join(":");
}

/** Names the turn that these creatures' combat is at. */
export function turnOf(scene: Scene, creatures: readonly string[]): string | null {
  const round = roundOf(scene, creatures);
  return round && `${round}:${combatOf(scene, creatures)?.combatant?.id ?? ""}`;
}

/** Whose turn it is. With group initiative that is a whole group, whose members may get no turn of their own. */
export function actingIn(combat: Combat, scene: Scene, combatantId: string | null): string[] {
  const group = combat.turns.find(({ id }) => id === combatantId)?._source.group;
  return combat.turns
    .filter(
      ({ id, sceneId, _source }) =>
        sceneId === scene.id && (id === combatantId || (group && _source.group === group)),
    )
    .flatMap(({ tokenId }) => tokenId ?? []);
}
