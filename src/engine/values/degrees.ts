/** The four degrees of success, from worst to best. */
export const DEGREES = ["criticalFailure", "failure", "success", "criticalSuccess"] as const;
export type Degree = (typeof DEGREES)[number];

/** The terms on which a check is graded. */
export interface Grading {
  /** A total this far over the target is a critical success, and this far under it a critical failure. */
  readonly margin: number;
  /** The dice's highest result then moves the degree up a step, and their lowest down one. */
  readonly naturalSteps: boolean;
}

export function isSuccess(degree: Degree): boolean {
  return degree === "success" || degree === "criticalSuccess";
}
