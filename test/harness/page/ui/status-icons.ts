import { showsIcon } from "../actors.ts";
import { element } from "./element.ts";

/** A status whose effect asks for no icon is in the page but not drawn, so that a test can still list it. */
const declinesIcon = ({ _source }) => _source?.showIcon === 0 && _source.statuses.length > 0;

export function statusIcons(actor) {
  const effects = actor?.effects.filter((effect) => showsIcon(effect) || declinesIcon(effect)) ?? [];
  const items =
    actor?.items.filter(({ type, system }) => type === "condition" || system.tokenIcon?.show) ?? [];
  return [...effects, ...items].map((each) =>
    element("img", {
      className: "token-effect",
      src: each.img,
      alt: each.name,
      title: each.name,
      hidden: declinesIcon(each),
      draggable: false,
      dataset: { statusId: [...(each.statuses ?? [])][0] ?? "" },
    }),
  );
}
