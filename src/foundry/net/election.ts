/**
 * One GM can have several tabs open, and Foundry calls each of them the active GM. A tab that wants to referee
 * claims the post, and takes it unless a sitting referee, or a rival with a lower id, speaks up in time.
 */
import { broadcast, listen, type Packet } from "./protocol.ts";

const OBJECTION_MS = 600;
const SILENCE_MS = 2000;

let tab = "";
let role: "follower" | "candidate" | "referee" = "follower";
let timer: ReturnType<typeof setTimeout> | undefined;
let onElected = (): void => undefined;

export function tabId(): string {
  return tab;
}

export function isReferee(): boolean {
  return role === "referee" && game.user.isActiveGM;
}

function become(next: typeof role, then?: { after: number; run: () => void }): void {
  role = next;
  clearTimeout(timer);
  timer = then && setTimeout(then.run, then.after);
}

function takeOffice(): void {
  become(game.user.isActiveGM ? "referee" : "follower");
  if (!isReferee()) return;
  broadcast({ kind: "leading", tab });
  onElected();
}

/** Call when the active GM may have changed, or when there is work and no sign of a referee. */
export function reconsiderElection(): void {
  if (!game.user.isActiveGM || tab === "") become("follower");
  else if (role === "follower") {
    become("candidate", { after: OBJECTION_MS, run: takeOffice });
    broadcast({ kind: "claim", tab });
  }
}

function hear(packet: Packet, sender: User): void {
  if (!game.user.isActiveGM) return;
  if (packet.kind === "request" && role === "follower" && timer === undefined) {
    become("follower", { after: SILENCE_MS, run: reconsiderElection });
  }
  if (!("tab" in packet) || packet.tab === tab || sender.id !== game.user.id) return;
  const outranked = packet.tab < tab;
  if (role !== "referee") {
    if (packet.kind !== "claim" || (role === "candidate" && outranked)) become("follower");
  } else if (packet.kind !== "claim" && outranked) become("follower");
  else broadcast({ kind: "leading", tab });
}

export function joinElection(elected: () => void): void {
  tab = foundry.utils.randomID();
  onElected = elected;
  listen(hear);
  reconsiderElection();
}
