import { holdsOf, STATUSES, statusesFromHolds, type Status } from "../engine/index.ts";
import { allTokens, loadRulesetsInUse, situationOf, tokensOf, type Token } from "./creatures.ts";
import { holdsIn, stateProblem } from "./hold-store.ts";
import { MODULE_ID, rawFlag } from "./module.ts";
import { registerStatuses, statusId } from "./statuses.ts";
import { iconAlwaysShown } from "./versions.ts";

/** The status that Clinch added this effect for, if it did. */
export function managedStatus(effect: ActiveEffect): Status | undefined {
  const flag = rawFlag(effect, "status");
  return STATUSES.find((status) => status === flag);
}

/** The tokens through which holds could give an actor a status. A linked actor may have some on every scene. */
export function appearancesOf(actor: Actor): { scene: Scene; token: Token }[] {
  const own = actor.token as Token | null;
  if (own) return own.parent ? [{ scene: own.parent, token: own }] : [];
  return game.scenes.contents.flatMap((scene) => {
    const inHolds = new Set(holdsIn(scene).flatMap(({ holder, held }) => [holder, held]));
    const tokens = stateProblem(scene) ? allTokens(scene) : tokensOf(scene, [...inHolds]);
    return tokens
      .filter((token) => token.actorLink && token.actorId === actor.id)
      .map((token) => ({ scene, token }));
  });
}

/** Null where holds that cannot be read might have a say. */
function wantedStatuses(actor: Actor): Set<Status> | null {
  const wanted = new Set<Status>();
  for (const { scene, token } of appearancesOf(actor)) {
    if (stateProblem(scene)) return null;
    if (holdsOf(holdsIn(scene), token.id).length === 0) continue;
    const situation = situationOf(scene, [token.id]);
    if (!situation) return null;
    for (const status of statusesFromHolds(situation.ruleset, situation.snapshot).get(token.id) ?? [])
      wanted.add(status);
  }
  return wanted;
}

/** Reads the effects and not `actor.statuses`, from which a system drops what the creature is immune to. */
export function showsStatus(actor: Actor, status: Status): boolean {
  const id = statusId(status);
  return actor.effects.some((effect) => effect.statuses.has(id));
}

async function effectData(status: Status): Promise<ActiveEffect.CreateData> {
  const effect = await ActiveEffect.implementation.fromStatusEffect(statusId(status));
  const data = effect.toObject();
  return {
    ...data,
    ...iconAlwaysShown(),
    flags: { ...data.flags, [MODULE_ID]: { status } },
  } as ActiveEffect.CreateData;
}

async function reconcileActor(actor: Actor): Promise<void> {
  const wanted = wantedStatuses(actor);
  if (!wanted) return;
  const stale = actor.effects.filter((effect) => {
    const status = managedStatus(effect);
    return status !== undefined && !wanted.has(status);
  });
  const staleIds = stale.flatMap(({ id }) => id ?? []);
  if (staleIds.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", staleIds);
  const missing = await Promise.all(
    [...wanted].filter((status) => !showsStatus(actor, status)).map(effectData),
  );
  // Some systems know their statuses by a fixed effect id.
  if (missing.length > 0) await actor.createEmbeddedDocuments("ActiveEffect", missing, { keepId: true });
}

/** Makes the actors' statuses match the holds. It removes only what Clinch added, and is safe to repeat. */
export async function reconcile(actors: readonly (Actor | null)[]): Promise<void> {
  await loadRulesetsInUse();
  registerStatuses();
  await Promise.all([...new Set(actors)].flatMap((actor) => (actor ? [reconcileActor(actor)] : [])));
}

export function reconcileCreatures(scene: Scene, creatures: readonly string[]): Promise<void> {
  return reconcile(tokensOf(scene, creatures).map(({ actor }) => actor));
}
