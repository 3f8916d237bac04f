/** Like `Promise.all`, but a failure is passed on only when every write has ended, so none outlives its job. */
export async function allFinished(writes: readonly Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}
