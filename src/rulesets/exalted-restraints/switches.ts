import type { Switch } from "../../engine/index.ts";
import type { Duel, MoveSwitches } from "./declarations.ts";

export const OFF: Switch<boolean> = { type: "switch", default: false };
const STUNT: Switch<number> = { type: "number", default: 0, min: -100, max: 100 };

/** A switch that replaces one of the creature's own figures, unless it is left empty. */
export const FIGURE: Switch<number | null> = { type: "number", default: null, min: -999, max: 999 };

export const ACTION = { stunt: STUNT, flurry: OFF } satisfies MoveSwitches;
export const ATTACK = {
  ...ACTION,
  defense: { type: "number", default: 0, min: -30, max: 30 },
  initiative: FIGURE,
} satisfies MoveSwitches;

export const DAMAGE = {
  kind: { type: "choice", of: ["withering", "decisive"], default: "withering" },
  stunt: STUNT,
  initiative: FIGURE,
  foeInitiative: FIGURE,
} satisfies MoveSwitches;

export function isDecisive(duel: Duel): boolean {
  return duel.with.kind === "decisive";
}
