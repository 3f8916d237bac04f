import { text, type Text, type TextValues } from "../../engine/index.ts";
import { localize, t, type NameLookup } from "./i18n.ts";

/** Something that cannot be done, for a reason that the user should be told. A refusal is not a fault. */
export class Declined extends Error {
  constructor(readonly reason: Text) {
    super(reason.key);
  }
}

export function declined(notice: string, values?: TextValues): Declined {
  return new Declined(text(`notices.${notice}`, values));
}

/** Foundry shows a notification as HTML, so names are escaped here. */
export function notify(level: "info" | "warn" | "error", message: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(message), { console: false });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function reportError(error: unknown, nameOf?: NameLookup): void {
  if (error instanceof Declined) {
    notify("warn", localize(error.reason, nameOf));
    return;
  }
  console.error("Clinch |", error);
  notify("error", t("notices.failed", { cause: messageOf(error) }));
}

/** Runs work that nobody awaits, such as a hook's or a click's. */
export function inBackground(work: Promise<unknown>, nameOf?: NameLookup): void {
  work.catch((error: unknown) => reportError(error, nameOf));
}
