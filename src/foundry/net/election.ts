/**
 * One GM can have several tabs open, and Foundry calls each of them the active GM. A tab that wants to referee
 * claims the post, and takes it unless a sitting referee, or a rival with a lower id, speaks up in time.
 */
import { broadcast, listen, type Packet } from "./channel.ts";

const OBJECTION_MS = 600;
/** A referee that has been heard is more likely slow than gone, and unseating it loses its sealed bids. */
const PATIENCE_MS = 2500;
const SILENCE_MS = 2000;

let tab = "";
let role: "follower" | "candidate" | "referee" = "follower";
let timer: ReturnType<typeof setTimeout> | undefined;
let onElected = (): void => undefined;
let hasHeardReferee = false;
/** Work that came up during this tab's claim. It is dropped if another tab turns out to have the post. */
let unclaimed: (() => void)[] = [];

export function tabId(): string {
  return tab;
}

export function isReferee(): boolean {
  return role === "referee" && game.user.isActiveGM;
}

function become(next: typeof role, then?: { after: number; run: () => void }): void {
  role = next;
  if (next === "follower") unclaimed = [];
  clearTimeout(timer);
  timer = then && setTimeout(then.run, then.after);
}

function takeOffice(): void {
  become(game.user.isActiveGM ? "referee" : "follower");
  if (!isReferee()) return;
  broadcast({ kind: "leading", tab });
  hasHeardReferee = false;
  onElected();
  for (const work of unclaimed.splice(0)) work();
}

function claim(wait: number): void {
  if (!game.user.isActiveGM || tab === "") become("follower");
  else if (role === "follower") {
    become("candidate", { after: wait, run: takeOffice });
    broadcast({ kind: "claim", tab });
  }
}

/** Call when the active GM may have changed. */
export function reconsiderElection(): void {
  claim(hasHeardReferee ? PATIENCE_MS : OBJECTION_MS);
}

/** For work that this tab must do if it turns out that there is no referee. */
export function ifElected(work: () => void): void {
  reconsiderElection();
  if (role === "candidate") unclaimed.push(work);
}

function hear(packet: Packet, sender: User): void {
  if (!game.user.isActiveGM) return;
  if (packet.kind === "request" && role === "follower" && timer === undefined) {
    become("follower", { after: SILENCE_MS, run: () => claim(OBJECTION_MS) });
  }
  if (!("tab" in packet) || packet.tab === tab || sender.id !== game.user.id) return;
  hasHeardReferee ||= packet.kind !== "claim";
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
