import { inBackground } from "../core/notices.ts";
import { reportOverdue, writeCount } from "../core/writes.ts";
import { election, isReferee } from "../net/this-tab.ts";
import { JobQueue } from "./job-queue.ts";

export const queue = new JobQueue({ clock: globalThis, progress: writeCount, onStall: reportOverdue });

/** Queues upkeep on the referee, or on the tab that finds it gone and takes over. */
export function asReferee(job: () => Promise<unknown>): void {
  if (isReferee()) inBackground(queue.add(job));
  else election?.ifElected(() => inBackground(queue.add(job)));
}
