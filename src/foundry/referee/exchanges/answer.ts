import { answerProblem, text } from "../../../engine/index.ts";
import { extraFor } from "../../answers/dice.ts";
import { bidsAreIn, hasOpenSeals, type Card } from "../../cards/record.ts";
import { requireCard } from "../../cards/store.ts";
import { boardDuring, travelAnswer, whyBlocked } from "../../cards/travel.ts";
import { Declined, declined } from "../../core/notices.ts";
import type { RequestOf } from "../../net/protocol.ts";
import { owns, requireScene, tokenIn } from "../../scene/tokens.ts";
import { advance } from "./advance.ts";

/** Forgets the whole set, opened bids included, so that nobody bids knowing another's. */
export async function askBidsAgain(card: Card): Promise<void> {
  if (!hasOpenSeals(card) || !card.recording) throw declined("stale");
  const answers = card.recording.answers.filter(
    ({ number }) => !card.seals.some((seal) => seal.number === number),
  );
  await advance({ ...card, seals: [], recording: { ...card.recording, answers } });
}

export async function answerPrompts(
  { card: id, replies }: RequestOf<"answer">,
  sender: User,
  requestId: string,
): Promise<void> {
  const card = requireCard(id);
  if (card.requests.includes(requestId)) return;
  const scene = requireScene(card.scene);
  if (card.state !== "open" || !card.recording) throw declined("stale");
  const answers = [...card.recording.answers];
  const requested = [...card.requested];
  const seals = hasOpenSeals(card) ? [...card.seals] : [];

  for (const { number, reply } of replies) {
    const prompt = card.report.waitingFor.find((open) => open.number === number)?.prompt;
    if (!prompt || answers.some((given) => given.number === number)) throw declined("answered");
    if (!owns(sender, tokenIn(scene, prompt.by))) throw declined("notYours", { who: { id: prompt.by } });

    if (reply.type === "blind-roll") {
      if (prompt.type !== "roll" || requested.some((given) => given.number === number))
        throw declined("answered");
      // The player has no button once the roll is requested, so one that cannot be made is declined now.
      extraFor(prompt, reply.adjustment);
      requested.push({ number, adjustment: reply.adjustment });
      continue;
    }
    const seal = seals.find((each) => each.number === number);
    if (reply.type === "seal") {
      if (prompt.type !== "bid" || seal) throw declined("answered");
      seals.push({ number, hash: reply.hash });
      continue;
    }
    if (reply.type === "bid" && !bidsAreIn(card)) throw declined("sealFirst");
    if (reply.type === "bid" && (await import("../../answers/bid-hash.ts")).hashOf(reply) !== seal?.hash)
      throw declined("sealBroken");
    if (reply.type === "roll" && card.mode === "blind" && !sender.isGM) throw declined("gmOnly");
    const obstacle =
      reply.type === "heading" &&
      prompt.type === "travel" &&
      whyBlocked(boardDuring(scene, card), prompt, reply);
    if (obstacle) throw new Declined(obstacle);
    const answer =
      reply.type !== "heading" ? reply : prompt.type === "travel" && travelAnswer(scene, card, prompt, reply);
    if (!answer) throw declined("badAnswer", { problem: text("problems.wrongKind") });
    const problem = answerProblem(prompt, answer);
    if (problem) throw declined("badAnswer", { problem });
    answers.push({ number, answer });
  }
  await advance({
    ...card,
    requested,
    seals,
    requests: [...card.requests, requestId],
    recording: { ...card.recording, answers },
  });
}
