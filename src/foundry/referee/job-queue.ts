import type { Timers } from "../net/timers.ts";

/** A job is given up if this long passes in which it neither ends nor makes progress. */
export const STALL_MS = 10_000;

export interface QueueParts {
  readonly clock: Timers;
  /** Returns a number that changes whenever the running job gets something done. */
  readonly progress: () => number;
  /** Called when a job is given up. Returns the error for its caller. */
  readonly onStall: () => Error;
}

/** Foundry has no compare-and-set, so the referee's writes are made one job at a time. */
export class JobQueue {
  #tail: Promise<unknown> = Promise.resolve();

  constructor(private readonly parts: QueueParts) {}

  add<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#tail.then(() => this.#watch(job()));
    this.#tail = result.catch(() => undefined);
    return result;
  }

  #watch<T>(work: Promise<T>): Promise<T> {
    const { clock, progress, onStall } = this.parts;
    return new Promise((resolve, reject) => {
      let seen = progress();
      const watch = clock.setInterval(() => {
        const isStalled = progress() === seen;
        seen = progress();
        if (!isStalled) return;
        clock.clearInterval(watch);
        reject(onStall());
      }, STALL_MS);
      work.then(resolve, reject).finally(() => clock.clearInterval(watch));
    });
  }
}
