import {
  endHold,
  holdBetween,
  setHold,
  text,
  type Hold,
  type Outcome,
  type Text,
} from "../../engine/index.ts";
import { draftCard, type Heading } from "../cards/draft.ts";
import { requireCard } from "../cards/store.ts";
import { loadSituation, requireActor, requireScene, requireToken, type Situation } from "../creatures.ts";
import { requireReadable } from "../hold-store.ts";
import type { RequestOf } from "../net/protocol.ts";
import { Declined, declined } from "../notices.ts";
import { cancelCard } from "./advance.ts";
import { applyOutcomes } from "./apply.ts";
import { requireIdle, requireOneRuleset } from "./start.ts";

export async function cancelExchange({ card: id }: RequestOf<"cancel">): Promise<void> {
  const card = requireCard(id);
  if (card.state !== "open") throw declined("stale");
  await cancelCard(card, text("card.cancelledByGm"));
}

/** Changes holds with no move. It still gets a card, which tells the table and offers the next moves. */
export async function decree(
  heading: Omit<Heading, "attempt" | "title">,
  situation: Situation,
  {
    holds,
    outcomes,
    summary,
  }: { holds: Pick<Hold, "holder" | "held">[]; outcomes: Outcome[]; summary: Text },
): Promise<void> {
  const by = [...new Set(holds.map(({ holder }) => holder))];
  const on = [...new Set(holds.map(({ held }) => held))].filter((id) => !by.includes(id));
  const card = draftCard(
    { ...heading, title: text("card.ruling"), attempt: { move: "", by, on, with: {} } },
    situation,
  );
  await applyOutcomes({ ...card, report: { ...card.report, summary: [summary] } }, outcomes);
}

export async function setHoldByHand(request: RequestOf<"set-hold">, id: string): Promise<void> {
  const { holder, held, stage, mode } = request;
  const scene = requireScene(request.scene);
  requireReadable(scene);
  if (holder === held) throw new Declined(text("refusals.own-target"));
  for (const creature of [holder, held]) requireActor(requireToken(scene, creature));
  const situation = await loadSituation(scene, [holder, held]);
  requireIdle(scene, situation);

  const existing = holdBetween(situation.snapshot.holds, holder, held);
  const names = { holder: [holder], held: [held] };
  if (stage === null) {
    if (!existing) throw new Declined(text("refusals.no-hold"));
    const summary = { key: "said.cleared", with: names };
    return decree({ id, scene, mode }, situation, {
      holds: [existing],
      outcomes: [endHold(existing)],
      summary,
    });
  }
  requireOneRuleset(situation);
  if (!Object.hasOwn(situation.ruleset.stages, stage)) throw declined("stale");
  const hold = { id: existing?.id, holder, held };
  const summary = { key: "said.set", with: names };
  await decree({ id, scene, mode }, situation, { holds: [hold], outcomes: [setHold(hold, stage)], summary });
}
