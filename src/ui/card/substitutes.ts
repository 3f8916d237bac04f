import { listOf, localize, rulesetString, t } from "../../foundry/core/i18n.ts";
import { isSubstitution } from "../../sheets/index.ts";
import type { Viewer } from "./viewer.ts";

/** A line for each figure that stood in for others, which only the creature's owners see. Namesakes share one. */
export function substituteLines(viewer: Viewer): string[] {
  const { card, nameOf } = viewer;
  const { dice, bids, success } = card.report;
  // Until something has been rolled, bid or decided, no figure has counted.
  if (dice.length + bids.length === 0 && success === null) return [];
  const all = card.statWarnings.filter(({ creature, why }) => isSubstitution(why) && viewer.owns(creature));
  const lines = all.map(({ creature, why, stat, otherStats = [] }) => {
    const stats = [stat, ...otherStats].map((each) => rulesetString(card.ruleset, `stats.${each}`));
    return t("card.substitute", { name: nameOf(creature), stats: listOf(stats), why: localize(why) });
  });
  return [...new Set(lines)];
}
