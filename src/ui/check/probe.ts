import { withDeadline } from "../../foundry/concurrency.ts";
import { t } from "../../foundry/words.ts";
import type { Scratch } from "./scratch.ts";

/** Tries one behaviour, and throws if it is not as Clinch needs it. Each is named under `check.probes`. */
export type Probe = (scratch: Scratch) => unknown;
export type Probes = Record<string, Probe>;

const PATIENCE_SECONDS = 8;

/** The probe could not be made, which says nothing against Foundry. */
export class Untried extends Error {
  constructor(reason: string) {
    super(t(`check.reasons.${reason}`));
  }
}

/** `what` is the Foundry member that was read, for whoever gets the report. */
export function ensure(what: string, found: unknown, wanted: unknown = true): void {
  const [got, expected] = [JSON.stringify(found ?? null), JSON.stringify(wanted)];
  if (got !== expected) throw new Error(t("check.unexpected", { what, got, expected }));
}

export function inTime<T>(work: Promise<T>): Promise<T> {
  return withDeadline(work, PATIENCE_SECONDS, t("check.hung", { seconds: PATIENCE_SECONDS }));
}
