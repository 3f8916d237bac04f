import { ifElected, isReferee } from "../net/election.ts";
import { inBackground } from "../notices.ts";

let tail: Promise<unknown> = Promise.resolve();

/** Foundry has no compare-and-set, so the referee's writes are made one job at a time. */
export function enqueue<T>(job: () => Promise<T>): Promise<T> {
  const result = tail.then(job);
  tail = result.catch(() => undefined);
  return result;
}

/** Queues upkeep on the referee, or on the tab that finds it gone and takes over. */
export function asReferee(job: () => Promise<unknown>): void {
  if (isReferee()) inBackground(enqueue(job));
  else ifElected(() => inBackground(enqueue(job)));
}
