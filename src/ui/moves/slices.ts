/** Runs sparring in slices so short that the page stays alive. */
import type { Sparring } from "../../engine/sparring/sparring.ts";
import { letPageBreathe } from "../../foundry/core/breathing.ts";

/** Other work can wait behind two slices and a frame, and all three must fit well inside 50 ms on a slow machine. */
const SLICE_MS = 4;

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
