import {
  replay,
  rulesets,
  tangleOf,
  text,
  type Played,
  type Ruleset,
  type Text,
} from "../../engine/index.ts";
import { creatureIds, type Card } from "../cards/record.ts";
import { saveCard } from "../cards/store.ts";
import { holdsIn } from "../hold-store.ts";
import { moduleVersion } from "../module.ts";
import { messageOf } from "../notices.ts";
import { optionsOf } from "../settings.ts";
import { applyOutcomes } from "./apply.ts";

export async function cancelCard(card: Card, reason: Text): Promise<void> {
  const report = { ...card.report, waitingFor: [] };
  await saveCard({ ...card, state: "cancelled", report, notes: [...card.notes, reason] });
}

/** Why the exchange no longer describes the world, or null if it still does. */
export function whatChanged(card: Card, ruleset: Ruleset): Text | null {
  const scene = game.scenes.get(card.scene);
  const creatures = creatureIds(card);
  if (!scene || !creatures.every((id) => scene.tokens.has(id))) return text("card.tokenRemoved");
  if (card.version !== moduleVersion()) return text("card.versionChanged");
  const differ = (then: unknown, now: unknown): boolean => JSON.stringify(then) !== JSON.stringify(now);
  const then = card.recording?.snapshot;
  if (differ(then?.options, optionsOf(ruleset))) return text("card.optionsChanged");
  return differ(then?.holds, tangleOf(holdsIn(scene), creatures).holds) ? text("card.holdsChanged") : null;
}

/** Replays an open exchange, then shows its next questions or applies its outcomes. */
export async function advance(card: Card): Promise<void> {
  if (!card.recording) return;
  const ruleset = await rulesets.load(card.ruleset);
  const changed = whatChanged(card, ruleset);
  if (changed) return cancelCard(card, changed);

  let played: Played;
  try {
    played = replay(ruleset, { ...card.recording, attempt: card.attempt });
  } catch (error) {
    console.error("Clinch |", error);
    return cancelCard(card, text("card.rulesetFailed", { cause: messageOf(error) }));
  }
  const { report, outcomes } = played;
  await (outcomes ? applyOutcomes({ ...card, report }, outcomes) : saveCard({ ...card, report }));
}
