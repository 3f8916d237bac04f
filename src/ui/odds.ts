/** Odds as this client's user may know them. Nothing more than that leaves this file. */
import { findMove, oddsOf, refusalOf, rulesets } from "../engine/index.ts";
import type { Adjustment, Attempt, Known, Odds } from "../engine/index.ts";
import { recordingOf } from "../foundry/cards/recording.ts";
import { movesThisRound } from "../foundry/cards/this-round.ts";
import { roundOf } from "../foundry/combat.ts";
import type { Situation } from "../foundry/creatures.ts";
import { MODULE_ID } from "../foundry/module.ts";
import { t } from "../foundry/words.ts";
import type { Viewer } from "./card/viewer.ts";

export interface ShownOdds {
  readonly label: string;
  /** Null for a user who may have only words. */
  readonly chance: number | null;
  readonly approximate: boolean;
}

/** Each word is for the rounded percentages up to its figure. */
const WORDS = { veryUnlikely: 14, unlikely: 39, even: 60, likely: 85, veryLikely: 100 };

function isSure({ chance, approximate }: Odds): boolean {
  return !approximate && (chance === 0 || chance === 1);
}

function inWords(odds: Odds): string {
  if (isSure(odds)) return t(odds.chance ? "odds.certain" : "odds.hopeless");
  const [word] = Object.entries(WORDS).find(([, most]) => Math.round(100 * odds.chance) <= most) ?? [];
  return t(`odds.${word ?? "even"}`);
}

function inPercent(odds: Odds): string {
  const percent = Math.round(100 * odds.chance);
  if (isSure(odds) || (percent > 0 && percent < 100)) return t("odds.percent", { percent });
  return t(percent ? "odds.nearlyAll" : "odds.nearlyNone");
}

/** A crowd's odds can take tens of milliseconds, and its card is drawn again at every change in the world. */
const crowdOdds = new Map<string, Odds | null>();
const CROWD = 4;
const MAX_KEPT = 100;

function keptOddsOf(...terms: Parameters<typeof oddsOf>): Odds | null {
  const [ruleset, snapshot, ...rest] = terms;
  if (snapshot.creatures.length < CROWD) return oddsOf(...terms);
  const key = JSON.stringify([ruleset.id, snapshot, rest]);
  if (!crowdOdds.has(key)) {
    if (crowdOdds.size >= MAX_KEPT) crowdOdds.clear();
    crowdOdds.set(key, oddsOf(...terms));
  }
  return crowdOdds.get(key) ?? null;
}

function show(work: () => Odds | null): ShownOdds | null {
  const detail = game.user.isGM ? "percent" : game.settings.get(MODULE_ID, "odds");
  let odds: Odds | null = null;
  try {
    if (detail !== "none") odds = work();
  } catch {
    // A faulty move is reported when it is played. Until then it only has no odds.
  }
  if (!odds) return null;
  const { chance, approximate } = odds;
  const label = detail === "percent" ? inPercent(odds) : inWords(odds);
  return {
    label: approximate ? t("odds.approximate", { odds: label }) : label,
    chance: detail === "percent" ? chance : null,
    approximate,
  };
}

/** The odds of a move that has not been started. */
export function oddsFor(
  scene: Scene,
  { ruleset, snapshot }: Situation,
  attempt: Attempt,
  adjustment?: Adjustment,
): ShownOdds | null {
  return show(() => {
    const round = roundOf(
      scene,
      snapshot.creatures.map(({ id }) => id),
    );
    const thisRound = movesThisRound({ id: "", round, attempt });
    return keptOddsOf(ruleset, { ...snapshot, thisRound }, attempt, { adjustment });
  });
}

/** For a button, which has none while its move is refused. */
export function buttonOdds(scene: Scene, situation: Situation | null, attempt: Attempt): string | undefined {
  if (!situation || !findMove(situation.ruleset, attempt.move)) return undefined;
  if (refusalOf(situation.ruleset, situation.snapshot, attempt)) return undefined;
  return oddsFor(scene, situation, attempt)?.label;
}

/** The chance that an open card goes a creature's way, given its answers so far and any that are only `supposed`. */
export function openCardOdds(
  { card, seesNumbers }: Viewer,
  creature: string,
  supposed: Omit<Known, "adjustment"> = {},
): string | undefined {
  const { attempt, report, starter } = card;
  const ruleset = rulesets.loaded(card.ruleset);
  const recording = ruleset && recordingOf(ruleset, card);
  // On a blind card the odds would tell of the dice.
  if (!ruleset || !recording || recording.event || report.success !== null || !seesNumbers) return undefined;
  const resists = attempt.on.includes(creature);
  // The verdict is on all the targets together, so it is not the chance of any one of them.
  if (resists && attempt.on.length > 1) return undefined;
  const shown = show(() => {
    const answers = [...recording.answers, ...(supposed.answers ?? [])];
    const known = { answers, planned: supposed.planned, adjustment: starter?.adjustment };
    const odds = keptOddsOf(ruleset, recording.snapshot, attempt, known);
    return odds && resists ? { ...odds, chance: 1 - odds.chance } : odds;
  });
  return shown && resists ? t("odds.toResist", { odds: shown.label }) : shown?.label;
}
