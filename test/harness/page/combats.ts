import { Collection, collectionOf, defineDocument, Document, world, wrap } from "./document.ts";
import { Hooks } from "./hooks.ts";
import { Roll } from "./roll.ts";
import { session } from "./session.ts";
import { settings } from "./settings.ts";
import { systemFor } from "./systems/index.ts";
import { me } from "./users.ts";

const system = systemFor(session.system);
const setting = (key: string) => settings.get(session.system, key);

defineDocument("CombatantGroup", class extends Document {});

class Combatant extends Document {
  /** A group's initiative stands in for its members' own. */
  get initiative() {
    return this.parent.groups.get(this._source.group)?.initiative ?? this._source.initiative;
  }
  get token() {
    return world.Scene.get(this._source.sceneId)?.tokens.get(this._source.tokenId) ?? null;
  }

  /** The turn stays with its combatant when the order changes. */
  async update(data, options = {}) {
    const current = this.parent.combatant;
    const updated = await super.update(data, options);
    const turn = this.parent.turns.indexOf(current);
    if (current && turn !== this.parent._source.turn)
      await this.parent.update({ turn }, { turnEvents: false });
    return updated;
  }
}
defineDocument("Combatant", Combatant);

export class Combat extends Document {
  combatants = collectionOf("Combatant", this);

  groups = new Collection(() =>
    (this._source.groups ?? []).map((each) => wrap("CombatantGroup", each, this)),
  );

  get scene() {
    return world.Scene.get(this._source.scene) ?? null;
  }
  get started() {
    return this._source.round > 0;
  }
  get turns() {
    return this.combatants.contents.sort(
      (a, b) => (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || a.id.localeCompare(b.id),
    );
  }
  get combatant() {
    return this.turns[this._source.turn] ?? null;
  }
  get current() {
    const { round, turn } = this._source;
    return { round, turn, combatantId: this.combatant?.id ?? null, tokenId: this.combatant?.tokenId ?? null };
  }

  get picksTurns() {
    return system.picksTurns;
  }

  async setInitiative(id: string, initiative: number, crasherId = null) {
    const combatant = this.combatants.get(id);
    // Only Exalted's system takes a third argument.
    const crashes = system.picksTurns && crasherId && initiative <= 0 && combatant.initiative > 0;
    await combatant.update({ initiative, ...(crashes && { "flags.exaltedthird.crashedBy": crasherId }) });
  }
  setCharacterTurn(id: string) {
    return this.update({ turn: this.turns.findIndex((each) => each.id === id) });
  }
  startCombat() {
    return this.update({ round: 1, turn: this.picksTurns ? null : 0 });
  }
  async nextRound() {
    const advanced = this.update({ round: this._source.round + 1, turn: this.picksTurns ? null : 0 });
    if (me.isGM) await system.onNextRound(this, setting);
    return advanced;
  }
  async resetAll() {
    for (const [type, all] of Object.entries({ Combatant: this.combatants, CombatantGroup: this.groups })) {
      await this.updateEmbeddedDocuments(
        type,
        all.map(({ id }) => ({ _id: id, initiative: null })),
      );
    }
  }
  /** Rolls for groups or combatants in one write. The turn keeps its number, so somebody else may become current. */
  async rollFor(type: string, rollers, formula: string) {
    const updates = [];
    for (const { id } of rollers) {
      const { dice } = await new Roll(formula).evaluate();
      updates.push({ _id: id, initiative: dice[0].results[0].result });
    }
    await this.updateEmbeddedDocuments(type, updates);
  }
  rollAll() {
    return system.rollInitiative(this);
  }
  nextTurn() {
    const { turn } = this._source;
    return turn + 1 < this.turns.length ? this.update({ turn: turn + 1 }) : this.nextRound();
  }
  previousTurn() {
    const { round, turn } = this._source;
    return this.update(turn > 0 ? { turn: turn - 1 } : { round: round - 1, turn: this.turns.length - 1 });
  }

  beforeUpdate() {
    return this.current;
  }
  /**
   * Fires on a rewind too, since nothing public says that Foundry's does not. On the GM's client it fires only after
   * the system's end of round, with a `current` that was taken before it.
   */
  async afterUpdate(prior, { turnEvents = true }) {
    const { current } = this;
    if (!turnEvents || (prior.round === current.round && prior.turn === current.turn)) return;
    if (world.User.activeGM?.id === me.id && prior.round > 0 && current.round > prior.round)
      await system.onEndRound(this, setting);
    Hooks.callAll("combatTurnChange", this, prior, current);
    const actor = this.combatant?.token?.actor;
    if (me.isGM && actor) void system.onTurnStart(actor);
  }
}
defineDocument("Combat", Combat);
