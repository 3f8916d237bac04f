/** An effect document puts a status or a modifier on an actor: an Active Effect, or in some systems an item. */
import { writeRemaining } from "../core/concurrency.ts";
import { adapter } from "../core/game-system.ts";
import { asOwnWrite, rawFlag } from "../core/module.ts";
import { iconShown } from "../core/versions.ts";
import { confirmed } from "../core/writes.ts";

export type EffectDocument = ActiveEffect | Item;

export function effectsOn(actor: Actor): EffectDocument[] {
  const { itemStatuses } = adapter();
  const items = itemStatuses ? actor.items.filter((item) => itemStatuses.idOf(item) !== undefined) : [];
  return [...actor.effects.contents, ...items];
}

export function isEffectDocument(document: EffectDocument): boolean {
  return document.documentName === "ActiveEffect" || adapter().itemStatuses?.idOf(document) !== undefined;
}

/** Whether Clinch added the effect for a hold, and so takes it away again. */
export function isManaged(effect: EffectDocument): boolean {
  return rawFlag(effect, "signature") !== undefined;
}

/** An effect that is switched off or suppressed does nothing. */
export function isInForce(effect: EffectDocument): boolean {
  return effect.documentName !== "ActiveEffect" || effect.active;
}

export function effectShows(effect: EffectDocument, statusId: string): boolean {
  return effect.documentName === "ActiveEffect"
    ? effect.active && effect.statuses.has(statusId)
    : adapter().itemStatuses?.idOf(effect) === statusId;
}

function hasEffect(actor: Actor, id: unknown): boolean {
  return effectsOn(actor).some((effect) => effect.id === id);
}

function createEffects(actor: Actor, data: object[]): Promise<unknown> {
  if (adapter().itemStatuses)
    return actor.createEmbeddedDocuments("Item", data as Item.CreateData[], asOwnWrite());
  // Some systems know their statuses by a fixed effect id.
  return actor.createEmbeddedDocuments("ActiveEffect", data as ActiveEffect.CreateData[], {
    keepId: true,
    ...asOwnWrite(),
  });
}

/** A status's fixed id may belong to an effect that is switched off, which is its owner's to keep. */
function withFreeId(actor: Actor, data: object): object {
  const namesake = effectsOn(actor).find(({ id }) => id === Reflect.get(data, "_id"));
  return namesake && !isInForce(namesake) ? { ...data, _id: foundry.utils.randomID() } : data;
}

export async function addEffects(actor: Actor, data: readonly object[]): Promise<void> {
  await writeRemaining(
    data.map((effect) => withFreeId(actor, effect)),
    (effect) => hasEffect(actor, Reflect.get(effect, "_id")),
    (missing) => confirmed(createEffects(actor, missing)),
  );
}

function updateEffects(actor: Actor, updates: readonly { _id: string | null }[]): Promise<void> {
  return writeRemaining(
    updates,
    ({ _id }) => !hasEffect(actor, _id),
    (left) => confirmed(actor.updateEmbeddedDocuments("ActiveEffect", left, asOwnWrite())),
  );
}

/** Gives each effect the note, origin, icon and flags of the data that would have replaced it. */
export function amendEffects(actor: Actor, wanted: ReadonlyMap<EffectDocument, object>): Promise<void> {
  const updates = [...wanted].map(([{ id }, data]) => {
    const { description, origin = null, showIcon, flags } = data as Record<string, unknown>;
    return { _id: id, description, origin, flags, ...(showIcon === undefined ? {} : { showIcon }) };
  });
  return updateEffects(actor, updates);
}

/** Changes effects in place, since other modules and the text that floats over a token take a new one for a new status. */
export async function showIcons(actor: Actor, wanted: ReadonlyMap<EffectDocument, boolean>): Promise<void> {
  const updates = [...wanted].flatMap(([{ documentName, id, _source }, isShown]) => {
    const { showIcon } = iconShown(isShown);
    const isDue =
      documentName === "ActiveEffect" &&
      showIcon !== undefined &&
      showIcon !== Reflect.get(_source, "showIcon");
    return isDue ? [{ _id: id, showIcon }] : [];
  });
  await updateEffects(actor, updates);
}

export async function removeEffects(actor: Actor, effects: readonly EffectDocument[]): Promise<void> {
  for (const type of ["ActiveEffect", "Item"] as const) {
    await writeRemaining(
      effects.flatMap(({ documentName, id }) => (documentName === type && id ? [id] : [])),
      (id) => !hasEffect(actor, id),
      (ids) => confirmed(actor.deleteEmbeddedDocuments(type, ids, asOwnWrite())),
    );
  }
}
