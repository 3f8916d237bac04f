import * as v from "valibot";
import { text, type Text } from "../../engine/index.ts";
import { Declined, declined, messageOf } from "../core/notices.ts";
import type { Packet } from "../net/channel.ts";
import { MAX_REQUEST_LENGTH, RequestSchema, type RefereeRequest } from "../net/protocol.ts";
import type { JobQueue, Scope } from "./job-queue.ts";

export const REMEMBERED_REQUESTS = 500;
const OPEN_TO_PLAYERS: readonly RefereeRequest["type"][] = [
  "start",
  "answer",
  "change-roll",
  "adopt",
  "rebid",
];

type CarryOut = (request: RefereeRequest, sender: User, id: string) => Promise<void>;

/** The way of a request that touches one tangle, and so need not wait for others. */
export interface OneTangle {
  readonly scopeOf: (request: RefereeRequest) => Scope;
  /** Makes the request's own changes, and leaves out the upkeep, which reads the whole world. */
  readonly carryOut: CarryOut;
  readonly isUpkeepDue: () => boolean;
  readonly keepUp: () => Promise<void>;
}

export interface RefereeParts {
  readonly tab: () => string;
  readonly isInOffice: () => boolean;
  readonly send: (packet: Packet) => void;
  readonly queue: JobQueue;
  /** Makes the changes that a request asks for, in the stored world, with the upkeep before and after. */
  readonly carryOut: CarryOut;
  readonly oneTangle?: OneTangle;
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
    const { queue, isInOffice, carryOut, oneTangle } = this.parts;
    try {
      const request = parseRequest(data, sender);
      let upkeep: Promise<void> | undefined;
      const job = async (isAlone: boolean): Promise<Result> => {
        if (!isInOffice()) return undefined;
        if (isAlone || !oneTangle) await carryOut(request, sender, id);
        else {
          await oneTangle.carryOut(request, sender, id);
          // Going first, the upkeep is done before anything else is asked of this tangle.
          if (oneTangle.isUpkeepDue()) upkeep = queue.addFirst(oneTangle.keepUp);
        }
        return null;
      };
      const result = await queue.add(job, () => oneTangle?.scopeOf(request) ?? null);
      await upkeep;
      return result;
    } catch (error) {
      if (error instanceof Declined) return error.reason;
      console.error("Clinch |", error);
      return text("notices.failed", { cause: messageOf(error) });
    }
  }
}
