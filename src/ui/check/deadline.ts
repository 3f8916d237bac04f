import { withDeadline } from "../../foundry/core/concurrency.ts";
import { t } from "../../foundry/core/i18n.ts";

const PATIENCE_SECONDS = 8;

/** The probe could not be made, which says nothing against Foundry. */
export class Untried extends Error {
  constructor(reason: string) {
    super(t(`check.reasons.${reason}`));
  }
}

export function inTime<T>(work: Promise<T>): Promise<T> {
  return withDeadline(work, PATIENCE_SECONDS, t("check.hung", { seconds: PATIENCE_SECONDS }));
}
