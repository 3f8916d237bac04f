import type { Status } from "../../engine/index.ts";
import { adapter, host } from "../core/game-system.ts";
import { t } from "../core/i18n.ts";
import { statusId } from "./statuses.ts";

/** A status's name, which is the game system's own where its conditions are items. */
export function statusName(status: Status): string {
  const own = adapter().itemStatuses?.nameOf?.(statusId(status), host);
  return own ? game.i18n.localize(own) : t(`statuses.${status}`);
}
