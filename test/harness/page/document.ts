import { ValidationError } from "../common/fields.ts";
import { diff, expand, merge, overTheWire, randomID } from "../common/merge.ts";
import { checkFields, cleaned, fieldsOf, withDefaults } from "../common/schemas.ts";
import { applyOperation, COLLECTIONS, type Operation } from "../common/world.ts";
import { Hooks } from "./hooks.ts";
import { isV14, onServer, send, session, userId } from "./session.ts";
import { strict } from "./strict.ts";

const classes = {};
const wrappers = new WeakMap();
/** Counts changes to the world, so that what is derived from it knows when it is stale. */
export const changes = { count: 0, toEveryActor: 0 };

/** The actor whose data an operation alters, if it is one actor's own effects or items. */
export const actorChangedBy = ({ type, parent }: Operation) =>
  ["ActiveEffect", "Item"].includes(type) && parent?.split(".").at(-2) === "Actor"
    ? fromUuidSync(parent)
    : null;

/** Messages and a scene's flags have no bearing on any token or actor. */
export const leavesTokensAlone = ({ action, type, data }: Operation): boolean =>
  type === "ChatMessage" ||
  (type === "Scene" &&
    action === "update" &&
    data.every((entry) => Object.keys(entry).every((key) => ["_id", "flags"].includes(key))));

export function defineDocument(type: string, documentClass): void {
  classes[type] = Object.assign(documentClass, { documentName: type });
  for (const field of fieldsOf(type, session.generation)) {
    if (field in documentClass.prototype) continue;
    Object.defineProperty(documentClass.prototype, field, {
      get() {
        return this._source[field];
      },
    });
  }
}

export function wrap(type: string, source, parent = null) {
  if (!wrappers.has(source)) wrappers.set(source, new classes[type](source, parent));
  return wrappers.get(source);
}

export class Collection {
  byId = new Map();
  builtAt = -1;

  constructor(readonly read: () => Iterable<Document>) {}

  get index() {
    if (this.builtAt !== changes.count) this.byId = new Map([...this.read()].map((each) => [each.id, each]));
    this.builtAt = changes.count;
    return this.byId;
  }
  get contents() {
    return [...this.index.values()];
  }
  get size() {
    return this.index.size;
  }
  [Symbol.iterator] = () => this.index.values();
  get = (id) => this.index.get(id);
  has = (id) => this.index.has(id);
  getName = (name) => this.find((each) => each.name === name);
  find = (test) => this.contents.find(test);
  some = (test) => this.contents.some(test);
  filter = (test) => this.contents.filter(test);
  map = (change) => this.contents.map(change);
}

export function collectionOf(type: string, parent = null): Collection {
  const sources = () => (parent?._source ?? session.world)[COLLECTIONS[type]] ?? [];
  return strict(
    `${type} collection`,
    new Collection(() => sources().map((source) => wrap(type, source, parent))),
  );
}

export const world = Object.fromEntries(
  ["User", "Actor", "Scene", "ChatMessage", "Combat"].map((type) => [type, collectionOf(type)]),
);

export function fromUuidSync(uuid: string) {
  const parts = uuid.split(".");
  let found = null;
  for (let index = 0; index < parts.length; index += 2) {
    found = childOf(found, parts[index], parts[index + 1]);
    if (!found) return null;
  }
  return found;
}

function childOf(parent, type: string, id: string) {
  if (!parent) return world[type]?.get(id);
  return type === "Actor" ? parent.actor : parent[COLLECTIONS[type]]?.get(id);
}

/** Each gives what is sent for one entry, or null if nothing is. */
const PREPARE = {
  create(type: string, parent, entry, options) {
    const given = overTheWire(expand(entry, session.generation));
    const author = type === "ChatMessage" ? { author: userId } : {};
    const _id = (options.keepId && given._id) || randomID();
    const data = withDefaults(type, { ...author, ...given, _id }, session.generation);
    return Hooks.call(`preCreate${type}`, wrap(type, data, parent), data, options, userId) ? data : null;
  },
  /** The hook sees the changes as they were given. They are cleaned and diffed after it. */
  update(type: string, parent, entry, options) {
    const given = overTheWire(expand(entry, session.generation));
    checkFields(type, given, session.generation);
    const document = childOf(parent, type, given._id);
    if (!document) throw new Error(`${type} "${given._id}" does not exist.`);
    if (!Hooks.call(`preUpdate${type}`, document, given, options, userId)) return null;
    const { _id, ...wanted } = cleaned(type, given, session.generation);
    if (!document.mayUpdate(wanted, options)) return null;
    const changed = options.diff === false ? wanted : diff(document.stored, wanted);
    // A movement that ends where it began still happens.
    return Object.keys(changed).length > 0 || options._movement?.[_id] ? { ...changed, _id } : null;
  },
  delete(type: string, parent, _id, options) {
    return Hooks.call(`preDelete${type}`, childOf(parent, type, _id), options, userId) ? { _id } : null;
  },
};

