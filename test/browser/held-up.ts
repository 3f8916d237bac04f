import { poll } from "./fixture.ts";

/** Stops the GM's connection at the first thing sent that matches. */
export function holdUpGm(table, pattern: RegExp) {
  let [isReached, release] = [false, undefined];
  const released = new Promise((resolve) => (release = resolve));
  table.table.faults.holdUp = (payload, { name }) => {
    const isHeld = name === "Gamemaster" && pattern.test(JSON.stringify(payload));
    isReached ||= isHeld;
    return isHeld && released;
  };
  return { reached: () => poll(() => isReached).toBe(true), release };
}
