import {
  changedOptions,
  findMove,
  playOn,
  reactsAmong,
  rulesets,
  tangleOf,
  text,
  type Course,
  type Ruleset,
  type Text,
} from "../../../engine/index.ts";
import { creatureIds, type Card } from "../../cards/record.ts";
import { recordingOf } from "../../cards/recording.ts";
import { saveCard, unsettledCards } from "../../cards/store.ts";
import { isWayShut, travelAnswer } from "../../cards/travel.ts";
import { moduleVersion } from "../../core/module.ts";
import { Declined, messageOf } from "../../core/notices.ts";
import { optionsOf } from "../../core/settings.ts";
import { holdsIn } from "../../scene/state.ts";
import { requireScene } from "../../scene/tokens.ts";
import { applyOutcomes } from "../changes/apply.ts";
import { hasLostReach } from "./reach.ts";

export async function cancelCard(card: Card, reason: Text): Promise<void> {
  const report = { ...card.report, waitingFor: [] };
  await saveCard({ ...card, state: "cancelled", report, notes: [...card.notes, reason] });
}

/** Why the exchange no longer describes the world, or null if it still does. */
function whatChanged(card: Card, ruleset: Ruleset): Text | null {
  const scene = game.scenes.get(card.scene);
  const creatures = creatureIds(card);
  if (!scene || !creatures.every((id) => scene.tokens.has(id))) return text("card.tokenRemoved");
  if (card.version !== moduleVersion()) return text("card.versionChanged");
  const isPlayable =
    card.kind === "move"
      ? findMove(ruleset, card.attempt.move)
      : reactsAmong(ruleset, card.recording?.snapshot.holds ?? []);
  if (!isPlayable) return text("card.rulesetGone", { id: card.ruleset });
  const differ = (then: unknown, now: unknown): boolean => JSON.stringify(then) !== JSON.stringify(now);
  const then = recordingOf(ruleset, card)?.snapshot;
  if (differ(changedOptions(ruleset, then?.options ?? {}), changedOptions(ruleset, optionsOf(ruleset))))
    return text("card.optionsChanged");
  return differ(then?.holds, tangleOf(holdsIn(scene), creatures).holds) ? text("card.holdsChanged") : null;
}

export async function cancelOutdatedCards(): Promise<void> {
  for (const card of unsettledCards().filter(({ state }) => state === "open")) {
    const changed = whatChanged(card, await rulesets.load(card.ruleset));
    if (changed) await cancelCard(card, changed);
  }
}

/** Replays an open exchange, then shows its next questions or applies its outcomes. */
export async function advance(card: Card): Promise<void> {
  const ruleset = await rulesets.load(card.ruleset);
  const recording = recordingOf(ruleset, card);
  if (!card.recording || !recording) return;
  const changed = whatChanged(card, ruleset);
  if (changed) return cancelCard(card, changed);

  let played: Course;
  try {
    if (hasLostReach(requireScene(card.scene), { ruleset, snapshot: recording.snapshot }, card)) {
      await cancelCard(card, text("card.reachLost"));
      return;
    }
    played = playOn(ruleset, recording, card.spareRolls ?? []);
  } catch (error) {
    console.error("Clinch |", error);
    const isNamed = error instanceof Declined;
    return cancelCard(card, isNamed ? error.reason : text("card.rulesetFailed", { cause: messageOf(error) }));
  }
  const { report, outcomes, answers, spareRolls } = played;
  if (answers.length > recording.answers.length)
    return advance({ ...card, spareRolls, recording: { ...card.recording, answers } });
  for (const { number, prompt } of report.waitingFor) {
    if (prompt.type !== "travel" || !prompt.course) continue;
    const answer = travelAnswer(requireScene(card.scene), card, prompt);
    return advance({
      ...card,
      recording: { ...card.recording, answers: [...card.recording.answers, { number, answer }] },
    });
  }
  if (outcomes && isWayShut(requireScene(card.scene), outcomes))
    return cancelCard(card, text("card.wayShut"));
  await (outcomes ? applyOutcomes({ ...card, report }, outcomes) : saveCard({ ...card, report }));
}
