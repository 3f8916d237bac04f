import { readFileSync } from "node:fs";

/** Counts what a user presses while `act` runs. A click, a drag and a key are one each, and a modifier key is none. */
export async function countClicks(seat, act: () => Promise<unknown>): Promise<number> {
  await seat.run(() => {
    const counter = (globalThis.clickCounter = { count: 0, stop: new AbortController() });
    const note = ({ key }) => ["Shift", "Control", "Alt", "Meta"].includes(key) || counter.count++;
    for (const type of ["pointerdown", "keydown"])
      window.addEventListener(type, note, { capture: true, signal: counter.stop.signal });
  });
  await act();
  return seat.run(() => {
    clickCounter.stop.abort();
    return clickCounter.count;
  });
}

/** The figure in the last column of the row of the manual's table of clicks that starts with these words. */
export function documentedClicks(job: string): number {
  const [, section = ""] = readFileSync("docs/playing.md", "utf8").split("\n## Clicks\n");
  const row = section.split("\n").find((line) => line.startsWith(`| ${job}`));
  if (!row) throw new Error(`The table of clicks has no row for "${job}".`);
  return Number(row.split("|").at(-2));
}
