/** One click for a defence: the choice of a save or a skill, and then its roll. */
import { replay, rulesets, type OpenPrompt } from "../../engine/index.ts";
import { rollAndAnswer, rollsItself } from "../../foundry/answers/rolling.ts";
import type { Card } from "../../foundry/cards/record.ts";
import { recordingOf } from "../../foundry/cards/recording.ts";
import { requireCard } from "../../foundry/cards/store.ts";
import { openCardOdds } from "./odds.ts";
import { Viewer } from "./viewer.ts";

function sheetRollsBy(creature: string, prompts: readonly OpenPrompt[]): OpenPrompt[] {
  return prompts.filter(({ prompt }) => prompt.type === "roll" && prompt.by === creature && prompt.test);
}

/** Whether a target's choice leads straight to its own check or save. */
export function leadsToRoll(card: Card, { number, prompt }: OpenPrompt, id: string): boolean {
  const ruleset = rulesets.loaded(card.ruleset);
  const recording = card.attempt.on.includes(prompt.by) && ruleset && recordingOf(ruleset, card);
  if (!recording) return false;
  const answers = [...recording.answers, { number, answer: { type: "choice", id } as const }];
  return sheetRollsBy(prompt.by, replay(ruleset, { ...recording, answers }).report.waitingFor).length > 0;
}

export async function adjustAndRoll(viewer: Viewer, rolls: readonly OpenPrompt[]): Promise<void> {
  const { askAdjustments } = await import("../moves/adjustment.ts");
  const adjustments = await askAdjustments(rolls, viewer.nameOf, (planned) =>
    openCardOdds(viewer, rolls[0]?.prompt.by ?? "", { planned }, { isBare: true }),
  );
  if (adjustments) await rollAndAnswer(viewer.card, rolls, adjustments);
}

/** Call once the choice has been taken. A user who backs out of the adjustment is left with a Roll button. */
export async function rollChosen(
  { card, buttons }: Viewer,
  creature: string,
  adjusts: boolean,
): Promise<void> {
  const now = new Viewer(requireCard(card.id), buttons);
  const due = sheetRollsBy(creature, now.waitingFor).filter((open) => !rollsItself(now.card, open));
  if (due.length > 0) await (adjusts ? adjustAndRoll(now, due) : rollAndAnswer(now.card, due));
}
