/** Keeps a write that hangs from holding up the referee's other jobs. */
import { text } from "../../engine/index.ts";
import { withDeadline } from "./concurrency.ts";
import { localize, t } from "./i18n.ts";
import { Declined, notify } from "./notices.ts";

export const WRITE_SECONDS = 8;

let writesEnded = 0;

/** Grows while Clinch's writes are ending, which tells a long job from one that hangs. */
export function writeCount(): number {
  return writesEnded;
}

/** Tells the GM that the referee has stopped waiting, and returns the error for whoever asked for the work. */
export function reportOverdue(): Declined {
  notify("error", t("notices.overdueForGm"));
  const reason = text("notices.overdue");
  return Object.assign(new Declined(reason), { message: localize(reason) });
}

/** Rejects if Foundry does not confirm the write in time. The write may still land later. */
export function confirmed(write: Promise<unknown>): Promise<unknown> {
  return withDeadline(write, WRITE_SECONDS, reportOverdue).finally(() => writesEnded++);
}
