/** Like `Promise.all`, but a failure is passed on only when every write has ended, so none outlives its job. */
export async function allFinished(writes: readonly Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}

/** Gives up on work that hangs, with `problem` as the error. The work itself cannot be stopped. */
export function withDeadline<T>(work: Promise<T>, seconds: number, problem: string): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(problem)), seconds * 1000);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
