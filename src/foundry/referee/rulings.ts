/** Changes to holds that no move made. Each still gets a card, which tells the table and offers the next moves. */
import { endHold, holdBetween, setHold, statusesFromHolds, text } from "../../engine/index.ts";
import type { Hold, Offset, Outcome, Text } from "../../engine/index.ts";
import { adoptableEffect, holderOf } from "../adoption.ts";
import { draftCard, facing, unaskedHeading, type Heading } from "../cards/draft.ts";
import {
  loadSituation,
  owns,
  requireActor,
  requireScene,
  requireToken,
  type Situation,
} from "../creatures.ts";
import { requireReadable } from "../hold-store.ts";
import type { RequestOf } from "../net/protocol.ts";
import { Declined, declined } from "../notices.ts";
import { cancelOutdatedCards } from "./advance.ts";
import { applyOutcomes } from "./apply.ts";
import { requireIdle, requireOneRuleset } from "./start.ts";

interface Ruling {
  readonly holds: readonly Pick<Hold, "holder" | "held">[];
  readonly outcomes: Outcome[];
  readonly summary: Text;
  /** Where tokens stood before the move that caused it, which is where an undo puts them. */
  readonly stood?: Record<string, Offset>;
}

async function decree(
  heading: Pick<Heading, "id" | "scene" | "mode">,
  situation: Situation,
  ruling: Ruling,
): Promise<void> {
  const attempt = facing(ruling.holds);
  const card = draftCard({ ...heading, kind: "ruling", title: text("card.ruling"), attempt }, situation);
  const creatures = card.creatures.map((each) => ({ ...each, at: ruling.stood?.[each.id] ?? each.at }));
  await applyOutcomes(
    { ...card, creatures, report: { ...card.report, summary: [ruling.summary] } },
    ruling.outcomes,
  );
}

/** Ends holds because of something that happened outside Clinch. */
export async function endHolds(
  scene: Scene,
  holds: Hold[],
  summary: Text,
  stood?: Ruling["stood"],
): Promise<void> {
  const holders = holds.map(({ holder }) => holder);
  if (!holders[0]) return;
  await decree(unaskedHeading(scene, holders[0]), await loadSituation(scene, holders), {
    holds,
    outcomes: holds.map(endHold),
    summary,
    stood,
  });
  await cancelOutdatedCards();
}

async function idlePair(scene: Scene, holder: string, held: string): Promise<Situation> {
  requireReadable(scene);
  if (holder === held) throw new Declined(text("refusals.own-target"));
  for (const creature of [holder, held]) requireActor(requireToken(scene, creature));
  const situation = await loadSituation(scene, [holder, held]);
  requireIdle(scene, situation);
  return situation;
}

export async function setHoldByHand(request: RequestOf<"set-hold">, id: string): Promise<void> {
  const { holder, held, length, escapeDc, mode } = request;
  const scene = requireScene(request.scene);
  const situation = await idlePair(scene, holder, held);
  const existing = holdBetween(situation.snapshot.holds, holder, held);
  const names = { holder: [holder], held: [held] };
  if (request.stage === null) {
    if (!existing) throw new Declined(text("refusals.no-hold"));
    const summary = { key: "said.cleared", with: names };
    return decree({ id, scene, mode }, situation, {
      holds: [existing],
      outcomes: [endHold(existing)],
      summary,
    });
  }
  requireOneRuleset(situation);
  const kept = existing?.holder === holder ? existing : undefined;
  const { stages } = situation.ruleset;
  const stage =
    request.stage ?? kept?.stage ?? grappledStage(situation, holder, held) ?? Object.keys(stages)[0];
  if (stage === undefined || !Object.hasOwn(stages, stage)) throw declined("stale");
  const grab = escapeDc === undefined ? undefined : { statuses: [], ...kept?.grab, escapeDc };
  const hold = { id: existing?.id, holder, held, length, grab };
  const outcomes = [setHold(hold, stage, kept?.stage === stage ? kept.data : {})];
  const summary = { key: "said.set", with: names };
  await decree({ id, scene, mode }, situation, { holds: [hold], outcomes, summary });
}

/** The first stage at which the held creature is Grappled. */
function grappledStage({ ruleset, snapshot }: Situation, holder: string, held: string): string | undefined {
  return Object.keys(ruleset.stages).find((stage) => {
    const holds = [{ id: "", holder, held, ruleset: ruleset.id, stage, data: {} }];
    return statusesFromHolds(ruleset, { ...snapshot, holds })
      .get(held)
      ?.has("grappled");
  });
}

export async function adoptStatus(request: RequestOf<"adopt">, sender: User, id: string): Promise<void> {
  const { holder, held, mode } = request;
  const scene = requireScene(request.scene);
  const token = requireToken(scene, held);
  if (!owns(sender, token)) throw declined("notYours", { who: token });
  const situation = await idlePair(scene, holder, held);
  requireOneRuleset(situation);
  const effect = adoptableEffect(scene, token);
  const stage = grappledStage(situation, holder, held);
  const isOtherHolder = effect && (holderOf(scene, token, effect)?.id ?? holder) !== holder;
  if (!effect?.id || !stage || isOtherHolder || holdBetween(situation.snapshot.holds, holder, held))
    throw declined("stale");
  const hold = { holder, held, adopted: effect.id };
  const summary = { key: "said.adopted", with: { holder: [holder], held: [held] } };
  await decree({ id, scene, mode }, situation, { holds: [hold], outcomes: [setHold(hold, stage)], summary });
}
