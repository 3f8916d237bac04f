import type { Status } from "../../engine/index.ts";

/** From the slightest to the gravest. A status that is not listed is slighter than any of these. */
const GRAVITY: readonly Status[] = [
  "engaged",
  "grappling",
  "grappled",
  "restrained",
  "pinned",
  "bound",
  "helpless",
  "led",
  "carried",
  "engulfed",
  "swallowed",
  "unconscious",
  "dead",
];

/** The one status that best stands for them all. */
export function gravestOf(statuses: readonly Status[]): Status | undefined {
  return statuses.toSorted((one, other) => GRAVITY.indexOf(other) - GRAVITY.indexOf(one))[0];
}
