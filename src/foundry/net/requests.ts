import { Declined, declined } from "../notices.ts";
import { broadcast, listen } from "./channel.ts";
import type { Request } from "./protocol.ts";

const RESEND_MS = 1500;
const GIVE_UP_MS = 20_000;

interface Pending {
  heardAt: number;
  finish(error: Declined | null): void;
}

const pending = new Map<string, Pending>();

export function listenForReplies(): void {
  listen((packet) => {
    const request = "id" in packet ? pending.get(packet.id) : undefined;
    if (request && packet.kind === "received") request.heardAt = Date.now();
    if (request && packet.kind === "finished") request.finish(packet.problem && new Declined(packet.problem));
  });
}

export function requireReferee(): void {
  if (!game.users.activeGM) throw declined("noGm");
}

/** Asks the referee until it has finished. A repeated id does nothing twice, and a card that it makes takes that id. */
export async function askReferee(request: Request, id = foundry.utils.randomID()): Promise<void> {
  requireReferee();
  await new Promise<void>((resolve, reject) => {
    const send = (): void => {
      if (Date.now() - entry.heardAt > GIVE_UP_MS) entry.finish(declined("noReply"));
      else broadcast({ kind: "request", id, request });
    };
    const timer = setInterval(send, RESEND_MS);
    const entry: Pending = {
      heardAt: Date.now(),
      finish(error) {
        clearInterval(timer);
        pending.delete(id);
        if (error) reject(error);
        else resolve();
      },
    };
    pending.set(id, entry);
    send();
  });
}

/** For a request that makes a card. Gives its message, or null if that has been deleted already. */
export async function askForCard(request: Request): Promise<ChatMessage | null> {
  const id = foundry.utils.randomID();
  await askReferee(request, id);
  return game.messages.get(id) ?? null;
}
