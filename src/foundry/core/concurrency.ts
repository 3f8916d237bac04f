/** Like `Promise.all`, but a failure is passed on only when every write has ended, so none outlives its job. */
export async function allFinished(writes: readonly Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}

/** Foundry refuses a whole write if somebody else has just made a part of it, so the rest is then written again. */
export async function writeRemaining<Part>(
  parts: readonly Part[],
  isDone: (part: Part) => boolean,
  write: (parts: Part[]) => Promise<unknown>,
): Promise<void> {
  if (parts.length === 0) return;
  try {
    await write([...parts]);
  } catch (error) {
    const remaining = parts.filter((part) => !isDone(part));
    if (remaining.length === parts.length) throw error;
    await writeRemaining(remaining, isDone, write);
  }
}

/** Gives up on work that hangs, with `problem` as the error or its message. The work itself cannot be stopped. */
export function withDeadline<T>(
  work: Promise<T>,
  seconds: number,
  problem: string | (() => Error),
): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(typeof problem === "string" ? new Error(problem) : problem()),
      seconds * 1000,
    );
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
