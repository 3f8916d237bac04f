/** Takes the rolls that a mover's client has sent with its request. */
import { playOn, type Ruleset, type SpareRoll } from "../../../engine/index.ts";
import type { Card } from "../../cards/record.ts";
import { recordingOf } from "../../cards/recording.ts";
import { owns, tokenIn } from "../../scene/tokens.ts";

/**
 * A roll counts only where the sender could have given it as an answer: for their own creature, and to a question that
 * the rules do ask, with the same dice. The rules' modifiers are the referee's own. The card asks for any other roll.
 */
export function withRollsTaken(
  scene: Scene,
  ruleset: Ruleset,
  card: Card,
  sender: User,
  rolled: readonly SpareRoll[],
): Card {
  const recording = recordingOf(ruleset, card);
  if (!card.recording || !recording || (card.mode === "blind" && !sender.isGM)) return card;
  const own = rolled.filter(({ roll }) => owns(sender, tokenIn(scene, roll.by)));
  try {
    return { ...card, recording: { ...card.recording, answers: playOn(ruleset, recording, own).answers } };
  } catch {
    // Faces that do not fit their dice are asked for again, and a ruleset's fault is reported as the card is played.
    return card;
  }
}
