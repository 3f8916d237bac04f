/** Sends as one the writes that separate fights make at the same moment, since every client redraws for each write that it hears of. */

export interface JoinedWriteParts<Entry> {
  readonly write: (entries: Entry[]) => Promise<unknown>;
  /** Resolves once those who are about to write have had their chance. */
  readonly gather: () => Promise<void>;
}

interface Waiting<Entry> {
  readonly entry: Entry;
  readonly settle: (written: Promise<unknown>) => void;
}

export class JoinedWrites<Entry> {
  readonly #waiting: Waiting<Entry>[] = [];

  constructor(private readonly parts: JoinedWriteParts<Entry>) {}

  add(entry: Entry): Promise<unknown> {
    return new Promise((settle) => {
      if (this.#waiting.push({ entry, settle }) === 1) void this.#send();
    });
  }

  async #send(): Promise<void> {
    let seen = 0;
    while (seen < this.#waiting.length) {
      seen = this.#waiting.length;
      await this.parts.gather();
    }
    const joined = this.#waiting.splice(0);
    const write = async (some: Waiting<Entry>[]): Promise<unknown> =>
      this.parts.write(some.map(({ entry }) => entry));
    const written = write(joined);
    // Foundry refuses a whole write for the fault of one entry, and that must not fail the other fights.
    for (const each of joined) each.settle(joined.length > 1 ? written.catch(() => write([each])) : written);
  }
}
