import { i18n } from "../i18n.ts";
import { element } from "./element.ts";

/** As in Foundry, only `data-tooltip-text` is plain text. `data-tooltip` is a language key, or else HTML. */
function contentOf({ tooltip, tooltipText, tooltipHtml }: DOMStringMap) {
  if (tooltipHtml) return { innerHTML: tooltipHtml };
  if (tooltipText) return { textContent: tooltipText };
  return { innerHTML: i18n.has(tooltip) ? i18n.localize(tooltip) : tooltip };
}

export function showTooltips(): void {
  const tooltip = document.body.appendChild(
    element("aside", { id: "tooltip", role: "tooltip", hidden: true }),
  );
  document.addEventListener("pointerover", ({ target }) => {
    const owner = (target as Element).closest<HTMLElement>(
      "[data-tooltip], [data-tooltip-text], [data-tooltip-html]",
    );
    tooltip.hidden = !owner;
    if (!owner) return;
    const { left, bottom } = owner.getBoundingClientRect();
    Object.assign(tooltip, contentOf(owner.dataset));
    tooltip.style.left = `${Math.min(left, innerWidth - tooltip.offsetWidth)}px`;
    tooltip.style.top = `${Math.min(bottom + 4, innerHeight - tooltip.offsetHeight)}px`;
  });
}
