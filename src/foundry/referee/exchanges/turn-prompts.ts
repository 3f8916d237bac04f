/** Hands a creature its moves as its turn starts, and keeps count of who has had their round. */
import {
  findMove,
  holdsOf,
  isInside,
  partnerIn,
  prepareMove,
  text,
  worldOf,
  type Ruleset,
  type Text,
} from "../../../engine/index.ts";
import { automaticCardHeader, draftCard, holdJoinsSides } from "../../cards/draft.ts";
import type { Card } from "../../cards/record.ts";
import { recordingOf } from "../../cards/recording.ts";
import { isBusy, saveCard } from "../../cards/store.ts";
import { earlierThisRound } from "../../cards/this-round.ts";
import { loadSituation, type Situation } from "../../creatures/situation.ts";
import { bondsIn } from "../../scene/bonds.ts";

function spendsRound(ruleset: Ruleset, card: Card): boolean {
  const move = findMove(ruleset, card.attempt.move);
  if (card.kind !== "move" || move?.free) return false;
  // A card of another ruleset has stats that this one cannot read.
  const recording = card.ruleset === ruleset.id && recordingOf(ruleset, card);
  return !(recording && move?.isFree?.(prepareMove(ruleset, recording.snapshot, card.attempt)[1]));
}

export function repeatWarnings(ruleset: Ruleset, card: Card): Text[] {
  if (!spendsRound(ruleset, card)) return [];
  const { by, on } = card.attempt;
  const earlier = earlierThisRound(card).filter((each) => spendsRound(ruleset, each));
  const hasMet = earlier.some(({ attempt }) =>
    by.some((one) => on.some((other) => holdJoinsSides(attempt, one, other))),
  );
  if (ruleset.sharedRound) return hasMet ? [text("card.repeat")] : [];
  const again = by.filter((one) => earlier.some(({ attempt }) => attempt.by.includes(one)));
  return again.length > 0 ? [{ key: "card.again", with: { by: again } }] : [];
}

/** Nobody wrestles with a rope, or from inside a stomach. */
function turnSentence({ ruleset, snapshot }: Situation, creature: string): string {
  const holds = holdsOf(snapshot.holds, creature);
  if (holds.length === 0) return "said.turnBound";
  const world = worldOf(snapshot);
  if (!holds.every((hold) => isInside(ruleset, world, hold))) return "said.turn";
  if (holds.every(({ held }) => held === creature)) return "said.turnInside";
  return holds.every(({ holder }) => holder === creature) ? "said.turnWithMeal" : "said.turn";
}

/** Once a round for a creature or a side. Where the round is shared, once a round for each pair. */
export async function promptTurn(scene: Scene, creature: string, id?: string): Promise<void> {
  const situation = await loadSituation(scene, [creature]);
  const { ruleset, snapshot } = situation;
  const holds = holdsOf(snapshot.holds, creature);
  if ((holds.length === 0 && !bondsIn(scene, creature)) || isBusy(scene, [creature])) return;

  const on = [...new Set(holds.map((hold) => partnerIn(hold, creature)))];
  const fellows = snapshot.holds
    .filter(({ held }) => on.length === 1 && held === on[0])
    .map(({ holder }) => holder);
  const by = fellows.includes(creature) ? [...new Set([creature, ...fellows])] : [creature];
  const heading = { ...automaticCardHeader(scene, creature), ...(id ? { id } : {}) };
  const attempt = { move: "", by, on, with: {} };
  const card = draftCard({ ...heading, kind: "turn", title: text("card.turn"), attempt }, situation);

  const earlier = earlierThisRound(card);
  const prompts = earlier.filter(({ kind }) => kind === "turn");
  const meetings = [...prompts, ...earlier.filter((each) => spendsRound(ruleset, each))];
  const isSpent =
    ruleset.sharedRound &&
    on.length > 0 &&
    on.every((other) => meetings.some((each) => holdJoinsSides(each.attempt, creature, other)));
  if (isSpent || prompts.some((each) => each.attempt.by.includes(creature))) return;

  const summary = [{ key: turnSentence(situation, creature), with: { by, on } }];
  const notes = ruleset.sharedRound && on.length > 0 ? [text("card.sharedRound")] : [];
  await saveCard({ ...card, state: "done", report: { ...card.report, summary }, notes });
}
