/** Conditions outlast their cause, so they belong to the creature and not to a hold. */
export const CONDITIONS = ["prone", "unconscious", "stunned", "disarmed", "dead"] as const;
export type Condition = (typeof CONDITIONS)[number];

export const PRISONER_STATUSES = ["bound", "led", "carried"] as const;

export const STATUSES = [
  "grappled",
  "grappling",
  "pinned",
  "restrained",
  "engaged",
  "helpless",
  "swallowed",
  ...PRISONER_STATUSES,
  ...CONDITIONS,
] as const;
export type Status = (typeof STATUSES)[number];
