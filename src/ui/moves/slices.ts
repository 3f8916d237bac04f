/** Runs sparring in slices so short that the page stays alive. */
import type { Sparring } from "../../engine/sparring/sparring.ts";

/** Other work can wait behind two slices and a frame, and all three must fit well inside 50 ms on a slow machine. */
const SLICE_MS = 4;

/** A message and not a timer, since a tab in the background gets only one timer a second. */
export function letPageBreathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export async function fightInSlices(
  sparring: Sparring,
  { fights, signal }: { fights: number; signal: AbortSignal },
  onProgress?: (share: number) => void,
): Promise<void> {
  while (sparring.fights < fights && !signal.aborted) {
    onProgress?.(sparring.fights / fights);
    await letPageBreathe();
    const end = performance.now() + SLICE_MS;
    while (sparring.fights < fights && performance.now() < end) sparring.fight();
  }
  await letPageBreathe();
}
