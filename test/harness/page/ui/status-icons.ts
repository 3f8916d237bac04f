import { showsIcon } from "../actors.ts";
import { element } from "./element.ts";

export function statusIcons(actor) {
  const items =
    actor?.items.filter(({ type, system }) => type === "condition" || system.tokenIcon?.show) ?? [];
  return [...(actor?.effects.filter(showsIcon) ?? []), ...items].map(({ img, name, statuses = [] }) =>
    element("img", {
      className: "token-effect",
      src: img,
      alt: name,
      title: name,
      dataset: { statusId: [...statuses][0] ?? "" },
    }),
  );
}