/** As in Foundry, an entry that is not valid is logged and left out, and the call does not throw. */
function prepare(action: Operation["action"], type: string, parent, entry, options) {
  try {
    return PREPARE[action](type, parent, entry, options);
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    console.error(error.message);
    return null;
  }
}

export async function modify(action: Operation["action"], type, parent, entries, given = {}) {
  const options = { ...given };
  const data = entries.flatMap((entry) => prepare(action, type, parent, entry, options) ?? []);
  if (data.length > 0)
    await send("operation", {
      action,
      type,
      parent: parent?.uuid ?? null,
      data,
      options: overTheWire(options),
    });
  return data.map(({ _id }) => childOf(parent, type, _id));
}

/** Foundry's collections are maps that are kept up to date, so a long chat log does not make a write any slower. */
function keepLog(log: Map<string, Document>, { action, type, data }: Operation): void {
  if (type === "ChatMessage" && action === "delete") for (const { _id } of data) log.delete(_id as string);
  if (type === "ChatMessage" && action === "create")
    for (const source of session.world.messages.slice(-data.length)) log.set(source._id, wrap(type, source));
  world.ChatMessage.builtAt = changes.count;
}

onServer("operation", (operation: Operation, byUser: string) => {
  const { action, type, data, options } = operation;
  const parent = operation.parent && fromUuidSync(operation.parent);
  const before = data.map(({ _id }) => childOf(parent, type, _id));
  const earlier = before.map((document) => action === "update" && document.beforeUpdate());
  const log = world.ChatMessage.index;
  applyOperation(session.world, operation);
  changes.count++;
  // Foundry prepares again only the actor that has changed.
  const actor = actorChangedBy(operation);
  if (actor) actor.revision++;
  else if (!leavesTokensAlone(operation)) changes.toEveryActor++;
  keepLog(log, operation);
  data.forEach((entry, index) => {
    const document = before[index] ?? childOf(parent, type, entry._id);
    Hooks.callAll(action + type, document, ...(action === "update" ? [entry] : []), options, byUser);
    if (action === "update") document.afterUpdate(earlier[index], options, byUser);
  });
  Hooks.callAll("table.changed", operation);
});

export class Document {
  static documentName: string;

  constructor(
    public _source,
    readonly parent,
  ) {
    return strict(this.documentName, this);
  }

  static get implementation() {
    return this;
  }
  static async create(data, options = {}) {
    return (await this.createDocuments([data], options))[0];
  }
  static createDocuments(data, options = {}) {
    return modify("create", this.documentName, null, data, options);
  }
  static updateDocuments(updates, options = {}) {
    return modify("update", this.documentName, null, updates, options);
  }

  get documentName() {
    return (this.constructor as typeof Document).documentName;
  }
  get id() {
    return this._source._id;
  }
  get uuid() {
    return [this.parent?.uuid, this.documentName, this.id].filter(Boolean).join(".");
  }

  /** The data that an update is compared with. */
  get stored() {
    return this._source;
  }
  /** The last word on the updating client. It may alter the changes and the options. */
  mayUpdate(): boolean {
    return true;
  }
  /** The result is handed to `afterUpdate`, on every client. */
  beforeUpdate(): unknown {
    return null;
  }
  afterUpdate() {}

  toObject() {
    return structuredClone(this._source);
  }
  /** For a document that is about to be created. */
  updateSource(data) {
    merge(this._source, expand(data, session.generation));
  }
  async update(data, options = {}) {
    return (await modify("update", this.documentName, this.parent, [{ ...data, _id: this.id }], options))[0];
  }
  async delete(options = {}) {
    await modify("delete", this.documentName, this.parent, [this.id], options);
    return this;
  }
  unsetFlag(scope: string, key: string) {
    const { ForcedDeletion } = isV14 ? globalThis.foundry.data.operators : {};
    return this.update(
      ForcedDeletion
        ? { [`flags.${scope}.${key}`]: new ForcedDeletion() }
        : { [`flags.${scope}.-=${key}`]: null },
    );
  }
  createEmbeddedDocuments(type: string, data, options = {}) {
    return modify("create", type, this, data, options);
  }
  updateEmbeddedDocuments(type: string, data, options = {}) {
    return modify("update", type, this, data, options);
  }
  deleteEmbeddedDocuments(type: string, ids, options = {}) {
    return modify("delete", type, this, ids, options);
  }
}
