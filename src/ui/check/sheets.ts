import type { Ruleset, Values } from "../../engine/index.ts";
import { messageOf } from "../../foundry/notices.ts";
import { optionsOf } from "../../foundry/settings.ts";
import { subjectOf } from "../../foundry/subjects.ts";
import { localize, rulesetString, t } from "../../foundry/words.ts";
import { resolveStats, warningOf } from "../../sheets/index.ts";

const ACTORS_BETWEEN_PAUSES = 25;

function gapsIn(actor: Actor, ruleset: Ruleset, options: Values): string[] {
  try {
    return Object.entries(resolveStats(ruleset, subjectOf(actor, null), options)).flatMap(
      ([stat, resolved]) => {
        const why = warningOf(resolved);
        return why
          ? [t("check.entry", { name: rulesetString(ruleset.id, `stats.${stat}`), detail: localize(why) })]
          : [];
      },
    );
  } catch (error) {
    return [t("check.unreadable", { cause: messageOf(error) })];
  }
}

/** Each thing that some sheet lacks, with the actors that lack it. */
export async function sheetGaps(actors: readonly Actor[], ruleset: Ruleset): Promise<Map<string, Actor[]>> {
  const options = optionsOf(ruleset);
  const gaps = new Map<string, Actor[]>();
  for (const [index, actor] of actors.entries()) {
    for (const gap of gapsIn(actor, ruleset, options)) gaps.set(gap, [...(gaps.get(gap) ?? []), actor]);
    // A world may have thousands, and this tab may be the referee.
    if (index % ACTORS_BETWEEN_PAUSES === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return gaps;
}
