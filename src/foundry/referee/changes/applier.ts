import { text } from "../../../engine/index.ts";
import { awaitsReplay, isBeingApplied, withDamage, type Card, type DamageEntry } from "../../cards/record.ts";
import { Declined, messageOf } from "../../core/notices.ts";

export interface CardStore {
  /** Newest first. */
  all(): readonly Card[];
  save(card: Card): Promise<void>;
}

export interface WorldWriter {
  /** Makes the writes that a card records, and reports each damage as it lands. Safe to repeat, but for begun damage. */
  write(card: Card, onDealt: (entry: DamageEntry) => void): Promise<Pick<Card, "stage">>;
  /** Returns the card without the payments that were never made, so that an undo does not refund them. */
  withoutUnpaid(card: Card): Card;
}

/** Takes a card from `applying` to `done`, and picks it up again if a reload or a failed write cuts that short. */
export class Applier {
  /** Damage that has landed and is not yet on its stored card, by card id. A reload loses this, and leaves it in doubt. */
  readonly #dealt = new Map<string, DamageEntry[]>();
  /** Cards that wait for the GM. The card says so too, unless that write failed as well. */
  readonly #failed = new Set<string>();

  constructor(
    private readonly store: CardStore,
    private readonly world: WorldWriter,
  ) {}

  /** Records the card first, so that a referee who reloads halfway can finish. */
  async apply(card: Card): Promise<void> {
    const recorded: Card = { ...card, state: "applying" };
    await this.store.save(recorded);
    await this.#finish(recorded);
  }

  /** Deals the begun damage of a card that is otherwise done. */
  async deal(card: Card, deal: () => Promise<DamageEntry>): Promise<void> {
    await this.store.save(card);
    this.#noteDealt(card, await deal());
    await this.#saveSettled(card);
  }

  /** For a job that runs alone, to which a card that is half applied can only have been cut short. Returns the errors met. */
  async resume({ evenIfFailed = false } = {}): Promise<unknown[]> {
    const errors: unknown[] = [];
    for (const card of this.store.all().filter(isBeingApplied).toReversed()) {
      if (awaitsReplay(card)) continue;
      if (!evenIfFailed && (card.failure !== undefined || this.#failed.has(card.id))) continue;
      const known = this.#withKnownDamage(card);
      await (card.state === "applying" ? this.#finish(known) : this.#saveSettled(known)).catch(
        (error: unknown) => errors.push(error),
      );
    }
    return errors;
  }

  /** Part of the card has been applied, so it ends as done, and can be undone. */
  async abandon(card: Card): Promise<void> {
    const notes = [...card.notes, text("card.abandoned")];
    // A result that is partly taken back is no result, and undoing that would bring it back without its damage.
    const ended: Card = card.isTakingBack
      ? { ...card, state: "cancelled", changes: null }
      : { ...this.world.withoutUnpaid(card), state: "done" };
    await this.#saveSettled({ ...ended, failure: undefined, notes });
  }

  async #finish(card: Card): Promise<void> {
    try {
      const { stage } = await this.world.write(card, (entry) => this.#noteDealt(card, entry));
      const written: Card = card.isTakingBack ? { ...card, changes: null } : { ...card, state: "done" };
      await this.#saveSettled({ ...written, stage, failure: undefined });
    } catch (error) {
      // The first error is the one to report. If this write fails too, the card's view notices the delay.
      const failure = error instanceof Declined ? error.reason : messageOf(error);
      await this.#saveSettled({ ...card, failure }).catch(console.warn);
      throw error;
    }
  }

  #noteDealt({ id }: Card, entry: DamageEntry): void {
    this.#dealt.set(id, [...(this.#dealt.get(id) ?? []), entry]);
  }

  /** Damage that was begun and is not known to have landed may have, so it is never dealt again unasked. */
  #withKnownDamage(card: Card): Card {
    const dealt = this.#dealt.get(card.id) ?? [];
    return withDamage(card, (entry) =>
      entry.state === "begun"
        ? (dealt.findLast(({ creature }) => creature === entry.creature) ?? { ...entry, state: "doubtful" })
        : entry,
    );
  }

  async #saveSettled(card: Card): Promise<void> {
    this.#failed.add(card.id);
    await this.store.save(this.#withKnownDamage(card));
    this.#failed.delete(card.id);
    this.#dealt.delete(card.id);
  }
}
