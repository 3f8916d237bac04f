/** A mark is the document that puts a status or a modifier on an actor: an Active Effect, or in some systems an item. */
import { writeRemaining } from "./concurrency.ts";
import { adapter } from "./game-system.ts";
import { asOwnWrite, rawFlag } from "./module.ts";
import { confirmed } from "./writes.ts";

export type Mark = ActiveEffect | Item;

export function marksOn(actor: Actor): Mark[] {
  const { itemStatuses } = adapter();
  const items = itemStatuses ? actor.items.filter((item) => itemStatuses.idOf(item) !== undefined) : [];
  return [...actor.effects.contents, ...items];
}

export function isMark(document: Mark): boolean {
  return document.documentName === "ActiveEffect" || adapter().itemStatuses?.idOf(document) !== undefined;
}

/** Clinch added it for a hold, and takes it away again. */
export function isManaged(mark: Mark): boolean {
  return rawFlag(mark, "signature") !== undefined;
}

export function markShows(mark: Mark, statusId: string): boolean {
  return mark.documentName === "ActiveEffect"
    ? mark.statuses.has(statusId)
    : adapter().itemStatuses?.idOf(mark) === statusId;
}

function hasMark(actor: Actor, id: unknown): boolean {
  return marksOn(actor).some((mark) => mark.id === id);
}

function createMarks(actor: Actor, data: object[]): Promise<unknown> {
  if (adapter().itemStatuses) return actor.createEmbeddedDocuments("Item", data as Item.CreateData[]);
  // Some systems know their statuses by a fixed effect id.
  return actor.createEmbeddedDocuments("ActiveEffect", data as ActiveEffect.CreateData[], { keepId: true });
}

export async function addMarks(actor: Actor, data: readonly object[]): Promise<void> {
  await writeRemaining(
    data,
    (mark) => hasMark(actor, Reflect.get(mark, "_id")),
    (missing) => confirmed(createMarks(actor, missing)),
  );
}

export async function removeMarks(actor: Actor, marks: readonly Mark[]): Promise<void> {
  for (const type of ["ActiveEffect", "Item"] as const) {
    await writeRemaining(
      marks.flatMap(({ documentName, id }) => (documentName === type && id ? [id] : [])),
      (id) => !hasMark(actor, id),
      (ids) => confirmed(actor.deleteEmbeddedDocuments(type, ids, asOwnWrite())),
    );
  }
}
