import type { Timers } from "../net/timers.ts";

/** A job is given up if this long passes in which it neither ends nor makes progress. */
export const STALL_MS = 10_000;

export interface QueueParts {
  readonly clock: Timers;
  /** Returns a number that changes whenever a running job gets something done. */
  readonly progress: () => number;
  /** Called when a job is given up. Returns the error for its caller. */
  readonly onStall: () => Error;
}

/** The names of all that a job reads and writes. Null stands for the whole world. */
export type Scope = readonly string[] | null;

type Job<T> = (isAlone: boolean) => Promise<T>;

interface Waiting {
  /** Asked again until the job starts, since the jobs before it may join or part tangles. */
  readonly scopeNow: () => Scope;
  readonly run: (isAlone: boolean) => Promise<void>;
}

/** A job whose scope cannot be worked out runs alone, and meets the fault for itself. */
function scopeOf({ scopeNow }: Waiting): Scope {
  try {
    return scopeNow();
  } catch {
    return null;
  }
}

/**
 * Foundry has no compare-and-set, so two jobs that touch the same thing never overlap, and run in the order given. A job
 * with no scope runs alone.
 */
export class JobQueue {
  readonly #waiting: Waiting[] = [];
  readonly #running = new Map<Waiting, Scope>();

  constructor(readonly parts: QueueParts) {}

  add<T>(job: Job<T>, scopeNow: () => Scope = () => null): Promise<T> {
    return this.#insert(this.#waiting.length, job, scopeNow);
  }

  /** Runs a job alone, before any that is waiting. A running job may add one, but must not wait for it. */
  addFirst<T>(job: Job<T>): Promise<T> {
    return this.#insert(0, job, () => null);
  }

  #insert<T>(place: number, job: Job<T>, scopeNow: () => Scope): Promise<T> {
    return new Promise((resolve, reject) => {
      const run = (isAlone: boolean): Promise<void> => this.#watch(() => job(isAlone)).then(resolve, reject);
      this.#waiting.splice(place, 0, { scopeNow, run });
      queueMicrotask(() => this.#startFreeJobs());
    });
  }

  #startFreeJobs(): void {
    const running = [...this.#running.values()];
    if (running.includes(null)) return;
    const taken = new Set(running.flat());
    for (const waiting of [...this.#waiting]) {
      const scope = scopeOf(waiting);
      if (!scope) {
        if (this.#running.size === 0) this.#start(waiting, null);
        return;
      }
      if (!scope.some((name) => taken.has(name))) this.#start(waiting, scope);
      for (const name of scope) taken.add(name);
    }
  }

  #start(waiting: Waiting, scope: Scope): void {
    this.#waiting.splice(this.#waiting.indexOf(waiting), 1);
    this.#running.set(waiting, scope);
    void waiting.run(scope === null).then(() => {
      this.#running.delete(waiting);
      this.#startFreeJobs();
    });
  }

  #watch<T>(work: () => Promise<T>): Promise<T> {
    const { clock, progress, onStall } = this.parts;
    return new Promise((resolve, reject) => {
      const working = work();
      let seen = progress();
      const watch = clock.setInterval(() => {
        const isStalled = progress() === seen;
        seen = progress();
        if (!isStalled) return;
        clock.clearInterval(watch);
        reject(onStall());
      }, STALL_MS);
      working.then(resolve, reject).finally(() => clock.clearInterval(watch));
    });
  }
}
