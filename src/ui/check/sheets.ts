import { rulesets, type Ruleset } from "../../engine/index.ts";
import { localize, rulesetString, t } from "../../foundry/core/i18n.ts";
import { messageOf } from "../../foundry/core/notices.ts";
import { activeRulesetId, optionsOf } from "../../foundry/core/settings.ts";
import { statSourcesOf } from "../../foundry/creatures/stat-sources.ts";
import { resolveStats, warningOf } from "../../sheets/index.ts";

const ACTORS_BETWEEN_PAUSES = 25;

function gapsIn(actor: Actor, ruleset: Ruleset): string[] {
  const stats = resolveStats(ruleset, statSourcesOf(actor, null), optionsOf(ruleset));
  return Object.entries(stats).flatMap(([stat, resolved]) => {
    const [name, why] = [rulesetString(ruleset.id, `stats.${stat}`), warningOf(resolved)];
    return why ? [t("check.entry", { name, detail: localize(why) })] : [];
  });
}

/** Each thing that some sheet lacks under the present ruleset, with the actors that lack it. */
export async function sheetGaps(actors: readonly Actor[]): Promise<Map<string, Actor[]>> {
  const gaps = new Map<string, Actor[]>();
  for (const [index, actor] of actors.entries()) {
    const found = await rulesets
      .load(activeRulesetId())
      .then((ruleset) => gapsIn(actor, ruleset))
      .catch((error: unknown) => [t("check.unreadable", { cause: messageOf(error) })]);
    for (const gap of found) gaps.set(gap, [...(gaps.get(gap) ?? []), actor]);
    // A world may have thousands, and this tab may be the referee.
    if (index % ACTORS_BETWEEN_PAUSES === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return gaps;
}
