import * as v from "valibot";
import { text, type Text } from "../../engine/index.ts";
import { isReferee, tabId } from "../net/election.ts";
import { broadcast, listen, MAX_REQUEST_LENGTH, RequestSchema, type Request } from "../net/protocol.ts";
import { Declined, declined, messageOf } from "../notices.ts";
import { answerPrompts } from "./answer.ts";
import { settleDamage } from "./damage.ts";
import { cancelExchange, setHoldByHand } from "./gm-tools.ts";
import { enqueue } from "./queue.ts";
import { startExchange } from "./start.ts";
import { finishInterrupted } from "./upkeep.ts";

const REMEMBERED_REQUESTS = 500;
const OPEN_TO_PLAYERS: readonly Request["type"][] = ["start", "answer"];

/** How each recent request ended, so that a resent one is answered again and not run again. */
const results = new Map<string, Text | null | "running">();

function parseRequest(data: unknown): Request {
  const fits = JSON.stringify([data]).length <= MAX_REQUEST_LENGTH;
  const parsed = fits ? v.safeParse(RequestSchema, data) : null;
  if (!parsed?.success) throw declined(fits ? "badRequest" : "requestTooLarge");
  return parsed.output;
}

async function carryOut(request: Request, sender: User, id: string): Promise<void> {
  if (!sender.isGM && !OPEN_TO_PLAYERS.includes(request.type)) throw declined("gmOnly");
  await finishInterrupted();
  // A card takes its request's id, which shows that an earlier referee has dealt with the request.
  if (game.messages.has(id)) return;
  switch (request.type) {
    case "start":
      return startExchange(request, sender, id);
    case "answer":
      return answerPrompts(request, sender);
    case "cancel":
      return cancelExchange(request);
    case "settle-damage":
      return settleDamage(request);
    case "set-hold":
      return setHoldByHand(request, id);
  }
}

async function problemOf(data: unknown, sender: User, id: string): Promise<Text | null> {
  try {
    const request = parseRequest(data);
    await enqueue(() => carryOut(request, sender, id));
    return null;
  } catch (error) {
    if (error instanceof Declined) return error.reason;
    console.error("Clinch |", error);
    return text("notices.failed", { cause: messageOf(error) });
  }
}

async function receive(data: unknown, sender: User, id: string): Promise<void> {
  broadcast({ kind: "received", id, tab: tabId() });
  if (!results.has(id)) {
    results.set(id, "running");
    results.set(id, await problemOf(data, sender, id));
    for (const old of [...results.keys()].slice(0, -REMEMBERED_REQUESTS)) results.delete(old);
  }
  const problem = results.get(id) ?? null;
  if (problem !== "running") broadcast({ kind: "finished", id, problem });
}

export function listenForRequests(): void {
  listen((packet, sender) => {
    if (packet.kind === "request" && isReferee()) void receive(packet.request, sender, packet.id);
  });
}
