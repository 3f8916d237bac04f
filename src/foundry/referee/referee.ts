import * as v from "valibot";
import { text, type Text } from "../../engine/index.ts";
import { findCard, requireCard } from "../cards/store.ts";
import { isReferee, tabId } from "../net/election.ts";
import { broadcast } from "../net/channel.ts";
import { MAX_REQUEST_LENGTH, RequestSchema, type Request } from "../net/protocol.ts";
import { Declined, declined, messageOf } from "../notices.ts";
import { answerPrompts, askBidsAgain } from "./answer.ts";
import { runEvents } from "./events.ts";
import { purge } from "./purge.ts";
import { queue } from "./queue.ts";
import { cancelExchange, discardDamaged, finishInterrupted, settleDamage } from "./recovery.ts";
import { adoptStatus, setHoldByHand } from "./rulings.ts";
import { startExchange } from "./start.ts";
import { passTime } from "./turns.ts";
import { undoLatest } from "./undo.ts";

const REMEMBERED_REQUESTS = 500;
const OPEN_TO_PLAYERS: readonly Request["type"][] = ["start", "answer", "adopt"];

/** How each recent request ended, so that a resent one is answered again and not run again. */
const results = new Map<string, Text | null | "running" | undefined>();

function parseRequest(data: unknown): Request {
  const fits = JSON.stringify([data]).length <= MAX_REQUEST_LENGTH;
  const parsed = fits ? v.safeParse(RequestSchema, data) : null;
  if (!parsed?.success) throw declined(fits ? "badRequest" : "requestTooLarge");
  return parsed.output;
}

async function carryOut(request: Request, sender: User, id: string): Promise<void> {
  if (!sender.isGM && !OPEN_TO_PLAYERS.includes(request.type)) throw declined("gmOnly");
  await finishInterrupted({ evenIfFailed: request.type === "retry" });
  // A card takes its request's id, which shows that an earlier referee has dealt with the request.
  if (findCard(id)) return;
  if (game.messages.has(id)) throw declined("badRequest");
  switch (request.type) {
    case "start":
      return startExchange(request, sender, id);
    case "answer":
      return answerPrompts(request, sender, id);
    case "cancel":
      return cancelExchange(request);
    case "settle-damage":
      return settleDamage(request);
    case "set-hold":
      return setHoldByHand(request, id);
    case "adopt":
      return adoptStatus(request, sender, id);
    case "rebid":
      return askBidsAgain(requireCard(request.card));
    case "undo":
      return undoLatest(request, id);
    case "pass-time":
      return passTime(request, id);
    case "discard-damaged":
      return discardDamaged(request);
    case "purge":
      return purge();
    case "retry":
      return;
  }
}

/** Undefined if this tab stopped being the referee first; the sender is still asking, and the new one will hear. */
async function resultOf(data: unknown, sender: User, id: string): Promise<Text | null | undefined> {
  try {
    const request = parseRequest(data);
    return await queue.add(async () => {
      if (!isReferee()) return undefined;
      await carryOut(request, sender, id);
      for (const scene of game.scenes) await runEvents(scene);
      return null;
    });
  } catch (error) {
    if (error instanceof Declined) return error.reason;
    console.error("Clinch |", error);
    return text("notices.failed", { cause: messageOf(error) });
  }
}

export async function receiveRequest(data: unknown, sender: User, id: string): Promise<void> {
  broadcast({ kind: "received", id, tab: tabId() });
  if (results.get(id) === undefined) {
    results.set(id, "running");
    results.set(id, await resultOf(data, sender, id));
    for (const old of [...results.keys()].slice(0, -REMEMBERED_REQUESTS)) results.delete(old);
  }
  const problem = results.get(id);
  if (problem !== "running" && problem !== undefined) broadcast({ kind: "finished", id, problem });
}
