import * as v from "valibot";
import { text, type Text } from "../../engine/index.ts";
import { Declined, declined, messageOf } from "../core/notices.ts";
import type { Packet } from "../net/channel.ts";
import { MAX_REQUEST_LENGTH, RequestSchema, type RefereeRequest } from "../net/protocol.ts";
import type { JobQueue } from "./job-queue.ts";

export const REMEMBERED_REQUESTS = 500;
const OPEN_TO_PLAYERS: readonly RefereeRequest["type"][] = [
  "start",
  "answer",
  "change-roll",
  "adopt",
  "rebid",
];

export interface RefereeParts {
  readonly tab: () => string;
  readonly isInOffice: () => boolean;
  readonly send: (packet: Packet) => void;
  readonly queue: JobQueue;
  /** Makes the changes that a request asks for, in the stored world. */
  readonly carryOut: (request: RefereeRequest, sender: User, id: string) => Promise<void>;
}

/** Null for success. Undefined if this tab left office first: the sender is still asking, and the new referee will hear. */
type Result = Text | null | undefined;

function parseRequest(data: unknown, sender: User): RefereeRequest {
  const fits = JSON.stringify([data]).length <= MAX_REQUEST_LENGTH;
  const parsed = fits ? v.safeParse(RequestSchema, data) : null;
  if (!parsed?.success) throw declined(fits ? "badRequest" : "requestTooLarge");
  if (!sender.isGM && !OPEN_TO_PLAYERS.includes(parsed.output.type)) throw declined("gmOnly");
  return parsed.output;
}

/** Takes requests from the socket, runs each of them once, and reports how it ended. */
export class Referee {
  /** How each recent request ended, so that a resent one is answered again and not run again. */
  readonly #results = new Map<string, Result | "running">();

  constructor(private readonly parts: RefereeParts) {}

  async receive(data: unknown, sender: User, id: string): Promise<void> {
    const [{ send, tab }, results] = [this.parts, this.#results];
    send({ kind: "received", id, tab: tab() });
    if (results.get(id) === undefined) {
      results.set(id, "running");
      results.set(id, await this.#run(data, sender, id));
      for (const old of [...results.keys()].slice(0, -REMEMBERED_REQUESTS)) results.delete(old);
    }
    const problem = results.get(id);
    if (problem !== "running" && problem !== undefined) send({ kind: "finished", id, problem });
  }

  async #run(data: unknown, sender: User, id: string): Promise<Result> {
    const { queue, isInOffice, carryOut } = this.parts;
    try {
      const request = parseRequest(data, sender);
      return await queue.add(async () => {
        if (!isInOffice()) return undefined;
        await carryOut(request, sender, id);
        return null;
      });
    } catch (error) {
      if (error instanceof Declined) return error.reason;
      console.error("Clinch |", error);
      return text("notices.failed", { cause: messageOf(error) });
    }
  }
}
