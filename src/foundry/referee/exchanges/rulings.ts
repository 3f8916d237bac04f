/** Changes to holds that no move made. Each still gets a card, which tells the table and offers the next moves. */
import {
  allowedByGm,
  endHold,
  grappledStage,
  holdBetween,
  holdFrom,
  isImmuneToHolds,
  setHold,
  text,
  worldOf,
  type Hold,
  type Outcome,
  type Text,
} from "../../../engine/index.ts";
import { draftCard, facing, type CardHeader } from "../../cards/draft.ts";
import { Declined, declined } from "../../core/notices.ts";
import { loadSituation, type Situation } from "../../creatures/situation.ts";
import { adoptableEffect, holderOf } from "../../effects/adoption.ts";
import type { RequestOf } from "../../net/protocol.ts";
import { requireReadable } from "../../scene/state.ts";
import { requireActor, requireScene, requireToken } from "../../scene/tokens.ts";
import { applyOutcomes } from "../changes/apply.ts";
import { requireRightToAdopt } from "./parties.ts";
import { requireIdle, requireOneRuleset } from "./start.ts";

interface Ruling {
  readonly holds: readonly Pick<Hold, "holder" | "held">[];
  readonly outcomes: Outcome[];
  readonly summary: Text;
}

async function applyRuling(
  heading: Pick<CardHeader, "id" | "scene" | "mode">,
  situation: Situation,
  ruling: Ruling,
): Promise<void> {
  const attempt = facing(ruling.holds);
  const card = draftCard({ ...heading, kind: "ruling", title: text("card.ruling"), attempt }, situation);
  await applyOutcomes({ ...card, report: { ...card.report, summary: [ruling.summary] } }, ruling.outcomes);
}

async function loadIdlePair(scene: Scene, holder: string, held: string): Promise<Situation> {
  requireReadable(scene);
  if (holder === held) throw new Declined(text("refusals.own-target"));
  for (const creature of [holder, held]) requireToken(scene, creature);
  const situation = await loadSituation(scene, [holder, held]);
  requireIdle(scene, situation);
  return situation;
}

/** A hold is played from both creatures' sheets. Clearing one needs neither. */
function requireHoldable(scene: Scene, situation: Situation, pair: readonly string[]): void {
  for (const creature of pair) requireActor(requireToken(scene, creature));
  requireOneRuleset(situation);
}

/** A term that the request leaves out stays as it was. A hold that runs the other way is turned round, unless both may stand. */
function holdAsSet({ ruleset, snapshot }: Situation, request: RequestOf<"set-hold">): Outcome {
  const { holder, held, length, escapeDc } = request;
  const same = holdFrom(snapshot.holds, holder, held);
  const replaced = same ?? (ruleset.grab?.mutual ? undefined : holdBetween(snapshot.holds, holder, held));
  const stage =
    request.stage ??
    same?.stage ??
    grappledStage(ruleset, worldOf(snapshot), request) ??
    Object.keys(ruleset.stages)[0];
  if (stage === undefined || !Object.hasOwn(ruleset.stages, stage))
    throw declined("stageUnknown", { stage: stage ?? "" });
  const grab = escapeDc === undefined ? undefined : { statuses: [], ...same?.grab, escapeDc };
  const data = same?.stage === stage ? same.data : {};
  return setHold({ id: replaced?.id, holder, held, length, grab }, stage, data);
}

export async function setHoldByHand(request: RequestOf<"set-hold">, id: string): Promise<void> {
  const { holder, held, mode } = request;
  const scene = requireScene(request.scene);
  const situation = await loadIdlePair(scene, holder, held);
  const names = { holder: [holder], held: [held] };
  if (request.stage === null) {
    const { holds } = situation.snapshot;
    const hold = holdFrom(holds, holder, held) ?? holdBetween(holds, holder, held);
    if (!hold) throw new Declined(text("refusals.no-hold"));
    const summary = { key: "said.cleared", with: names };
    return applyRuling({ id, scene, mode }, situation, { holds: [hold], outcomes: [endHold(hold)], summary });
  }
  requireHoldable(scene, situation, [holder, held]);
  await applyRuling({ id, scene, mode }, situation, {
    holds: [{ holder, held }],
    outcomes: [allowedByGm(holdAsSet(situation, request), worldOf(situation.snapshot))],
    summary: { key: "said.set", with: names },
  });
}

export async function adoptStatus(request: RequestOf<"adopt">, sender: User, id: string): Promise<void> {
  const { holder, held, mode } = request;
  const scene = requireScene(request.scene);
  const token = requireToken(scene, held);
  const situation = await loadIdlePair(scene, holder, held);
  requireRightToAdopt(sender, scene, situation, requireToken(scene, holder), token);
  requireHoldable(scene, situation, [holder, held]);
  const world = worldOf(situation.snapshot);
  if (!sender.isGM && isImmuneToHolds(world.creature(held)))
    throw new Declined(text("refusals.immune", { who: token }));
  const effect = adoptableEffect(scene, token);
  const stage = grappledStage(situation.ruleset, world, { holder, held });
  const isOtherHolder = effect && (holderOf(scene, token, effect)?.id ?? holder) !== holder;
  if (!effect?.id || holdBetween(situation.snapshot.holds, holder, held))
    throw declined("nothingToAdopt", { who: token });
  if (!stage) throw declined("noGrappledStage");
  if (isOtherHolder) throw declined("otherHolder", { who: token });
  const hold = { holder, held, adopted: effect.id };
  const summary = { key: "said.adopted", with: { holder: [holder], held: [held] } };
  await applyRuling({ id, scene, mode }, situation, {
    holds: [hold],
    outcomes: [allowedByGm(setHold(hold, stage), world)],
    summary,
  });
}
