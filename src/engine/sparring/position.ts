import type { Snapshot } from "../state/world.ts";

/** The states that the defenders can be in. They have `won` once every attacker is beaten. */
export const FIGHT_STATES = ["free", "held", "beaten", "won"] as const;
export type FightState = (typeof FIGHT_STATES)[number];

/** A fight as it stands between two rounds. The beaten have left their sides. */
export interface Position {
  readonly snapshot: Snapshot;
  readonly attackers: readonly string[];
  readonly defenders: readonly string[];
  /** How many exchanges have changed anything. New holds take their ids from it. */
  readonly exchanges: number;
  readonly isOver: boolean;
}

export function stateAt({ snapshot, attackers, defenders }: Position): FightState {
  if (defenders.length === 0) return "beaten";
  if (attackers.length === 0) return "won";
  return snapshot.holds.length > 0 ? "held" : "free";
}
