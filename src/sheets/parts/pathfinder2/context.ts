/** Reads the facts of a pf2e check from its message. */
import { at, listAt } from "../../reading.ts";

/** The actions that a ruleset may have a move for, under the same ids. */
export const MOVE_ACTIONS = ["grapple", "escape", "shove", "trip", "reposition"];

/** The roll option that marks damage as Clinch's on the system's own card. */
export const OWN_DAMAGE = "clinch:damage";

export function contextOf(message: unknown): unknown {
  return at(message, "flags.pf2e.context");
}

export function hasOption(context: unknown, option: string): boolean {
  return listAt(context, "options").includes(option);
}

/** A damage roll has its action's options too, and an unarmed Escape may be an attack roll. */
export function isAttack(context: unknown): boolean {
  const type = at(context, "type");
  const hasTrait = listAt(context, "traits").includes("attack");
  return type === "attack-roll" || (type === "skill-check" && (hasTrait || actionIn(context) !== undefined));
}

export function actionIn(context: unknown): string | undefined {
  return MOVE_ACTIONS.find((action) => hasOption(context, `action:${action}`));
}
