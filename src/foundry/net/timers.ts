/** The time and its timers. Handed to whatever waits, so that a test can supply its own. */
export type Timers = Pick<
  typeof globalThis,
  "Date" | "setTimeout" | "clearTimeout" | "setInterval" | "clearInterval"
>;
