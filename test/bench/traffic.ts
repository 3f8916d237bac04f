/** Watches what reaches a table's server. */

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Counts the moments in a list, taking those that are less than half a delay apart as one. */
export function roundsIn(times: number[], delayMs: number): number {
  return times.filter((time, index) => !(time - times[index - 1] < delayMs / 2)).length;
}

/** Runs `act`, and gives the writes made until the GM's page has been idle for longer than Clinch puts off any work. */
export async function writesUntilQuiet({ table: { faults }, gm }, act: () => Promise<unknown>) {
  const writes = [];
  faults.onWrite = (write) => void writes.push({ ...write, at: performance.now() });
  await act();
  for (let seen = -1; seen !== writes.length;) {
    seen = writes.length;
    for (const ms of [400, 100])
      await gm.run(
        (wait) => new Promise((resolve) => setTimeout(() => requestIdleCallback(resolve), wait)),
        ms,
      );
  }
  faults.onWrite = null;
  return writes;
}
