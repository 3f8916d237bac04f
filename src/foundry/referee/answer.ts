import { answerProblem, type Answer, type Prompt } from "../../engine/index.ts";
import type { Card } from "../cards/record.ts";
import { requireCard } from "../cards/store.ts";
import { owns, requireScene, tokenIn, tokensOf } from "../creatures.ts";
import { plus, positionOf } from "../map/geometry.ts";
import { planTravel } from "../map/travel.ts";
import type { Reply, RequestOf } from "../net/protocol.ts";
import { declined } from "../notices.ts";
import { localize } from "../words.ts";
import { advance } from "./advance.ts";

function travelAnswer(
  scene: Scene,
  card: Card,
  prompt: Prompt,
  reply: Extract<Reply, { type: "heading" }>,
): Answer {
  if (prompt.type !== "travel") throw declined("stale");
  // Nothing moves until the exchange ends, so a second leg starts from where the first will finish.
  const earlier = (card.recording?.answers ?? []).flatMap(({ answer }) =>
    answer.type === "travel" ? [answer] : [],
  );
  const movers = tokensOf(scene, prompt.creatures).map((token) => ({
    token,
    at: earlier
      .filter(({ creatures }) => creatures.includes(token.id))
      .reduce((at, { offset }) => plus(at, offset), positionOf(token)),
  }));
  const travelled = planTravel(scene, movers, reply.direction, Math.min(reply.feet, prompt.feet));
  return { type: "travel", creatures: prompt.creatures, ...travelled };
}

export async function answerPrompts({ card: id, replies }: RequestOf<"answer">, sender: User): Promise<void> {
  const card = requireCard(id);
  const scene = requireScene(card.scene);
  if (card.state !== "open" || !card.recording) throw declined("stale");
  const answers = [...card.recording.answers];
  const requested = [...card.requested];

  for (const { number, reply } of replies) {
    const prompt = card.report.waitingFor.find((open) => open.number === number)?.prompt;
    if (!prompt || answers.some((given) => given.number === number)) throw declined("answered");
    if (!owns(sender, tokenIn(scene, prompt.by))) throw declined("notYours", { who: { id: prompt.by } });

    if (reply.type === "blind-roll") {
      if (prompt.type !== "roll" || requested.some((given) => given.number === number))
        throw declined("answered");
      requested.push({ number, adjustment: reply.adjustment });
      continue;
    }
    if (reply.type === "roll" && card.mode === "blind" && !sender.isGM) throw declined("gmOnly");
    const answer = reply.type === "heading" ? travelAnswer(scene, card, prompt, reply) : reply;
    const problem = answerProblem(prompt, answer);
    if (problem) throw declined("badAnswer", { problem: localize(problem) });
    answers.push({ number, answer });
  }
  await advance({ ...card, requested, recording: { ...card.recording, answers } });
}
