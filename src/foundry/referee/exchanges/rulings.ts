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
  unique,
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

type Pair = Pick<Hold, "holder" | "held">;
type Sides = Record<keyof Pair, string[]>;

interface Ruling {
  readonly holds: readonly Pair[];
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

function sidesOf(pairs: readonly Pair[]): Sides {
  return { holder: unique(pairs.map(({ holder }) => holder)), held: unique(pairs.map(({ held }) => held)) };
}

async function loadIdle(scene: Scene, { holder, held }: Sides): Promise<Situation> {
  requireReadable(scene);
  if (holder.some((id) => held.includes(id))) throw new Declined(text("refusals.own-target"));
  for (const creature of [...holder, ...held]) requireToken(scene, creature);
  const situation = await loadSituation(scene, [...holder, ...held]);
  requireIdle(scene, situation);
  return situation;
}

/** A hold is played from its creatures' sheets. Clearing one needs none. */
function requireHoldable(scene: Scene, situation: Situation, creatures: readonly string[]): void {
  for (const creature of creatures) requireActor(requireToken(scene, creature));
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

function clearing({ snapshot: { holds } }: Situation, pairs: readonly Pair[]): Ruling {
  const ended = unique(
    pairs.flatMap(
      ({ holder, held }) => holdFrom(holds, holder, held) ?? holdBetween(holds, holder, held) ?? [],
    ),
  );
  if (ended.length === 0) throw new Declined(text("refusals.no-hold"));
  return {
    holds: ended,
    outcomes: ended.map(endHold),
    summary: { key: "said.cleared", with: sidesOf(ended) },
  };
}

export async function setHoldByHand(request: RequestOf<"set-hold">, id: string): Promise<void> {
  const scene = requireScene(request.scene);
  const header = { id, scene, mode: request.mode };
  const pairs = [{ holder: request.holder, held: request.held }, ...(request.others ?? [])].filter(
    (pair, index, all) =>
      index === all.findIndex(({ holder, held }) => holder === pair.holder && held === pair.held),
  );
  const sides = sidesOf(pairs);
  const situation = await loadIdle(scene, sides);
  if (request.stage === null) return applyRuling(header, situation, clearing(situation, pairs));
  requireHoldable(scene, situation, [...sides.holder, ...sides.held]);
  const world = worldOf(situation.snapshot);
  await applyRuling(header, situation, {
    holds: pairs,
    outcomes: pairs.map((pair) => allowedByGm(holdAsSet(situation, { ...request, ...pair }), world)),
    summary: { key: "said.set", with: sides },
  });
}

export async function adoptStatus(request: RequestOf<"adopt">, sender: User, id: string): Promise<void> {
  const { holder, held, mode } = request;
  const scene = requireScene(request.scene);
  const token = requireToken(scene, held);
  const situation = await loadIdle(scene, { holder: [holder], held: [held] });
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
