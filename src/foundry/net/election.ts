import type { Packet } from "./channel.ts";
import type { Timers } from "./timers.ts";

export const OBJECTION_MS = 600;
/** A referee that has been heard is more likely slow than gone, and unseating it loses its sealed bids. */
export const PATIENCE_MS = 2500;
export const SILENCE_MS = 2000;

type Role = "follower" | "candidate" | "referee";

export interface ElectionParts {
  readonly tab: string;
  readonly clock: Timers;
  readonly send: (packet: Packet) => void;
  readonly isActiveGM: () => boolean;
  readonly onElected: () => void;
}

/**
 * One tab's part in choosing the referee. A GM can have several tabs open, and Foundry calls each of them the active GM.
 * A tab claims the post, and takes it unless a sitting referee, or a rival with a lower id, speaks up in time.
 */
export class Election {
  #role: Role = "follower";
  #timer: ReturnType<Timers["setTimeout"]> | undefined;
  #hasHeardReferee = false;
  /** Work that came up during this tab's claim. The work is dropped if another tab turns out to have the post. */
  #unclaimed: (() => void)[] = [];

  constructor(readonly parts: ElectionParts) {}

  get isReferee(): boolean {
    return this.#role === "referee" && this.parts.isActiveGM();
  }

  /** Call when the active GM may have changed. */
  reconsider(): void {
    this.#claim(this.#hasHeardReferee ? PATIENCE_MS : OBJECTION_MS);
  }

  /** Runs `work` if there turns out to be no referee, and this tab takes over. */
  ifElected(work: () => void): void {
    this.reconsider();
    if (this.#role === "candidate") this.#unclaimed.push(work);
  }

  hear(packet: Packet, isFromSameUser: boolean): void {
    const { tab, send, isActiveGM } = this.parts;
    if (!isActiveGM()) return;
    if (packet.kind === "request" && this.#role === "follower" && this.#timer === undefined)
      this.#become("follower", SILENCE_MS, () => this.#claim(OBJECTION_MS));
    if (!("tab" in packet) || packet.tab === tab || !isFromSameUser) return;
    const [isFromReferee, isOutranked] = [packet.kind !== "claim", packet.tab < tab];
    this.#hasHeardReferee ||= isFromReferee;
    if (this.#role !== "referee") {
      if (isFromReferee || (this.#role === "candidate" && isOutranked)) this.#become("follower");
    } else if (isFromReferee && isOutranked) this.#become("follower");
    else send({ kind: "leading", tab });
  }

  #become(role: Role, wait = 0, then?: () => void): void {
    const { clock } = this.parts;
    this.#role = role;
    if (role === "follower") this.#unclaimed = [];
    clock.clearTimeout(this.#timer);
    this.#timer = then && clock.setTimeout(then, wait);
  }

  #claim(wait: number): void {
    const { tab, send, isActiveGM } = this.parts;
    if (!isActiveGM()) this.#become("follower");
    else if (this.#role === "follower") {
      this.#become("candidate", wait, () => this.#takeOffice());
      send({ kind: "claim", tab });
    }
  }

  #takeOffice(): void {
    const { tab, send, isActiveGM, onElected } = this.parts;
    this.#become(isActiveGM() ? "referee" : "follower");
    if (!this.isReferee) return;
    send({ kind: "leading", tab });
    this.#hasHeardReferee = false;
    onElected();
    for (const work of this.#unclaimed.splice(0)) work();
  }
}
