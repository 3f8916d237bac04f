/** The stats that describe a creature's grab and its immunities. */
import type { Ruleset } from "../contract/ruleset.ts";
import type { Stat } from "../contract/stat.ts";
import { SIZES, type Size } from "../state/size.ts";
import type { Status } from "../state/statuses.ts";
import { SIZE } from "./common-stats.ts";

/** The statuses that each kind of grab causes, besides those of its stage. */
export const GRAB_STATUSES = {
  none: [],
  grappled: [],
  restrained: ["restrained"],
  pinned: ["restrained", "pinned"],
  swallowed: ["restrained", "swallowed"],
} as const satisfies Record<string, readonly Status[]>;

export type GrabStats = {
  grab: keyof typeof GRAB_STATUSES;
  /** This stat exists only in a ruleset with several stages. */
  grabStage?: string;
  /** This stat exists only in a ruleset with an escape DC. */
  grabDc?: number | null;
  grabReach: number;
  grabCapacity: number;
  grabLargest: Size | "any";
  size?: Size;
  /** This stat exists only where the ruleset's `size` is missing, or is not the common one. */
  bodySize?: Size;
  immuneGrappled: boolean;
  immuneRestrained: boolean;
};

export function immunityTo(status: Status): Stat<boolean> {
  return {
    type: "switch",
    default: false,
    group: "immunities",
    shared: true,
    read: ({ immunities }) => immunities?.includes(status),
  };
}

const GUESSED = { group: "grab", shared: true, guess: true } as const;

export function grabStatsFor(ruleset: Ruleset): Record<string, Stat> {
  const stages = Object.keys(ruleset.stages);
  const grabStage: Stat = { type: "choice", of: ["usual", ...stages], default: "usual", group: "grab" };
  const grabDc: Stat = {
    ...GUESSED,
    type: "number",
    default: null,
    min: 1,
    max: 50,
    read: ({ grab }) => grab?.escapeDc,
  };
  return {
    grab: {
      ...GUESSED,
      type: "choice",
      of: Object.keys(GRAB_STATUSES),
      default: "none",
      read: ({ grab }) => grab?.causes,
    },
    ...(stages.length > 1 ? { grabStage } : {}),
    ...(ruleset.grab?.escapeDc ? { grabDc } : {}),
    grabReach: { ...GUESSED, type: "number", default: 5, min: 0, max: 500, read: ({ grab }) => grab?.reach },
    grabCapacity: {
      ...GUESSED,
      type: "number",
      default: 1,
      min: 1,
      max: 30,
      read: ({ grab }) => grab?.capacity,
    },
    grabLargest: {
      ...GUESSED,
      type: "choice",
      of: ["any", ...SIZES],
      default: "any",
      read: ({ grab }) => grab?.largest,
    },
    ...(ruleset.stats.size === SIZE ? {} : { bodySize: SIZE }),
    immuneGrappled: immunityTo("grappled"),
    immuneRestrained: immunityTo("restrained"),
  };
}
