import { Declined, declined } from "../core/notices.ts";
import type { Packet } from "./channel.ts";
import type { Timers } from "./timers.ts";

export const RESEND_MS = 1500;
export const GIVE_UP_MS = 20_000;

interface Pending {
  heardAt: number;
  finish(error: Declined | null): void;
}

/** Sends each request again and again, until the referee reports its result or has been silent for too long. */
export class Requester {
  readonly #pending = new Map<string, Pending>();

  constructor(
    readonly clock: Timers,
    readonly send: (packet: Packet) => void,
  ) {}

  hear(packet: Packet): void {
    const request = "id" in packet ? this.#pending.get(packet.id) : undefined;
    if (request && packet.kind === "received") request.heardAt = this.clock.Date.now();
    if (request && packet.kind === "finished") request.finish(packet.problem && new Declined(packet.problem));
  }

  ask(request: unknown, id: string): Promise<void> {
    const { clock } = this;
    return new Promise((resolve, reject) => {
      const send = (): void => {
        if (clock.Date.now() - entry.heardAt > GIVE_UP_MS) entry.finish(declined("noReply"));
        else this.send({ kind: "request", id, request });
      };
      const timer = clock.setInterval(send, RESEND_MS);
      const entry: Pending = {
        heardAt: clock.Date.now(),
        finish: (error) => {
          clock.clearInterval(timer);
          this.#pending.delete(id);
          if (error) reject(error);
          else resolve();
        },
      };
      this.#pending.set(id, entry);
      send();
    });
  }
}
