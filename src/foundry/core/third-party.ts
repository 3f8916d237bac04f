/** Keeps a fault in another module's ruleset or adapter from spreading. */
import { text } from "../../engine/index.ts";
import { localize } from "./i18n.ts";
import { Declined, messageOf, notify } from "./notices.ts";

const MAX_CAUSE_LENGTH = 300;

export interface FaultSource {
  readonly kind: "ruleset" | "adapter";
  readonly name: string;
  /** The member that was called, such as `moves.trip.run`. */
  readonly part: string;
}

export class ThirdPartyError extends Declined {
  constructor(
    { kind, name, part }: FaultSource,
    override readonly cause: unknown,
  ) {
    super(text(`faults.${kind}`, { name, part, cause: messageOf(cause).slice(0, MAX_CAUSE_LENGTH) }));
    this.message = localize(this.reason);
  }
}

const reported = new Set<string>();
let allowsFallbacks = true;

/** Tells the user once for each part, since drawing calls the same code over and over. */
export function reportFault(source: FaultSource, cause: unknown): ThirdPartyError {
  const fault = new ThirdPartyError(source, cause);
  const key = JSON.stringify(source);
  if (!reported.has(key)) {
    reported.add(key);
    console.error("Clinch |", fault.message, cause);
    notify("error", fault.message);
  }
  return fault;
}

/** Calls outside code. If it throws, the fault is reported and `fallback` stands in for its result. */
export function callThirdParty<T>(
  source: FaultSource,
  call: () => T,
  fallback: (fault: ThirdPartyError) => T,
): T {
  try {
    return call();
  } catch (cause) {
    if (!allowsFallbacks) throw new ThirdPartyError(source, cause);
    return fallback(reportFault(source, cause));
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
