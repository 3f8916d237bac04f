/** One click for a defence: the usual choice, and then the roll that it leads to. */
import { replay, rulesets, type OpenPrompt } from "../../engine/index.ts";
import { rollAndAnswer, rollsItself } from "../../foundry/answers/rolling.ts";
import type { Card } from "../../foundry/cards/record.ts";
import { recordingOf } from "../../foundry/cards/recording.ts";
import { requireCard } from "../../foundry/cards/store.ts";
import { localize, t, type NameLookup } from "../../foundry/core/i18n.ts";
import { askReferee } from "../../foundry/net/requests.ts";
import type { Button, Buttons } from "../view/buttons.ts";

function sheetRollsBy(creature: string, prompts: readonly OpenPrompt[]): OpenPrompt[] {
  return prompts.filter(({ prompt }) => prompt.type === "roll" && prompt.by === creature && prompt.test);
}

/** Gives no button unless the choice is routine, and its default leads straight to the chooser's check or save. */
export function quickRollButtons(
  card: Card,
  { number, prompt }: OpenPrompt,
  buttons: Buttons,
  nameOf: NameLookup,
): Button[] {
  const usual =
    prompt.type === "choice" && prompt.routine && prompt.options.find(({ id }) => id === prompt.default);
  const ruleset = rulesets.loaded(card.ruleset);
  const recording = usual && ruleset && recordingOf(ruleset, card);
  if (!recording) return [];
  const answer = { type: "choice", id: usual.id } as const;
  const { report } = replay(ruleset, { ...recording, answers: [...recording.answers, { number, answer }] });
  if (sheetRollsBy(prompt.by, report.waitingFor).length === 0) return [];

  const chooseAndRoll = async (): Promise<void> => {
    await askReferee({ type: "answer", card: card.id, replies: [{ number, reply: answer }] });
    const now = requireCard(card.id);
    const due = sheetRollsBy(prompt.by, now.report.waitingFor).filter((open) => !rollsItself(now, open));
    if (due.length > 0) await rollAndAnswer(now, due);
  };
  const button = {
    key: `quick:${number}`,
    icon: "dice-d20",
    label: t("system.rollNow"),
    hint: localize(usual.label, nameOf),
  };
  return [buttons.add(button, chooseAndRoll)];
}
