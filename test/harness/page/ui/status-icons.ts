import { showsIcon } from "../actors.ts";
import { element } from "./element.ts";

export function statusIcons(actor) {
  return (actor?.effects.filter(showsIcon) ?? []).map(({ img, name, statuses }) =>
    element("img", {
      className: "token-effect",
      src: img,
      alt: name,
      title: name,
      dataset: { statusId: [...statuses][0] ?? "" },
    }),
  );
}
