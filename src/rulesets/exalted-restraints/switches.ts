import type { Switch } from "../../engine/index.ts";
import type { Duel } from "./declarations.ts";

export const OFF: Switch = { type: "switch", default: false };
const STUNT: Switch = { type: "number", default: 0, min: -100, max: 100 };

/** Left empty, the creature's own figure stands. */
export const FIGURE: Switch = { type: "number", default: null, min: -999, max: 999 };

export const ACTION = { stunt: STUNT, flurry: OFF };
export const ATTACK = {
  ...ACTION,
  defense: { type: "number", default: 0, min: -30, max: 30 },
  initiative: FIGURE,
} satisfies Record<string, Switch>;

export const DAMAGE = {
  kind: { type: "choice", of: ["withering", "decisive"], default: "withering" },
  stunt: STUNT,
  initiative: FIGURE,
  foeInitiative: FIGURE,
} satisfies Record<string, Switch>;

export function isDecisive(duel: Duel): boolean {
  return duel.with.kind === "decisive";
}
