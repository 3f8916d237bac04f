import { Declined, declined } from "../notices.ts";
import { broadcast, listen, type Request } from "./protocol.ts";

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

/** Asks the referee, and goes on asking until it has finished. A repeated id does nothing twice. */
export async function askReferee(request: Request): Promise<void> {
  requireReferee();
  const id = foundry.utils.randomID();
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
