/** Fights a line-up under each ruleset. */
import { rulesets } from "../../engine/index.ts";
import { matchOf, matchRefusal, Sparring, type SparringResult } from "../../engine/sparring/sparring.ts";
import { listOf, localize, t } from "../../foundry/core/i18n.ts";
import { messageOf } from "../../foundry/core/notices.ts";
import { optionsOf } from "../../foundry/core/settings.ts";
import { letPageBreathe } from "../../foundry/core/breathing.ts";
import { fightInSlices } from "../moves/slices.ts";
import { sparrersOf, type Lineup } from "./entrants.ts";

export interface Terms {
  readonly lineup: Lineup;
  readonly fights: number;
  readonly seed: number;
  readonly signal: AbortSignal;
}

/** How it went under one ruleset. */
export interface Bout {
  readonly ruleset: string;
  readonly result?: SparringResult;
  /** Why there is no result, or why to doubt it. */
  readonly note: string;
}

export function rulesetsWithDice(): string[] {
  return rulesets.ids.filter((id) => rulesets.familyOf(id) !== "diceless");
}

async function fightUnder(id: string, terms: Terms, onProgress: (share: number) => void): Promise<Bout> {
  const { lineup, seed } = terms;
  await letPageBreathe();
  const ruleset = await rulesets.load(id);
  const attackers = sparrersOf(ruleset, lineup, "attackers");
  const defenders = sparrersOf(ruleset, lineup, "defenders");
  const everyone = [...attackers, ...defenders];
  const match = matchOf(ruleset, optionsOf(ruleset), attackers, defenders);
  const refusal = matchRefusal(match);
  if (refusal) {
    const reason = localize(refusal, (creature) => everyone.find((each) => each.id === creature)?.name ?? "");
    return { ruleset: id, note: t("sparring.refused", { reason }) };
  }

  const sparring = new Sparring(match, seed);
  await fightInSlices(sparring, terms, onProgress);
  const lacking = new Set(everyone.filter(({ hasStandIns }) => hasStandIns).map(({ name }) => name));
  const names = listOf(lacking);
  return { ruleset: id, result: sparring.result, note: names && t("sparring.standIns", { names }) };
}

/** A ruleset that fails is reported in its own place, and the others carry on. */
export function boutUnder(id: string, terms: Terms, onProgress: (share: number) => void): Promise<Bout> {
  return fightUnder(id, terms, onProgress).catch((error: unknown) => ({
    ruleset: id,
    note: t("sparring.failed", { cause: messageOf(error) }),
  }));
}
