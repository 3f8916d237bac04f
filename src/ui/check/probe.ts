import { t } from "../../foundry/core/i18n.ts";
import type { Scratch } from "./scratch.ts";

/** Tries one behaviour, and throws if it is not as Clinch needs it. Each is named under `check.probes`. */
export type Probe = (scratch: Scratch) => unknown;
export type Probes = Record<string, Probe>;

/** `what` is the Foundry member that was read, for whoever gets the report. */
export function ensure(what: string, found: unknown, wanted: unknown = true): void {
  const [got, expected] = [JSON.stringify(found ?? null), JSON.stringify(wanted)];
  if (got !== expected) throw new Error(t("check.unexpected", { what, got, expected }));
}
