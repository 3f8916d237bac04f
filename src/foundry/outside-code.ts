/** Keeps a fault in another module's ruleset or adapter from spreading. */
import { text } from "../engine/index.ts";
import { Declined, messageOf, notify } from "./notices.ts";
import { localize } from "./words.ts";

const MAX_CAUSE_LENGTH = 300;

export interface Culprit {
  readonly kind: "ruleset" | "adapter";
  readonly name: string;
  /** The member that was called, such as `moves.trip.run`. */
  readonly part: string;
}

export class OutsideFault extends Declined {
  constructor(
    { kind, name, part }: Culprit,
    override readonly cause: unknown,
  ) {
    super(text(`faults.${kind}`, { name, part, cause: messageOf(cause).slice(0, MAX_CAUSE_LENGTH) }));
    this.message = localize(this.reason);
  }
}

const reported = new Set<string>();
let allowsFallbacks = true;

/** Tells the user once for each part, since drawing calls the same code over and over. */
export function reportFault(culprit: Culprit, cause: unknown): OutsideFault {
  const fault = new OutsideFault(culprit, cause);
  const key = JSON.stringify(culprit);
  if (!reported.has(key)) {
    reported.add(key);
    console.error("Clinch |", fault.message, cause);
    notify("error", fault.message);
  }
  return fault;
}

/** Calls outside code. If it throws, the fault is reported and `fallback` stands in for its result. */
export function contained<T>(culprit: Culprit, call: () => T, fallback: (fault: OutsideFault) => T): T {
  try {
    return call();
  } catch (cause) {
    if (!allowsFallbacks) throw new OutsideFault(culprit, cause);
    return fallback(reportFault(culprit, cause));
  }
}

/** A stand-in value will do for drawing, but an exchange must not be played on one. */
export function withoutFallbacks<T>(work: () => T): T {
  const before = allowsFallbacks;
  allowsFallbacks = false;
  try {
    return work();
  } finally {
    allowsFallbacks = before;
  }
}
