import { collectionOf, defineDocument, Document, world } from "./document.ts";
import { Hooks } from "./hooks.ts";

class Combatant extends Document {
  get token() {
    return world.Scene.get(this._source.sceneId)?.tokens.get(this._source.tokenId) ?? null;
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

  startCombat() {
    return this.update({ round: 1, turn: 0 });
  }
  nextRound() {
    return this.update({ round: this._source.round + 1, turn: 0 });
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
  afterUpdate(prior) {
    const { current } = this;
    if (prior.round !== current.round || prior.turn !== current.turn)
      Hooks.callAll("combatTurnChange", this, prior, current);
  }
}
defineDocument("Combat", Combat);
