import { declined } from "../core/notices.ts";
import { broadcast, listen } from "./channel.ts";
import type { RefereeRequest } from "./protocol.ts";
import { Requester } from "./requester.ts";

const requester = new Requester(globalThis, broadcast);

export function listenForReplies(): void {
  listen((packet) => requester.hear(packet));
}

export function requireReferee(): void {
  if (!game.users.activeGM) throw declined("noGm");
}

/** Asks the referee until it has finished. A repeated id does nothing twice, and a card that it makes takes that id. */
export async function askReferee(request: RefereeRequest, id = foundry.utils.randomID()): Promise<void> {
  requireReferee();
  await requester.ask(request, id);
}

/** For a request that makes a card. Gives its message, or null if that has been deleted already. */
export async function askForCard(
  request: RefereeRequest,
  id = foundry.utils.randomID(),
): Promise<ChatMessage | null> {
  await askReferee(request, id);
  return game.messages.get(id) ?? null;
}
