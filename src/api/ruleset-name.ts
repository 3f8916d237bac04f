import { t } from "../foundry/words.ts";

/** A ruleset that is no longer installed, or that brought no strings, is known only by its id. */
export function rulesetName(id: string): string {
  return game.i18n.has(`CLINCH.rulesets.${id}.name`) ? t(`rulesets.${id}.name`) : id;
}
