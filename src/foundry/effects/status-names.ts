import { text, type Status, type Text } from "../../engine/index.ts";
import { adapter, host } from "../core/game-system.ts";
import { localize, outsideText } from "../core/i18n.ts";
import { statusId } from "./statuses.ts";

/** A status's name, which is the game system's own where its conditions are items. */
export function statusText(status: Status): Text {
  const own = adapter().itemStatuses?.nameOf?.(statusId(status), host);
  return own ? outsideText(own) : text(`statuses.${status}`);
}

export function statusName(status: Status): string {
  return localize(statusText(status));
}
