/** Conditions outlast their cause, so they belong to the creature and not to a hold. */
export const CONDITIONS = ["prone", "unconscious", "stunned", "disarmed", "dead"] as const;
export type Condition = (typeof CONDITIONS)[number];

export const PRISONER_STATUSES = ["bound", "led", "carried"] as const;

/** The statuses that only a monster's grab or swallow gives. */
export const RIDER_STATUSES = ["engulfed", "blinded", "poisoned", "suffocating", "covered"] as const;

export const STATUSES = [
  "grappled",
  "grappling",
  "pinned",
  "restrained",
  "engaged",
  "helpless",
  "swallowed",
  ...RIDER_STATUSES,
  ...PRISONER_STATUSES,
  ...CONDITIONS,
] as const;
export type Status = (typeof STATUSES)[number];
