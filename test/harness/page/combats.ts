import { collectionOf, defineDocument, Document, world } from "./document.ts";
import { Hooks } from "./hooks.ts";
import { session } from "./session.ts";
import { systemFor } from "./systems/index.ts";
import { me } from "./users.ts";

class Combatant extends Document {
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
    return systemFor(session.system).picksTurns;
  }

  async setInitiative(id: string, initiative: number) {
    await this.combatants.get(id).update({ initiative });
  }
  setCharacterTurn(id: string) {
    return this.update({ turn: this.turns.findIndex((each) => each.id === id) });
  }
  startCombat() {
    return this.update({ round: 1, turn: this.picksTurns ? null : 0 });
  }
  nextRound() {
    return this.update({ round: this._source.round + 1, turn: this.picksTurns ? null : 0 });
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
  /** Fires on a rewind too, since nothing public says that Foundry's does not. */
  afterUpdate(prior, { turnEvents = true }) {
    const { current } = this;
    if (!turnEvents || (prior.round === current.round && prior.turn === current.turn)) return;
    Hooks.callAll("combatTurnChange", this, prior, current);
    const actor = this.combatant?.token?.actor;
    if (me.isGM && actor) void systemFor(session.system).onTurnStart(actor);
  }
}
defineDocument("Combat", Combat);
