/** Finds cards without going through the log, which may have thousands. */
import { hasDamageLeft, isBeingApplied, isUnfinished, type Card } from "./record.ts";

const EVERY = "every";
const UNSETTLED = "unsettled";

function creatureKey(scene: string, creature: string): string {
  return `creature ${scene} ${creature}`;
}

function isUnsettled(card: Card): boolean {
  return isUnfinished(card) || isBeingApplied(card) || hasDamageLeft(card) || card.failure !== undefined;
}

function keysOf(card: Card): Set<string> {
  return new Set([
    EVERY,
    ...card.creatures.map(({ id }) => creatureKey(card.scene, id)),
    ...(card.round === null ? [] : [`round ${card.round}`]),
    ...(isUnsettled(card) ? [UNSETTLED] : []),
  ]);
}

/** Every list is oldest first, and is searched from its end, where nearly all changes fall. */
export class CardIndex {
  readonly #byId = new Map<string, Card>();
  readonly #lists = new Map<string, Card[]>();

  constructor(cards: readonly Card[]) {
    for (const card of cards.toSorted((a, b) => a.sequence - b.sequence)) this.set(card.id, card);
  }

  /** Adds, replaces or, given no card, removes. Returns whether the id was known. */
  set(id: string, card: Card | undefined): boolean {
    const old = this.#byId.get(id);
    if (old) {
      for (const key of keysOf(old)) this.#lists.get(key)?.splice(this.#list(key).lastIndexOf(old), 1);
      this.#byId.delete(id);
    }
    if (card) {
      this.#byId.set(id, card);
      for (const key of keysOf(card)) {
        const list = this.#lists.get(key) ?? [];
        list.splice(list.findLastIndex(({ sequence }) => sequence <= card.sequence) + 1, 0, card);
        this.#lists.set(key, list);
      }
    }
    return old !== undefined;
  }

  get all(): readonly Card[] {
    return this.#list(EVERY);
  }

  /** The cards on which the referee, a player or the GM still has something to do. */
  get unsettled(): readonly Card[] {
    return this.#list(UNSETTLED);
  }

  about(scene: string, creature: string): readonly Card[] {
    return this.#list(creatureKey(scene, creature));
  }

  inRound(round: string): readonly Card[] {
    return this.#list(`round ${round}`);
  }

  #list(key: string): readonly Card[] {
    return this.#lists.get(key) ?? [];
  }
}
