import { strict } from "../strict.ts";
import { byId, element } from "./element.ts";

const SHOWN_MS = 6000;

/** As in Foundry, the message is HTML. */
const show = (level: string) => (message: string) => {
  const notice = element("li", {
    className: `notification ${level}`,
    innerHTML: message,
    onclick: () => notice.remove(),
  });
  byId("notifications").append(notice);
  setTimeout(() => notice.remove(), SHOWN_MS);
};

export const notifications = strict("ui.notifications", {
  info: show("info"),
  warn: show("warning"),
  error: show("error"),
});
