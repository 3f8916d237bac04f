/** The stored world. The server and every page apply the same operations to their own copy of it. */
import { merge } from "./merge.ts";

export const COLLECTIONS = {
  User: "users",
  Actor: "actors",
  Item: "items",
  ActiveEffect: "effects",
  Scene: "scenes",
  Token: "tokens",
  Wall: "walls",
  Region: "regions",
  ChatMessage: "messages",
  Combat: "combats",
  Combatant: "combatants",
  CombatantGroup: "groups",
  Macro: "macros",
  JournalEntry: "journal",
};
export const GAMEMASTER = 4;
export const ASSISTANT = 3;
export const OWNER = 3;

export interface Operation {
  action: "create" | "update" | "delete";
  type: keyof typeof COLLECTIONS;
  /** A UUID, or null for a world document. */
  parent: string | null;
  /** Each has an `_id`. */
  data: Record<string, unknown>[];
  options: Record<string, unknown>;
}

/** The stored data along a UUID, outermost first. An unlinked token's actor is the token's delta. */
export function lineage(world, uuid: string | null) {
  const parts = uuid?.split(".") ?? [];
  const found = [];
  for (let index = 0; index < parts.length; index += 2) {
    const [type, id] = [parts[index], parts[index + 1]];
    const parent = found.at(-1);
    const source =
      type === "Actor" && parent
        ? parent.source.delta
        : (parent?.source ?? world)[COLLECTIONS[type]].find((each) => each._id === id);
    if (!source) throw new Error(`${uuid} does not exist.`);
    found.push({ type, source });
  }
  return found;
}

/** Checks the whole operation before it changes anything. */
export function applyOperation(world, { action, type, parent, data }: Operation, update = merge): void {
  const holder = lineage(world, parent).at(-1)?.source ?? world;
  if (type === "Actor" && parent) {
    for (const changes of data) merge(holder.delta, { ...changes, _id: null });
    return;
  }
  const list = (holder[COLLECTIONS[type]] ??= []);
  const find = ({ _id }) => list.find((each) => each._id === _id);
  for (const entry of data) {
    if (action === "create" && find(entry))
      throw new Error(`The _id [${entry._id}] already exists in ${type}.`);
    if (action !== "create" && !find(entry)) throw new Error(`${type} "${entry._id}" does not exist.`);
  }
  for (const entry of data) {
    if (action === "create") list.push(structuredClone(entry));
    else if (action === "update") update(find(entry), entry);
    else list.splice(list.indexOf(find(entry)), 1);
  }
}

export function ownershipLevel(user, ownership = {}): number {
  return user.role >= ASSISTANT ? OWNER : (ownership[user._id] ?? ownership["default"] ?? 0);
}
