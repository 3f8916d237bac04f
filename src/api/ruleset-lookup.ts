/** Finds what a caller names in a ruleset, or says what there is to choose from. */
import { findMove, type Move, type Ruleset, type Values } from "../engine/index.ts";
import { requireValidValues } from "../foundry/core/field-checks.ts";
import { t } from "../foundry/core/i18n.ts";
import { declined } from "../foundry/core/notices.ts";

/** A ruleset that is not installed is known only by its id. */
export function rulesetName(id: string): string {
  return game.i18n.has(`CLINCH.rulesets.${id}.name`) ? t(`rulesets.${id}.name`) : id;
}

export const GRAPPLE = "grapple";

/** A macro or a link that says `grapple` outlives a change of ruleset, by standing for the opening move. */
export function moveCalled(ruleset: Ruleset, id: string): string {
  return id === GRAPPLE && !findMove(ruleset, id) ? ruleset.opening : id;
}

export function requireMove(ruleset: Ruleset, id: string, switches: Values): Move {
  const move = findMove(ruleset, id);
  const names = { ruleset: rulesetName(ruleset.id), of: Object.keys(ruleset.moves).join(", ") };
  if (!move) throw declined("noSuchMove", { ...names, move: id });
  requireValidValues(move.switches ?? {}, switches);
  return move;
}

export function requireStage({ id, stages }: Ruleset, stage: string | undefined): void {
  if (stage === undefined || Object.hasOwn(stages, stage)) return;
  throw declined("noSuchStage", {
    ruleset: rulesetName(id),
    stage,
    of: Object.keys(stages).join(", "),
  });
}
