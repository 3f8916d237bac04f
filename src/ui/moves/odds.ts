/** Odds as this client's user may know them. Show odds only through `showOdds`. */
import {
  attemptAsPlayed,
  findMove,
  oddsOf,
  refusalOf,
  type Adjustment,
  type Attempt,
  type Odds,
} from "../../engine/index.ts";
import { movesThisRound } from "../../foundry/cards/this-round.ts";
import { t } from "../../foundry/core/i18n.ts";
import { MODULE_ID } from "../../foundry/core/module.ts";
import { messageOf } from "../../foundry/core/notices.ts";
import type { Situation } from "../../foundry/creatures/situation.ts";
import { roundOf } from "../../foundry/scene/combat.ts";
import { owns, tokenIn } from "../../foundry/scene/tokens.ts";
import type { Button } from "../view/buttons.ts";

export interface ShownOdds {
  readonly label: string;
  /** Null for a user who may have only words. */
  readonly chance: number | null;
  readonly approximate: boolean;
  /** Absent for a user who may have only words. */
  readonly degrees?: Odds["degrees"];
}

/** The group of strings that odds are put in: bare, or as a chance to resist. */
type Phrases = "odds" | "odds.resist";

/** Each word is for the rounded percentages up to its figure. */
const WORDS = { veryUnlikely: 14, unlikely: 39, even: 60, likely: 85, veryLikely: 100 };

function isSure({ chance, approximate }: Odds): boolean {
  return !approximate && (chance === 0 || chance === 1);
}

function inWords(odds: Odds, phrases: Phrases): string {
  if (isSure(odds)) return t(`${phrases}.${odds.chance ? "certain" : "hopeless"}`);
  const [word] = Object.entries(WORDS).find(([, most]) => Math.round(100 * odds.chance) <= most) ?? [];
  return t(`${phrases}.${word ?? "even"}`);
}

function inPercent(odds: Odds, phrases: Phrases = "odds"): string {
  const percent = Math.round(100 * odds.chance);
  if (isSure(odds) || (percent > 0 && percent < 100)) return t(`${phrases}.percent`, { percent });
  return t(`${phrases}.${percent ? "nearlyAll" : "nearlyNone"}`);
}

/** Returns a sentence with the chance of each degree of success, for odds that have them. */
export function degreesLine(odds: ShownOdds | null): string | undefined {
  if (!odds?.degrees) return undefined;
  const percents = Object.entries(odds.degrees).map(
    ([degree, chance]) => [degree, inPercent({ chance, approximate: false })] as const,
  );
  return t("odds.degrees", Object.fromEntries(percents));
}

/** A crowd's odds can take tens of milliseconds, and its card is drawn again at every change in the world. */
const crowdOdds = new Map<string, Odds | null>();
const CROWD = 4;
const MAX_KEPT = 100;

export function keptOddsOf(...terms: Parameters<typeof oddsOf>): Odds | null {
  const [ruleset, snapshot, ...rest] = terms;
  if (snapshot.creatures.length < CROWD) return oddsOf(...terms);
  const key = JSON.stringify([ruleset.id, snapshot, rest]);
  if (!crowdOdds.has(key)) {
    if (crowdOdds.size >= MAX_KEPT) crowdOdds.clear();
    crowdOdds.set(key, oddsOf(...terms));
  }
  return crowdOdds.get(key) ?? null;
}

const logged = new Set<string>();

/** The user is told of a faulty move when it is played. Until then it has no odds, and is drawn over and over. */
function logOnce(error: unknown): void {
  if (!logged.has(messageOf(error))) console.warn("Clinch | A move's odds could not be worked out.", error);
  logged.add(messageOf(error));
}

export function showOdds(work: () => Odds | null, phrases: Phrases = "odds"): ShownOdds | null {
  const detail = game.user.isGM ? "percent" : game.settings.get(MODULE_ID, "odds");
  let odds: Odds | null = null;
  try {
    if (detail !== "none") odds = work();
  } catch (error) {
    logOnce(error);
  }
  if (!odds) return null;
  const { chance, approximate, degrees } = odds;
  const label = detail === "percent" ? inPercent(odds, phrases) : inWords(odds, phrases);
  return {
    label: approximate ? t("odds.approximate", { odds: label }) : label,
    chance: detail === "percent" ? chance : null,
    approximate,
    ...(degrees && detail === "percent" && { degrees }),
  };
}

/** The odds of a move that has not been started. */
export function oddsFor(
  scene: Scene,
  { ruleset, snapshot }: Situation,
  attempt: Attempt,
  adjustment?: Adjustment,
): ShownOdds | null {
  return showOdds(() => {
    const round = roundOf(
      scene,
      snapshot.creatures.map(({ id }) => id),
    );
    const thisRound = movesThisRound(ruleset, {
      id: "",
      round,
      attempt: attemptAsPlayed(ruleset, snapshot, attempt),
    });
    const adjusted = adjustment && attempt.by.filter((id) => owns(game.user, tokenIn(scene, id)));
    return keptOddsOf(ruleset, { ...snapshot, thisRound }, attempt, { adjustment, adjusted });
  });
}

/** For a button, which has none while its move is refused. */
export function allowedOdds(scene: Scene, situation: Situation | null, attempt: Attempt): ShownOdds | null {
  if (!situation || !findMove(situation.ruleset, attempt.move)) return null;
  return refusalOf(situation.ruleset, situation.snapshot, attempt)
    ? null
    : oddsFor(scene, situation, attempt);
}

export function buttonOdds(scene: Scene, situation: Situation | null, attempt: Attempt): string | undefined {
  return allowedOdds(scene, situation, attempt)?.label;
}

export function withOdds(button: Button, odds: ShownOdds | null): Button {
  return { ...button, odds: odds?.label, degreeOdds: degreesLine(odds) };
}
