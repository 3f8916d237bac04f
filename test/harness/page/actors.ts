import { merge } from "../common/merge.ts";
import { withDefaults } from "../common/schemas.ts";
import { ownershipLevel } from "../common/world.ts";
import { gameSystem } from "./config.ts";
import { changes, Collection, defineDocument, Document, world, wrap } from "./document.ts";
import { Hooks } from "./hooks.ts";
import { isV14, session } from "./session.ts";
import { strict } from "./strict.ts";
import { prepareActor } from "./systems/index.ts";
import { me } from "./users.ts";

const LEVELS = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

export const statusEntry = (id: string) =>
  Object.values(globalThis.CONFIG.statusEffects).find((entry) => entry.id === id);

export class ActiveEffect extends Document {
  static async fromStatusEffect(statusId: string) {
    const entry = statusEntry(statusId);
    if (!entry) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const { id, name, statuses = [], ...rest } = entry;
    // These are for the palette, and are no fields of an effect.
    for (const key of ["hud", "order"]) delete rest[key];
    const data = { ...rest, name: globalThis.game.i18n.localize(name), statuses: [id, ...statuses] };
    return wrap("ActiveEffect", {
      ...withDefaults("ActiveEffect", data, session.generation),
      _id: entry._id ?? null,
    });
  }
  get statuses() {
    return new Set(this._source.statuses);
  }
  /** Nothing here suppresses an effect. */
  get active() {
    return !this._source.disabled;
  }
}
defineDocument("ActiveEffect", ActiveEffect);

/** v14 leaves an icon off the token unless the effect asks for it. */
export const showsIcon = (effect) => (isV14 ? effect.showIcon === 2 : effect.statuses.size > 0);

export class Actor extends Document {
  /** Counts changes to its own effects and items. */
  revision = 0;
  prepared = { at: -1, data: null };
  effects = strict(
    "effects",
    new Collection(() => this.stored.effects.map((source) => wrap("ActiveEffect", source, this))),
  );

  /** For an unlinked token's actor, `_source` is the delta, and this is the base actor with it laid over. */
  get stored() {
    if (!this.parent) return this._source;
    const base = world.Actor.get(this.parent.actorId)._source;
    const { effects, items = [], ...delta } = this._source;
    return {
      ...merge(structuredClone(base), { ...delta, _id: base._id }),
      effects: [...base.effects, ...effects],
      items: [...base.items, ...items],
    };
  }
  get live() {
    const at = changes.toEveryActor + this.revision + (this.parent ? world.Actor.get(this.id).revision : 0);
    if (this.prepared.at !== at) {
      const data = prepareActor(session.system, this.stored, (key) =>
        globalThis.game.settings.get(session.system, key),
      );
      this.prepared = { at, data };
    }
    return this.prepared.data;
  }
  /** Items are their prepared data, with just enough of a document to be found, updated and deleted. */
  get items() {
    const sourceOf = (id: string) => this.stored.items.find(({ _id }) => _id === id);
    const { mayUpdate, beforeUpdate, afterUpdate } = Document.prototype;
    const items = this.live.items.map((item) =>
      Object.defineProperties(
        { flags: {}, ...item, id: item._id, documentName: "Item", parent: this },
        {
          stored: { get: () => sourceOf(item._id) },
          mayUpdate: { value: mayUpdate },
          beforeUpdate: { value: beforeUpdate },
          afterUpdate: { value: afterUpdate },
        },
      ),
    );
    return Object.assign(items, { get: (id: string) => items.find((item) => item.id === id) });
  }
  get pack() {
    return null;
  }
  get id() {
    return this.parent?.actorId ?? this._source._id;
  }
  get token() {
    return this.parent;
  }
  get isToken() {
    return this.parent !== null;
  }
  get hasPlayerOwner() {
    return world.User.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get isOwner() {
    return this.testUserPermission(me, "OWNER");
  }
  testUserPermission(user, level: keyof typeof LEVELS) {
    return ownershipLevel(user._source, world.Actor.get(this.id)?._source.ownership) >= LEVELS[level];
  }

  async toggleStatusEffect(id: string, { active = undefined, overlay = false } = {}) {
    const effect = await ActiveEffect.fromStatusEffect(id);
    const existing = this.effects.filter((each) =>
      effect.id ? each.id === effect.id : each.statuses.size === 1 && each.statuses.has(id),
    );
    if (existing.length > 0) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        existing.map((each) => each.id),
      );
      return false;
    }
    if (active === false) return undefined;
    const data = {
      ...effect.toObject(),
      ...(isV14 ? { showIcon: 2 } : {}),
      flags: overlay ? { core: { overlay } } : {},
    };
    return (await this.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true }))[0];
  }
}
for (const field of [
  "name",
  "type",
  "img",
  "system",
  "statuses",
  "flags",
  "prototypeToken",
  ...gameSystem.actorFields,
]) {
  Object.defineProperty(Actor.prototype, field, {
    get() {
      return this.live[field];
    },
  });
}
Object.assign(Actor.prototype, gameSystem.actorMethods);
defineDocument("Actor", Actor);
defineDocument("Item", class Item extends Document {});

Hooks.on("preCreateActiveEffect", (_effect, data) => gameSystem.allowsEffect(data));
