import { rulesets, type Known } from "../../engine/index.ts";
import { adjustedOn } from "../../foundry/answers/rolling.ts";
import { recordingOf } from "../../foundry/cards/recording.ts";
import { keptOddsOf, showOdds } from "../moves/odds.ts";
import type { Viewer } from "./viewer.ts";

/**
 * The chance that an open card goes a creature's way, given its answers so far and any that are only `supposed`.
 * A bare chance leaves out "to resist", for a sentence that says what it is the chance of.
 */
export function openCardOdds(
  { card, seesNumbers }: Viewer,
  creature: string,
  supposed: Omit<Known, "adjustment"> = {},
  { isBare = false } = {},
): string | undefined {
  const { attempt, report, starter } = card;
  const ruleset = rulesets.loaded(card.ruleset);
  const recording = ruleset && recordingOf(ruleset, card);
  // On a blind card the odds would tell of the dice.
  if (!ruleset || !recording || recording.event || report.success !== null || !seesNumbers) return undefined;
  const resists = attempt.on.includes(creature);
  // The verdict is on all the targets together, so it is not the chance of any one of them.
  if (resists && attempt.on.length > 1) return undefined;
  const shown = showOdds(
    () => {
      const answers = [...recording.answers, ...(supposed.answers ?? [])];
      const known = {
        answers,
        planned: supposed.planned,
        adjustment: starter?.adjustment,
        adjusted: adjustedOn(card),
      };
      const odds = keptOddsOf(ruleset, recording.snapshot, attempt, known);
      return odds && resists ? { ...odds, chance: 1 - odds.chance } : odds;
    },
    resists && !isBare ? "odds.resist" : "odds",
  );
  return shown?.label;
}
